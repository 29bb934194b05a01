package org.deckle.assistant;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.deckle.commands.Report;
import org.deckle.tools.Toolbox;
import org.deckle.tools.call.Citation;
import org.deckle.tools.call.ToolResult;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.call.Tools;
import org.deckle.tools.job.JobOrder;

/** A conversation's tools, and one more that starts a job. */
record WithJobs(Toolbox tools, Function<JobOrder, Report> start) implements Tools {
    @Override
    public List<ToolSpec> specs(int window) {
        return tools.mayWrite()
                ? Stream.concat(tools.specs(window).stream(), Stream.of(JobOrder.SPEC))
                        .toList()
                : tools.specs(window);
    }

    @Override
    public ToolResult call(String name, String argumentsJson) {
        return name.equals(JobOrder.SPEC.name())
                ? tools.job(argumentsJson, order -> start.apply(order).json())
                : tools.call(name, argumentsJson);
    }

    @Override
    public void beginTurn() {
        tools.beginTurn();
    }

    @Override
    public String situation() {
        return tools.situation();
    }

    @Override
    public void forget(List<String> lostResults, List<String> keptResults) {
        tools.forget(lostResults, keptResults);
    }

    @Override
    public List<Citation> cite(List<String> quotations) {
        return tools.cite(quotations);
    }
}

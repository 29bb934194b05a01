package org.deckle.assistant;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.deckle.tools.Toolbox;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Citation;
import org.deckle.tools.call.Consent;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolResult;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.call.Tools;
import org.deckle.tools.job.JobOrder;

/** A conversation's tools, with those that need the model or the user: a job, a look at a picture, and consent. */
record WithJobs(Toolbox tools, Supplier<Reply> request) implements Tools {
    /** The request whose reply is under way. */
    interface Reply {
        boolean hasPicturesToSee();

        ObjectNode look(Arguments arguments);

        ObjectNode start(JobOrder order);

        Consent consent();
    }

    @Override
    public List<ToolSpec> specs(int window) {
        return Stream.of(
                        tools.specs(window).stream(),
                        Stream.of(JobOrder.spec(
                                tools.mayWrite(),
                                !tools.sources().namesOfTexts().isEmpty())),
                        Stream.of(JobOrder.LOOK).filter(unused -> request.get().hasPicturesToSee()))
                .flatMap(some -> some)
                .toList();
    }

    @Override
    public ToolResult call(String name, String argumentsJson) {
        if (name.equals(JobOrder.LOOK.name())) {
            return tools.answered(new ToolEffect.Looked(), () -> request.get().look(new Arguments(argumentsJson)));
        }
        return name.equals(JobOrder.SPEC.name())
                ? tools.job(argumentsJson, request.get()::start)
                : tools.call(name, argumentsJson, request.get().consent());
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

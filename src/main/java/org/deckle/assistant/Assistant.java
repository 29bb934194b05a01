package org.deckle.assistant;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.deckle.agent.AgentLoop;
import org.deckle.agent.Reply;
import org.deckle.commands.AnswerStore;
import org.deckle.commands.Command;
import org.deckle.commands.Job;
import org.deckle.commands.Report;
import org.deckle.commands.Scope;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Message;
import org.deckle.settings.ConnectedModel;
import org.deckle.settings.Connector;
import org.deckle.settings.Settings;
import org.deckle.tools.Toolbox;
import org.deckle.tools.call.Citation;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.job.JobOrder;
import org.jspecify.annotations.Nullable;

/** One conversation about one document: its model, tools, history and jobs. Calls block, and must not overlap. */
public final class Assistant {
    private final Connector connector;
    private final Toolbox tools;
    private final AgentLoop loop;
    private volatile Settings settings = Settings.NONE;

    /** The request whose reply is under way, in which the model may start a job. */
    private @Nullable Request replying;

    /**
     * Goes on from a history, which may be empty.
     *
     * @param toolbox makes the document's tools
     * @param forTools adds the mode. It is asked at each call, so that choosing Ask bars a reply that is under way.
     */
    public Assistant(
            Function<Supplier<ToolSettings>, Toolbox> toolbox,
            Function<Settings, ToolSettings> forTools,
            Connector connector,
            List<Message> history) {
        this.connector = connector;
        this.tools = toolbox.apply(() -> forTools.apply(settings));
        this.loop = new AgentLoop(new WithJobs(tools, this::startJob), history);
    }

    /** For what needs no model. */
    public Toolbox tools() {
        return tools;
    }

    /** Sets what the tools go by, until the next {@link #connect}. */
    public void use(Settings now) {
        settings = now;
    }

    /**
     * Makes a model ready for one request of the user's.
     *
     * @param instructions the standing ones for this document
     * @param answers where an unfinished job keeps its answers
     */
    public Request connect(
            Settings wanted, String instructions, AnswerStore answers, Listener listener, Cancellation stop) {
        ConnectedModel model = connector.connect(wanted, instructions, listener::noticed, stop);
        use(model.settings());
        return new Request(model, answers, listener, stop);
    }

    public List<Message> history() {
        return loop.history();
    }

    /** Makes the model forget what followed an earlier {@link #history}. */
    public void rewindTo(List<Message> earlier) {
        loop.rewindTo(earlier);
    }

    /** Throws a refusal if the document cannot be read. */
    public List<Citation> citations(Reply reply) {
        return loop.citations(reply);
    }

    private Report startJob(JobOrder order) {
        return Objects.requireNonNull(replying).job(Command.of(order), Scope.of(order));
    }

    /** One message or command, which is one undo step. */
    public final class Request {
        private final AtomicLong tokens = new AtomicLong();
        private final ConnectedModel model;
        private final AnswerStore answers;
        private final Listener listener;
        private final Cancellation stop;

        private Request(ConnectedModel model, AnswerStore answers, Listener listener, Cancellation stop) {
            this.model = model.counting(tokens::addAndGet);
            this.answers = answers;
            this.listener = listener;
            this.stop = stop;
        }

        public Reply chat(String message) {
            replying = this;
            try {
                return loop.send(message, model.model(), model.forChat(), listener::happened, stop);
            } finally {
                replying = null;
            }
        }

        public Report run(Command command, Scope scope) {
            tools.beginTurn();
            return job(command, scope);
        }

        /** Sent and received so far: the server's count, or else a guess. */
        public long tokens() {
            return tokens.get();
        }

        private Report job(Command command, Scope scope) {
            Report report = Job.run(tools, command, scope, model.forJobs(answers), listener, stop);
            listener.jobEnded(report);
            // The user declined, so the model must not go on to do it by other means.
            if (report.failure()
                    .filter(cause -> cause.code().equals(ErrorCode.STOPPED.key()))
                    .isPresent()) {
                stop.cancel();
            }
            return report;
        }
    }
}

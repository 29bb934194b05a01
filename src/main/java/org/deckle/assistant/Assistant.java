package org.deckle.assistant;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.deckle.agent.AgentLoop;
import org.deckle.agent.Reply;
import org.deckle.commands.AnswerStore;
import org.deckle.commands.Cause;
import org.deckle.commands.Command;
import org.deckle.commands.Job;
import org.deckle.commands.Report;
import org.deckle.commands.Scope;
import org.deckle.commands.reading.Examination;
import org.deckle.commands.reading.Findings;
import org.deckle.commands.reading.Playbook;
import org.deckle.document.Refusal;
import org.deckle.document.format.Picture;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.settings.ConnectedModel;
import org.deckle.settings.Connector;
import org.deckle.settings.Settings;
import org.deckle.text.Phrase;
import org.deckle.tools.Toolbox;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Citation;
import org.deckle.tools.call.Consent;
import org.deckle.tools.call.Gate;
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
        this.loop = new AgentLoop(new WithJobs(tools, () -> Objects.requireNonNull(replying)), history);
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

    /** Says of which texts the last reply saw only a part, if it only answered. */
    public List<Phrase> partlyRead(Reply reply) {
        return reply.failed() || reply.edits() > 0
                ? List.of()
                : tools.library().partlyRead().entrySet().stream()
                        .map(it -> Phrase.of(
                                "reading.partial",
                                it.getValue(),
                                it.getKey().isEmpty() ? Phrase.of("place.document") : it.getKey()))
                        .toList();
    }

    /** Throws a refusal if the document cannot be read. */
    public List<Citation> citations(Reply reply) {
        return loop.citations(reply);
    }

    /** One message or command, which is one undo step. */
    public final class Request implements WithJobs.Reply {
        private static final String DESCRIBE =
                "Describe this picture for someone who cannot see it: what it shows, and any words and figures in it. Be brief.";

        private final AtomicLong tokens = new AtomicLong();
        private final ConnectedModel model;
        private final AnswerStore answers;
        private Optional<Boolean> hasPictures = Optional.empty();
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

        /** The source and the section may be empty. */
        public Findings examine(String question, String source, String section) {
            return ended(Examination.run(
                    tools.library(), question, source, section, model.forJobs(answers), listener, stop));
        }

        public Findings check(String playbook, String section) {
            return ended(Playbook.run(tools.library(), playbook, section, model.forJobs(answers), listener, stop));
        }

        /** The model's words for one request that stands by itself. */
        public String ask(Prompt prompt) throws ModelException {
            return model.forJobs(answers)
                    .model()
                    .answer(prompt, unused -> {}, stop)
                    .usable()
                    .text()
                    .strip();
        }

        /** Whether the text goes to another computer, which may charge for it. */
        public boolean isHosted() {
            return !model.settings().connection().isLocal();
        }

        @Override
        public ObjectNode start(JobOrder order) {
            if (order.writes()) {
                return job(Command.of(order), Scope.of(order)).json();
            }
            Findings found = order.playbook().isEmpty()
                    ? examine(order.question(), order.source(), order.section())
                    : check(order.playbook(), order.section());
            return found.source().isEmpty() ? found.json() : tools.sources().labelled(found.source(), found.json());
        }

        @Override
        public boolean hasPicturesToSee() {
            hasPictures = hasPictures.or(
                    () -> Optional.of(model.sees() && tools.library().hasPictures()));
            return hasPictures.get();
        }

        /** The picture goes in a request of its own, so that no history has to hold it. */
        @Override
        public ObjectNode look(Arguments arguments) {
            if (!model.sees()) {
                throw new Refusal(
                        Refusal.Code.UNSUPPORTED,
                        "This model is not known to see pictures. Ask the user what it shows.");
            }
            Picture picture = tools.library()
                    .picture(
                            arguments.given("source").orElse(""),
                            arguments.given("id").orElse("").strip());
            try {
                return Gate.result("ok")
                        .put(
                                "description",
                                ask(new Prompt(
                                        "",
                                        List.of(new Message.User(DESCRIBE, List.of(picture.preview()))),
                                        List.of())));
            } catch (ModelException e) {
                throw new Refusal(Refusal.Code.UNSUPPORTED, "The picture could not be shown. " + e.getMessage());
            }
        }

        @Override
        public Consent consent() {
            return listener.consent();
        }

        private Findings ended(Findings found) {
            listener.readingEnded(found);
            stopIfDeclined(found.failure());
            return found;
        }

        /** The model must not go on to do by other means what the user has declined. */
        private void stopIfDeclined(Optional<Cause> failure) {
            if (failure.filter(cause -> cause.code().equals(ErrorCode.STOPPED.key()))
                    .isPresent()) {
                stop.cancel();
            }
        }

        /** Sent and received so far: the server's count, or else a guess. */
        public long tokens() {
            return tokens.get();
        }

        private Report job(Command command, Scope scope) {
            Report report = Job.run(tools, command, scope, model.forJobs(answers), listener, stop);
            listener.jobEnded(report);
            stopIfDeclined(report.failure());
            return report;
        }
    }
}

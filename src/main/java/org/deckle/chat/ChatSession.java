package org.deckle.chat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.agent.Reply;
import org.deckle.assistant.Assistant;
import org.deckle.chat.transcript.EffectText;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.EventPresenter;
import org.deckle.chat.transcript.Strings;
import org.deckle.chat.transcript.Transcript;
import org.deckle.commands.Command;
import org.deckle.commands.Report;
import org.deckle.commands.Scope;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.glossary.SettledTerms;
import org.deckle.commands.sources.Attachments;
import org.deckle.document.Refusal;
import org.deckle.document.Savepoint;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.faults.Faults;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ModelException;
import org.deckle.platform.Threads;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Connector;
import org.deckle.settings.Settings;
import org.deckle.tools.Attempt;
import org.deckle.tools.Toolbox;
import org.deckle.tools.call.Consent;
import org.deckle.tools.call.Mode;
import org.jspecify.annotations.Nullable;

/** One conversation, from its first message to New Chat. It does one thing at a time, and no method blocks. */
final class ChatSession {
    /** The chat that the conversation belongs to. Any thread may call it. */
    interface Owner {
        Settings settings() throws BadSetting;

        Mode mode();

        /** The standing instructions for this document. */
        String instructions();

        Jobs jobs();

        Connector connector();

        void changed();

        /** A request has been made, and is worth storing. */
        void began(ChatSession session);

        /** A request has ended. */
        void settled(ChatSession session);

        /** Nothing came of a message. */
        void undelivered(ChatSession session, String message);

        /** The text as it is now, read apart from any reply. */
        Snapshot text();
    }

    /** Work that is one turn, and may ask the model. It returns what there is to tell. */
    interface Errand {
        List<Entry> run(Toolbox tools, Supplier<Assistant.Request> model) throws UnusableFile, ModelException;
    }

    private record Running(Cancellation cancellation, EventPresenter presenter) {}

    private final Transcript transcript = new Transcript();
    private final AtomicReference<@Nullable Running> running = new AtomicReference<>();
    private final Owner owner;
    private final Assistant assistant;
    private final Attachments attachments;
    private final Reviews reviews = new Reviews(transcript);
    private final Queue<String> waiting = new ConcurrentLinkedQueue<>();
    private final OpenQuestion question;
    /** The user's own click may write even in Ask mode, and is then tracked. */
    private volatile Optional<Mode> ofErrand = Optional.empty();

    private volatile ModelHistory memory;
    private volatile @Nullable LastRequest last;

    /** How to go on with the job of the last request, if that is not complete. */
    private volatile Optional<Report.Rest> rest = Optional.empty();

    private volatile Optional<SettledTerms> terms = Optional.empty();

    ChatSession(Owner owner, DocumentChat.ToolsFactory factory, List<Entry> entries, ModelHistory memory) {
        this.owner = owner;
        this.question = new OpenQuestion(transcript, owner::changed);
        this.memory = memory;
        this.assistant = new Assistant(
                settings -> factory.create(settings, memory.checkpoint()),
                settings -> settings.forTools(ofErrand.orElseGet(owner::mode)),
                owner.connector(),
                memory.history());
        this.last = LastRequest.stored(entries, memory).orElse(null);
        transcript.addAll(Reviews.withoutOpen(entries));
        this.attachments =
                new Attachments(owner.jobs().sources(), assistant.tools().sources(), memory.sources());
    }

    /** While the last request is being answered, the message waits its turn. */
    void send(String message) {
        waiting.add(message.strip());
        sendNext();
        owner.changed();
    }

    /** Takes the last attempt back, and makes the request again in other words. Returns false if it cannot be made again. */
    boolean resend(String message) {
        Optional<LastRequest> request =
                Optional.ofNullable(last).filter(it -> it.order().isEmpty() && !isBusy());
        request.ifPresent(it -> retry(it, it.saying(message.strip())));
        return request.isPresent();
    }

    /** Reverts the replies after an entry, and then goes on. If one cannot be reverted, the message is given back. */
    void revertAfter(int index, String message, Runnable then) {
        claim().ifPresent(run -> work(() -> {
            Optional<Entry> obstacle = reviews.revertAfter(index, owner::text);
            reviews.look(owner::text);
            obstacle.ifPresentOrElse(
                    problem -> {
                        transcript.add(problem);
                        owner.undelivered(this, message);
                    },
                    then);
        }));
    }

    /** A conversation that is this one up to an entry. Its replies can still be kept or reverted. */
    ChatSession branch(DocumentChat.ToolsFactory factory, int index, ModelHistory before) {
        var branch = new ChatSession(owner, factory, List.of(), before);
        branch.transcript.addAll(entries().subList(0, index));
        branch.reviews.adopt(reviews, index);
        return branch;
    }

    List<String> waiting() {
        return List.copyOf(waiting);
    }

    boolean run(Command command, Scope scope, String title) {
        return start(new Entry(Entry.Kind.COMMAND, title), Optional.of(new LastRequest.Order(command, scope)));
    }

    /** Does something that cannot be retried. With no title, it is not shown as a request. */
    void perform(String title, boolean tracked, Errand errand) {
        claim().ifPresent(run -> {
            if (!title.isEmpty()) {
                last = null;
                say(new Entry(Entry.Kind.COMMAND, title));
            }
            work(() -> perform(title, tracked, errand, run));
        });
    }

    void decide(Entry review, boolean keep) {
        claim().ifPresent(run -> work(() -> transcript.add(reviews.decide(review, keep, owner::text))));
    }

    /** Blocks. A request that is under way does this itself as it ends. */
    void lookAtReviews() {
        if (!isBusy()) {
            reviews.look(owner::text);
        }
    }

    boolean hasReviews() {
        return !reviews.isEmpty();
    }

    Attachments attachments() {
        return attachments;
    }

    /** What the reply is waiting for the user to agree to. */
    Optional<Consent.Proposal> question() {
        return question.proposal();
    }

    void answer(boolean agreed) {
        question.answer(agreed);
    }

    Optional<Double> progress() {
        return Optional.ofNullable(running.get()).flatMap(run -> run.presenter.share());
    }

    boolean canResume() {
        return rest.isPresent() && !isBusy();
    }

    /** Does the rest of the last job, on the same text wherever the cursor is now. */
    void resume() {
        rest.ifPresent(it -> run(it.command(), it.scope(), Strings.get("panel.resume")));
    }

    Optional<SettledTerms> terms() {
        return terms;
    }

    /** The last request, if it can be made again. */
    Optional<Entry> repeatable() {
        return Optional.ofNullable(last).filter(any -> !isBusy()).map(LastRequest::entry);
    }

    /** Takes the last attempt back, and makes the request again as if for the first time. */
    void retry() {
        Optional.ofNullable(last).ifPresent(request -> retry(request, request));
    }

    private void retry(LastRequest request, LastRequest again) {
        claim().ifPresent(run -> work(() -> {
            if (takeBack(request) && reselect(request)) {
                assistant.rewindTo(request.historyBefore());
                last = again;
                say(again.entry());
                perform(again, again.order().map(LastRequest.Order::retried), run);
            } else if (!again.entry().equals(request.entry())) {
                owner.undelivered(this, again.entry().text());
            }
        }));
    }

    /** Takes back the edits of the last reply, if it made any. */
    void undo() {
        Optional.ofNullable(last).ifPresent(request -> claim().ifPresent(run -> work(() -> takeBack(request))));
    }

    void stop() {
        giveBackWaiting();
        Optional.ofNullable(running.get()).ifPresent(run -> run.cancellation.cancel());
    }

    boolean isBusy() {
        return running.get() != null;
    }

    void say(Entry entry) {
        transcript.add(entry);
        owner.changed();
    }

    List<Entry> entries() {
        return transcript.entries();
    }

    Optional<Entry> status() {
        return Optional.ofNullable(running.get())
                .filter(unused -> question.proposal().isEmpty())
                .flatMap(run -> run.presenter.status());
    }

    /** As of the last request that ended. */
    ModelHistory memory() {
        return new ModelHistory(memory.history(), memory.checkpoint(), attachments.places());
    }

    private synchronized void sendNext() {
        Optional.ofNullable(waiting.peek())
                .filter(next -> start(new Entry(Entry.Kind.REQUEST, next), Optional.empty()))
                .ifPresent(waiting::remove);
    }

    private void perform(String title, boolean tracked, Errand errand, Running run) {
        Attempt attempt = null;
        try {
            Settings stored = owner.settings();
            assistant.use(stored);
            ofErrand = Optional.of(tracked || owner.mode() != Mode.EDIT ? Mode.SUGGEST : Mode.EDIT);
            attachments.refresh().forEach(problem -> transcript.add(Entry.problem(problem)));
            attempt = assistant.tools().attempt();
            assistant.tools().nameNextTurn(title);
            assistant.tools().beginTurn();
            transcript.addAll(errand.run(assistant.tools(), () -> connect(stored, run, false)));
        } catch (BadSetting e) {
            transcript.add(Entry.problem("problem.settings", String.valueOf(e.getMessage())));
        } catch (UnusableFile e) {
            transcript.add(Entry.problem(e.phrase()));
        } catch (ModelException e) {
            transcript.add(Entry.problem(e.phrase()));
        } finally {
            ofErrand = Optional.empty();
            Optional.ofNullable(attempt).ifPresent(it -> end(it, title));
        }
    }

    private void end(Attempt attempt, String request) {
        attempt.end();
        reviews.add(attempt, request, owner::text);
    }

    private boolean start(Entry entry, Optional<LastRequest.Order> order) {
        Optional<Running> claimed = claim();
        claimed.ifPresent(run -> {
            var request = new LastRequest(entry, order, memory.history());
            last = request;
            say(entry);
            work(() -> perform(request, order, run));
        });
        return claimed.isPresent();
    }

    /** Empty while something else is running. */
    private Optional<Running> claim() {
        var run = new Running(new Cancellation(), new EventPresenter(transcript));
        return running.compareAndSet(null, run) ? Optional.of(run) : Optional.empty();
    }

    private void work(Runnable work) {
        owner.changed();
        Threads.start(
                "Deckle chat",
                () -> {
                    try {
                        work.run();
                        reviews.look(owner::text);
                    } catch (Refusal refusal) {
                        transcript.add(new Entry(Entry.Kind.PROBLEM, Strings.get(EffectText.refused(refusal))));
                    }
                    finish();
                },
                fault -> {
                    transcript.add(new Entry(Entry.Kind.PROBLEM, Strings.get(Faults.told(fault))));
                    finish();
                });
    }

    /** Returns whether the document is now free of the request's edits. */
    private boolean takeBack(LastRequest request) {
        Savepoint.Outcome outcome = request.attempt().map(Attempt::takeBack).orElse(Savepoint.Outcome.NOTHING_TO_DO);
        switch (outcome) {
            case RESTORED -> say(Entry.activity("attempt.taken_back"));
            case BLOCKED -> say(Entry.problem("attempt.blocked"));
            case NOTHING_TO_DO -> {}
        }
        return outcome != Savepoint.Outcome.BLOCKED;
    }

    private boolean reselect(LastRequest request) {
        boolean found = request.attempt().map(Attempt::reselect).orElse(true);
        if (!found) {
            say(Entry.problem("attempt.passage_changed"));
        }
        return found;
    }

    private void perform(LastRequest request, Optional<LastRequest.Order> order, Running run) {
        owner.began(this);
        Assistant.Request connected;
        try {
            attachments.refresh().forEach(problem -> transcript.add(Entry.problem(problem)));
            connected = connect(
                    owner.settings(),
                    run,
                    order.flatMap(it -> it.scope().earlier()).isPresent());
        } catch (BadSetting e) {
            transcript.add(Entry.problem("problem.settings", String.valueOf(e.getMessage())));
            return;
        }
        rest = Optional.empty();
        Attempt attempt = assistant.tools().attempt();
        request.attempted(attempt);
        assistant.tools().nameNextTurn(request.entry().text());
        try {
            order.ifPresentOrElse(
                    it -> connected.run(it.command(), it.scope()),
                    () -> converse(request.entry().text(), connected, run));
        } finally {
            end(attempt, request.entry().text());
            if (connected.isHosted() && connected.tokens() > 0 && !run.cancellation.isCancelled()) {
                transcript.add(Entry.activity("activity.tokens", connected.tokens()));
            }
        }
    }

    private Assistant.Request connect(Settings stored, Running run, boolean resumes) {
        var reporter = new RequestReporter(
                owner,
                transcript,
                run.presenter,
                proposal -> question.ask(proposal, run.cancellation),
                this::noteJob,
                resumes);
        return assistant.connect(stored, owner.instructions(), owner.jobs().store(stored), reporter, run.cancellation);
    }

    private void noteJob(Report report) {
        rest = report.rest();
        terms = report.review().terms().or(() -> terms);
    }

    private void converse(String message, Assistant.Request connected, Running run) {
        Reply reply = connected.chat(message);
        try {
            transcript.addAll(EffectText.of(assistant.citations(reply)));
            assistant.partlyRead(reply).forEach(it -> transcript.add(new Entry(Entry.Kind.FINDING, Strings.get(it))));
        } catch (Refusal refusal) {
            transcript.add(Entry.problem("citation.unchecked"));
        }
        transcript.addAll(EffectText.ending(reply));
        if (reply.failed()) {
            giveBackWaiting();
        }
        if (reply.failed() && reply.rounds() <= 1 && reply.edits() == 0 && !run.cancellation.isCancelled()) {
            owner.undelivered(this, message);
        }
    }

    /** They were written with a reply in mind that has not come. */
    private void giveBackWaiting() {
        String unsent =
                Stream.generate(waiting::poll).takeWhile(Objects::nonNull).collect(Collectors.joining("\n"));
        if (!unsent.isEmpty()) {
            owner.undelivered(this, unsent);
        }
    }

    private void finish() {
        memory = new ModelHistory(assistant.history(), assistant.tools().checkpoint(), List.of());
        owner.settled(this);
        running.set(null);
        sendNext();
        owner.changed();
    }
}

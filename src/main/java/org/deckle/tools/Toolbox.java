package org.deckle.tools;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Range;
import org.deckle.faults.Faults;
import org.deckle.text.Coverage;
import org.deckle.tools.apply.ApplyMarkdown;
import org.deckle.tools.builtin.CommentTool;
import org.deckle.tools.builtin.DocumentContext;
import org.deckle.tools.builtin.FindText;
import org.deckle.tools.builtin.GetMarkdown;
import org.deckle.tools.builtin.Guide;
import org.deckle.tools.builtin.ListResults;
import org.deckle.tools.builtin.MistakeGuard;
import org.deckle.tools.builtin.ReviewChanges;
import org.deckle.tools.builtin.Tool;
import org.deckle.tools.builtin.UnusedArguments;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Citation;
import org.deckle.tools.call.Consent;
import org.deckle.tools.call.Gate;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolResult;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.call.Tools;
import org.deckle.tools.format.FormatPage;
import org.deckle.tools.format.FormatText;
import org.deckle.tools.job.JobOrder;
import org.deckle.tools.job.JobRange;
import org.deckle.tools.locate.BudgetedRead;
import org.deckle.tools.locate.RangeResolver;
import org.deckle.tools.move.MoveText;
import org.deckle.tools.session.Checkpoint;
import org.deckle.tools.session.DocumentThread;
import org.deckle.tools.session.Session;
import org.deckle.tools.session.SessionRunner;
import org.deckle.tools.session.SessionSlot;
import org.deckle.tools.session.ThreadConfinedDocument;
import org.deckle.tools.source.Sources;

/** The tools of one conversation, on one document. */
public final class Toolbox implements Tools {

    private static final List<Tool> TOOLS = List.of(
            new FindText(),
            new GetMarkdown(),
            new ApplyMarkdown(),
            new CommentTool(),
            new FormatText(),
            new MoveText(),
            new FormatPage(),
            new ReviewChanges(),
            new Guide());

    /** Tokens. In a smaller window, a model gets the short list. */
    private static final int LARGE_WINDOW = 16_384;

    /** The scope of get_markdown that needs both a source and the document. */
    private static final String DIFFERENCES = "differences";

    private final Document document;
    private final SessionRunner runner;
    private final Supplier<ToolSettings> settings;
    private final SessionSlot session;
    private final Sources sources;
    private final Library library;
    private volatile String nextTurn = "";
    private final MistakeGuard mistakes = new MistakeGuard();
    private final Set<String> explained = ConcurrentHashMap.newKeySet();

    public Toolbox(Document document, DocumentThread thread, Supplier<ToolSettings> settings) {
        this(document, thread, settings, Checkpoint.NEW);
    }

    /** Goes on with a conversation in another or a reopened document, where its old offsets and ids are refused. */
    public Toolbox(Document document, DocumentThread thread, Supplier<ToolSettings> settings, Checkpoint earlier) {
        this.document = new ThreadConfinedDocument(document, thread);
        this.settings = settings;
        this.session = new SessionSlot(this.document, earlier);
        this.runner = new SessionRunner(this.document, thread, settings, session);
        this.sources = new Sources(settings);
        this.library = new Library(runner, sources);
    }

    public Sources sources() {
        return sources;
    }

    public Library library() {
        return library;
    }

    /** Names the undo step of the next turn. */
    public void nameNextTurn(String name) {
        nextTurn = name;
    }

    /** Whether a call is of a kind that changes the document.  One that cannot be understood might be. */
    public static boolean writes(String name, String argumentsJson) {
        try {
            var arguments = new Arguments(argumentsJson);
            return name.equals(JobOrder.SPEC.name())
                    ? !JobOrder.onlyReads(arguments)
                    : !name.equals(JobOrder.LOOK.name()) && tool(name).writes(arguments);
        } catch (Refusal notUnderstood) {
            return true;
        }
    }

    public Checkpoint checkpoint() {
        return session.checkpoint();
    }

    public boolean mayWrite() {
        return settings.get().mode() != Mode.ASK;
    }

    @Override
    public List<ToolSpec> specs(int window) {
        return TOOLS.stream()
                .filter(tool -> mayWrite() || tool.servesAsking())
                .flatMap(tool ->
                        window >= LARGE_WINDOW || explained.contains(tool.spec().name())
                                ? Stream.of(tool.spec())
                                : tool.brief().stream())
                .map(this::withSources)
                .toList();
    }

    /** If the document cannot be read, the calls that follow say so. */
    @Override
    public void beginTurn() {
        mistakes.beginTurn(false);
        library.beginTurn();
        String name = nextTurn;
        nextTurn = "";
        run(0, current -> {
            document.startUndoStep(name);
            current.noteSelection();
            return Gate.result("ok");
        });
    }

    /** Call it just before a turn that the user may want to take back. */
    public Attempt attempt() {
        return runner.inSession(
                current -> new Attempt(runner, current, settings.get().author()));
    }

    @Override
    public String situation() {
        // Only a model is told the situation.
        mistakes.beginTurn(true);
        ToolSettings now = settings.get();
        return run(
                                0,
                                current -> Gate.result("ok")
                                        .put(
                                                "message",
                                                DocumentContext.of(current, now, LocalDate.now(ZoneId.systemDefault()))
                                                        + sources.described()))
                        .message()
                + (now.mode() == Mode.ASK ? "\n\n" + SessionRunner.ASKING : "");
    }

    @Override
    public ToolResult call(String name, String argumentsJson) {
        return call(name, argumentsJson, mistakes.isFromModel() ? Consent.NOBODY_TO_ASK : Consent.GIVEN);
    }

    /** The user is asked between two tries, since the document's thread must not wait for an answer. */
    public ToolResult call(String name, String argumentsJson, Consent consent) {
        List<Consent.Proposal> asked = new ArrayList<>();
        ToolResult result = callAllowing(name, argumentsJson, proposal -> !asked.add(proposal));
        return asked.isEmpty() || !consent.isGiven(asked.get(0))
                ? result
                : callAllowing(
                        name, argumentsJson, proposal -> asked.get(0).keys().containsAll(proposal.keys()));
    }

    private ToolResult callAllowing(String name, String argumentsJson, Predicate<Consent.Proposal> allowed) {
        ToolSettings now = settings.get();
        return run(now.resultBudget(), current -> {
            Tool tool = tool(name);
            var arguments = new Arguments(argumentsJson);
            if (tool.writes(arguments)) {
                Optional<ObjectNode> repeated = guardWrite(name + argumentsJson, now);
                if (repeated.isPresent()) {
                    return repeated.get();
                }
                for (Arguments each : tool.calls(arguments)) {
                    mistakes.checkWrite(current, each);
                    sources.requireNoneIn(each, current);
                    UnusedArguments.refuse(tool.spec(), tool.unlisted(), each);
                }
            }
            current.allow(allowed);
            current.usePictures(sources::picture);
            Optional<String> source = arguments
                    .given("source")
                    .filter(it -> tool.unlisted().contains("source"))
                    .map(sources::named);
            if (source.isPresent()
                    && arguments
                            .given("scope")
                            .filter(DIFFERENCES::equalsIgnoreCase)
                            .isPresent()) {
                return ListResults.differences(library.version(source.get()), current, arguments, now);
            }
            Optional<String> unused = UnusedArguments.note(tool, arguments);
            ToolSettings room = unused.map(now::leavingRoomFor).orElse(now);
            ObjectNode result = source.isPresent()
                    ? runOn(source.get(), tool, arguments, room, current)
                    : tool.run(current, arguments, room);
            if (result.has("omitted") && !result.has("scope")) {
                library.noteCut(source.orElse(""));
            }
            unused.ifPresent(note -> result.withArrayProperty("notes").insert(0, note));
            mistakes.noteCall(name + argumentsJson, result);
            if (tool instanceof Guide) {
                explained.addAll(Guide.toolsOf(arguments));
            }
            return result;
        });
    }

    @Override
    public void forget(List<String> lostResults, List<String> keptResults) {
        run(0, current -> {
            Coverage lost = BudgetedRead.shownBy(lostResults, current)
                    .minus(BudgetedRead.shownBy(keptResults, current).ranges());
            current.learn(readCoverage -> readCoverage.afterForgetting(lost.ranges()));
            if (!lost.ranges().isEmpty()) {
                library.noteCut("");
            }
            return Gate.result("ok");
        });
    }

    @Override
    public List<Citation> cite(List<String> quotations) {
        return library.cite(quotations);
    }

    /** Takes hold of what a command acts on, or throws a {@link Refusal}.
     *
     * @param scope "selection", "section" or "full"; empty for the selection, or else the section
     * @param section a heading's text or number; empty for the cursor's section
     */
    public JobRange jobRange(String scope, String section) {
        return runner.inSession(current -> {
            runner.tracking();
            return new JobRange(runner, current, new RangeResolver(current, settings.get()).ofCommand(scope, section));
        });
    }

    /** Takes hold of the whole document, for reading. */
    public JobRange whole() {
        return runner.inSession(
                current -> new JobRange(runner, current, current.snapshot().everything()));
    }

    /** Selects the words of the next open comment of some kind, going round at the end. Empty if there is none. */
    public Optional<Comment> showNextComment(Predicate<String> hasText) {
        return runner.inSession(current -> {
            List<Comment> open = document.comments().stream()
                    .filter(it -> !it.resolved() && it.range().isPresent() && hasText.test(it.text()))
                    .toList();
            Optional<Range> selected = document.selection();
            int shown = selected.map(range -> open.stream()
                            .map(it -> it.range().orElseThrow())
                            .toList()
                            .lastIndexOf(range))
                    .orElse(-1);
            Optional<Comment> next = open.stream()
                    .skip(shown + 1L)
                    .filter(it -> shown >= 0
                            || it.range().orElseThrow().start()
                                    >= selected.map(Range::start).orElse(0))
                    .findFirst()
                    .or(() -> open.stream().findFirst());
            next.flatMap(Comment::range).ifPresent(document::select);
            return next;
        });
    }

    /**
     * Answers a model's call for a job, behind the guards of any other write. It waits for the network, so {@code start}
     * runs once, on this thread, and takes the session only for each of its reads and writes.
     */
    public ToolResult job(String argumentsJson, Function<JobOrder, ObjectNode> start) {
        ToolSettings now = settings.get();
        String call = JobOrder.SPEC.name() + argumentsJson;
        return catchingAll(now.resultBudget(), () -> {
            var arguments = new Arguments(argumentsJson);
            Optional<ObjectNode> repeated = JobOrder.onlyReads(arguments) ? Optional.empty() : guardWrite(call, now);
            if (repeated.isPresent()) {
                return Gate.pass(repeated.get(), ToolEffect.NONE, now.resultBudget());
            }
            MistakeGuard.checkJob(arguments);
            UnusedArguments.refuse(JobOrder.SPEC, List.of("source", "playbook"), arguments);
            ObjectNode result = start.apply(JobOrder.of(arguments));
            mistakes.noteCall(call, result);
            return Gate.pass(result, new ToolEffect.RanJob(), now.resultBudget());
        });
    }

    /** Answers a call that the assistant carries out itself, with the gate of any other. */
    public ToolResult answered(ToolEffect effect, Supplier<ObjectNode> work) {
        int budget = settings.get().resultBudget();
        return catchingAll(budget, () -> Gate.pass(work.get(), effect, budget));
    }

    /** Accepts Deckle's tracked changes in the document. */
    public ToolResult accept() {
        return review(document::accept);
    }

    /** Rejects Deckle's tracked changes, and restores what Writer does not track. */
    public ToolResult reject() {
        return review(document::reject);
    }

    private ToolResult review(ToIntFunction<String> action) {
        ToolSettings now = settings.get();
        return answer(now.resultBudget(), () -> {
            document.requireWritable();
            return Gate.result("ok").put("changes", action.applyAsInt(now.author()));
        });
    }

    private ObjectNode runOn(String source, Tool tool, Arguments arguments, ToolSettings now, Session current) {
        current.report(new ToolEffect.ReadSource(source));
        try {
            return sources.labelled(
                    source, sources.read(source, own -> tool.run(own, arguments, now.leavingRoomFor(source))));
        } catch (Refusal refusal) {
            // Its details would have offsets that look like the document's.
            throw new Refusal(refusal.code(), "In the source " + source + ": " + refusal.getMessage());
        }
    }

    /** The prompt has no room for what cannot be used. */
    private ToolSpec withSources(ToolSpec spec) {
        if (sources.namesOfTexts().isEmpty() || !spec.name().matches("find_text|get_markdown")) {
            return spec;
        }
        ObjectNode schema = spec.parameters().deepCopy();
        schema.withObjectProperty("properties").putObject("source").put("type", "string");
        if (schema.at("/properties/scope/enum") instanceof ArrayNode scopes) {
            scopes.add(DIFFERENCES);
        }
        return new ToolSpec(spec.name(), spec.description(), schema);
    }

    /** Refuses a write in Ask mode. Returns the answer to one that only repeats the last, and must not be made. */
    private Optional<ObjectNode> guardWrite(String call, ToolSettings now) {
        if (now.mode() == Mode.ASK) {
            throw new Refusal(Refusal.Code.READ_ONLY, SessionRunner.ASKING);
        }
        if (!mistakes.repeatsLastWrite(call)) {
            return Optional.empty();
        }
        ObjectNode repeated = Gate.result("unchanged").put("replacements", 0);
        repeated.putArray("notes")
                .add("You have just made this very call, and it worked. It was not done a second time.");
        return Optional.of(repeated);
    }

    private static Tool tool(String name) {
        return TOOLS.stream()
                .filter(tool -> tool.spec().name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        Refusal.Code.UNKNOWN_TOOL,
                        "There is no tool called \"" + name + "\". The tools are "
                                + TOOLS.stream().map(tool -> tool.spec().name()).collect(Collectors.joining(", "))
                                + "."));
    }

    private ToolResult run(int budget, Function<Session, ObjectNode> work) {
        return answer(budget, () -> work.apply(session.refreshed()));
    }

    private ToolResult answer(int budget, Supplier<ObjectNode> work) {
        return catchingAll(
                budget,
                () -> runner.onDocument(() -> Gate.pass(
                        work.get(), session.held().map(Session::effect).orElse(ToolEffect.NONE), budget)));
    }

    private static ToolResult catchingAll(int budget, Supplier<ToolResult> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            Optional.ofNullable(refusal.getCause()).ifPresent(Faults::log);
            return Gate.pass(refusal, budget);
        } catch (RuntimeException fault) {
            // Every call gets an answer.
            Faults.log(fault);
            return Gate.pass(
                    new Refusal(
                            Refusal.Code.INTERNAL_ERROR,
                            "Deckle failed (" + fault + "). Try a smaller part of the document."),
                    budget);
        }
    }
}

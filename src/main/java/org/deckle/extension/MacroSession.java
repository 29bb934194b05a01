package org.deckle.extension;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.star.frame.XController;
import com.sun.star.text.XTextDocument;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.uno.XComponentContext;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.agent.Event;
import org.deckle.agent.Reply;
import org.deckle.assistant.Assistant;
import org.deckle.assistant.Listener;
import org.deckle.commands.Command;
import org.deckle.commands.Job;
import org.deckle.commands.Report;
import org.deckle.commands.Scope;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.files.UserFile;
import org.deckle.commands.glossary.GlossaryFile;
import org.deckle.commands.reading.Findings;
import org.deckle.commands.sources.Attachments;
import org.deckle.office.OfficeHost;
import org.deckle.office.SourceOpener;
import org.deckle.settings.Connector;
import org.deckle.settings.Settings;
import org.deckle.text.Phrase;
import org.deckle.tools.Toolbox;
import org.deckle.tools.call.Citation;
import org.deckle.tools.call.Gate;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolResult;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.session.Checkpoint;
import org.deckle.tools.session.DocumentThread;
import org.deckle.writer.WriterDocument;

/** What one instance of the macro service does with one document. Each command is one turn. */
final class MacroSession {
    private final XTextDocument document;
    private final Caller caller;
    private final Assistant assistant;
    private final TranslationCalls translations;
    private final Attachments attachments;
    private final Set<String> notices = Collections.synchronizedSet(new LinkedHashSet<>());
    private Set<String> namedHosts = Set.of();
    private Settings settings = Settings.NONE;
    private boolean asking;

    MacroSession(XComponentContext context, XTextDocument document, Caller caller, Checkpoint earlier) {
        this.document = document;
        this.caller = caller;
        var connector = new Connector(new OfficeHost(
                context,
                DocumentThread.CALLER,
                host -> namedHosts.contains(host)
                        || OfficeHost.ask(
                                context,
                                Optional.ofNullable(document.getCurrentController())
                                        .map(XController::getFrame)
                                        .orElse(null),
                                host,
                                sourceNames())));
        this.assistant = new Assistant(
                forTools ->
                        new Toolbox(WriterDocument.of(context, document), new OfficeLock(document), forTools, earlier),
                now -> asking ? now.forTools(Mode.ASK) : now.forTools(),
                connector,
                List.of());
        this.translations = new TranslationCalls(context, document, assistant.tools());
        this.attachments = new Attachments(
                new SourceOpener(context, document, OfficeLock::new),
                assistant.tools().sources(),
                List.of());
    }

    private List<String> sourceNames() {
        return attachments.names();
    }

    boolean isAbout(XTextDocument other) {
        return UnoRuntime.areSame(document, other);
    }

    Checkpoint checkpoint() {
        return assistant.tools().checkpoint();
    }

    /** A caller that gives the address itself is not asked about the hosts that it and the model's name show. */
    JsonNode run(MacroCall call, Settings now, boolean ownAddress) throws BadCall {
        namedHosts = Stream.of(now.connection().remoteHost(), now.connection().cloudHost())
                .flatMap(Optional::stream)
                .filter(unused -> ownAddress)
                .collect(Collectors.toSet());
        notices.clear();
        settings = now;
        assistant.use(now);
        asking = false;
        attachments.refresh().forEach(problem -> notices.add(problem.inEnglish()));
        return switch (call.command()) {
            case "attach" -> attach(call.textArguments("path"));
            case "examine" -> {
                Map<String, String> arguments = call.textArguments("question", "source", "section");
                yield found(connect()
                        .examine(
                                arguments.getOrDefault("question", ""),
                                arguments.getOrDefault("source", ""),
                                arguments.getOrDefault("section", "")));
            }
            case "check" -> {
                Map<String, String> arguments = call.textArguments("playbook", "section");
                yield found(
                        connect().check(arguments.getOrDefault("playbook", ""), arguments.getOrDefault("section", "")));
            }
            case "compare" -> compare(call.textArguments("source", "section"));
            case "chat" -> chat(call.textArguments("message", "mode"));
            case "translate" ->
                translate(call.textArguments(
                        "language", "glossary", "memory", "comments", "save_terms", "scope", "section"));
            case "learn" -> translations.learn(call.textArguments("source", "language", "memory"));
            case "bilingual" -> translations.table(call.textArguments("source", "output", "language", "memory"));
            case "rewrite" -> {
                Map<String, String> arguments = call.textArguments("instruction", "scope", "section");
                yield command(new Command.Rewrite(arguments.getOrDefault("instruction", "")), arguments);
            }
            case "proofread" -> command(new Command.Proofread(), call.textArguments("scope", "section"));
            case "shorten" -> command(new Command.Shorten(), call.textArguments("scope", "section"));
            case "accept" -> review(call, assistant.tools()::accept);
            case "reject" -> review(call, assistant.tools()::reject);
            default -> tool(call);
        };
    }

    private JsonNode attach(Map<String, String> arguments) throws BadCall {
        if (arguments.getOrDefault("path", "").isBlank()) {
            throw new BadCall("bad_arguments", "attach needs a path: {\"path\": \"…\"}.");
        }
        try {
            return Gate.result("ok").put("source", attachments.attach(arguments.getOrDefault("path", "")));
        } catch (UnusableFile e) {
            throw BadCall.of(e);
        }
    }

    private JsonNode found(Findings findings) {
        ObjectNode result = findings.json();
        notices.forEach(result.withArrayProperty("notes")::add);
        return findings.source().isEmpty()
                ? result
                : assistant.tools().sources().labelled(findings.source(), result);
    }

    private JsonNode compare(Map<String, String> arguments) throws BadCall {
        if (arguments.getOrDefault("source", "").isBlank()) {
            throw new BadCall("bad_arguments", "compare needs a source, by the name that attach gave.");
        }
        ObjectNode call = JsonNodeFactory.instance.objectNode().put("scope", "differences");
        arguments.forEach(call::put);
        // No model reads this list, so none of it is cut.
        assistant.use(settings.withResultBudget(0));
        return assistant.tools().call("get_markdown", call.toString()).body();
    }

    private JsonNode chat(Map<String, String> arguments) throws BadCall {
        String message = arguments.getOrDefault("message", "");
        if (message.isBlank()) {
            throw new BadCall("bad_arguments", "chat needs a message: {\"message\": \"…\"}.");
        }
        String mode = arguments.getOrDefault("mode", "").strip();
        asking = mode.equalsIgnoreCase("ask");
        if (!asking && !mode.isEmpty()) {
            throw new BadCall(
                    "bad_arguments",
                    "mode can only be \"ask\". Leave it out to allow edits, which track_changes governs.");
        }
        Assistant.Request request = connect();
        Reply reply = request.chat(message);
        ObjectNode result = reply.failed()
                ? BadCall.error(reply.code(), reply.notice())
                : JsonNodeFactory.instance.objectNode().put("status", "ok");
        result.put("reply", reply.text())
                .put("rounds", reply.rounds())
                .put("edits", reply.edits())
                .put("tokens", request.tokens());
        ArrayNode citations = result.putArray("citations");
        for (Citation citation : assistant.citations(reply)) {
            ObjectNode row = citations
                    .addObject()
                    .put("text", citation.text())
                    .put("found", citation.range().isPresent());
            citation.range().ifPresent(range -> row.put("start", range.start()).put("end", range.end()));
            if (!citation.source().isEmpty()) {
                row.put("source", citation.source());
            }
        }
        ArrayNode notes = result.putArray("notes");
        if (!reply.failed() && !reply.notice().isEmpty()) {
            notes.add(reply.notice());
        }
        assistant.partlyRead(reply).forEach(it -> notes.add(it.inEnglish()));
        notices.forEach(notes::add);
        return result;
    }

    private JsonNode translate(Map<String, String> arguments) throws BadCall {
        String language = arguments.getOrDefault("language", "");
        String comments = arguments.getOrDefault("comments", "").strip().toLowerCase(Locale.ROOT);
        if (!comments.matches("true|false|")) {
            throw new BadCall("bad_arguments", "comments must be true or false.");
        }
        String termsPlace = arguments.getOrDefault("save_terms", "");
        Command command;
        try {
            if (!termsPlace.isBlank()) {
                new UserFile("glossary", termsPlace).vacant();
            }
            command = new Command.Translate(
                    language,
                    GlossaryFile.read(arguments.getOrDefault("glossary", ""), language),
                    arguments.getOrDefault("memory", ""),
                    comments.equals("true"));
        } catch (UnusableFile e) {
            throw BadCall.of(e);
        }
        Report report = job(command, arguments);
        ObjectNode result = report.json();
        if (!termsPlace.isBlank() && report.cause().isEmpty()) {
            result.withArrayProperty("notes").add(saveTerms(report, termsPlace).inEnglish());
        }
        return result;
    }

    private static Phrase saveTerms(Report report, String place) {
        try {
            if (report.review().terms().isEmpty()) {
                return Phrase.of("terms.none");
            }
            report.review().terms().get().save(place);
            return Phrase.of("terms.saved", place);
        } catch (UnusableFile e) {
            return e.phrase();
        }
    }

    private JsonNode command(Command command, Map<String, String> arguments) {
        return job(command, arguments).json();
    }

    private Report job(Command command, Map<String, String> arguments) {
        return connect()
                .run(
                        command,
                        new Scope(
                                arguments.getOrDefault("scope", "").strip().toLowerCase(Locale.ROOT),
                                arguments.getOrDefault("section", "")));
    }

    private Assistant.Request connect() {
        return assistant.connect(settings, "", caller.store(document, settings), new Reporter(), caller.stop());
    }

    private JsonNode review(MacroCall call, Supplier<ToolResult> decision) throws BadCall {
        call.textArguments();
        return decision.get().body();
    }

    private JsonNode tool(MacroCall call) throws BadCall {
        Toolbox tools = assistant.tools();
        List<String> names =
                tools.specs(Integer.MAX_VALUE).stream().map(ToolSpec::name).toList();
        if (!names.contains(call.command())) {
            throw new BadCall(
                    "unknown_command",
                    "There is no command \"" + call.command() + "\". Use one of: " + String.join(", ", names)
                            + ", chat, attach, examine, check, compare, translate, learn, bilingual, rewrite, proofread, shorten, accept, reject.");
        }
        tools.beginTurn();
        return tools.call(call.command(), call.arguments()).body();
    }

    /** Passes news on to the caller, and keeps the notices for the result. */
    private final class Reporter implements Listener {
        @Override
        public void noticed(Phrase notice) {
            notices.add(notice.inEnglish());
            caller.noticed(notice);
        }

        @Override
        public void happened(Event event) {
            if (event instanceof Event.Shortened) {
                noticed(Phrase.of("notice.shortened"));
            }
        }

        @Override
        public boolean allows(Job.Size size) {
            return caller.allows(size);
        }

        @Override
        public void progressed(Job.Progress progress) {
            caller.progressed(progress);
        }
    }
}

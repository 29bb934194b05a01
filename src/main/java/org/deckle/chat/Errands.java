package org.deckle.chat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.deckle.assistant.Assistant;
import org.deckle.chat.transcript.EffectText;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Strings;
import org.deckle.commands.reading.Playbook;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.llm.api.ModelException;
import org.deckle.text.Excerpt;
import org.deckle.text.Phrase;
import org.deckle.text.Words;
import org.deckle.tools.Library;
import org.deckle.tools.Toolbox;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.Spot;
import org.deckle.tools.call.ToolResult;

/** What the panel's own buttons write: an answer, and the comments and fixes for a playbook's findings. They use the tools, as a model would. */
final class Errands {
    private static final int MODEL_CLAUSE = 600;

    /** The lines of a closing and of signatures are shorter. */
    private static final int SHORTEST_CLAUSE = 150;

    private Errands() {}

    /** At the cursor, or after the selection unless it is to replace that. */
    static List<Entry> insert(Toolbox tools, String markdown, boolean replaces, Mode mode) {
        Optional<Library.Located> selected = tools.library()
                .selection()
                .filter(it -> !replaces || !it.range().isEmpty());
        if (selected.isEmpty()) {
            return List.of(Entry.problem("activity.refused", Phrase.of("refusal.no_selection")));
        }
        Range range = selected.get().range();
        ObjectNode call = replaces
                ? JsonNodeFactory.instance.objectNode().put("target", "selection")
                : at(Range.at(range.end()), selected.get());
        return told(tools.call("apply_markdown", call.put("markdown", markdown).toString()), mode);
    }

    /** One about a missing clause goes on the first paragraph. */
    static List<Entry> comment(Toolbox tools, List<Entry> findings, Mode mode) {
        List<Entry> lines = new ArrayList<>();
        for (Entry finding : findings) {
            lines.addAll(tools.library()
                    .locate(finding.spot().orElse(new Spot("", 0, true)))
                    .map(place -> told(
                            tools.call(
                                    "comment",
                                    at(place.range(), place)
                                            .put("action", "add")
                                            .put(
                                                    "text",
                                                    Strings.get(
                                                            "playbook.comment",
                                                            Phrase.of("verdict." + finding.was()),
                                                            finding.detail(),
                                                            finding.text()))
                                            .toString()),
                            mode))
                    .orElse(List.of(Entry.problem("citation.gone"))));
        }
        return lines;
    }

    /** A missing clause goes after the last numbered one, or else the last long paragraph. The rule is the user's own, so no comment gives it away. */
    static List<Entry> fix(Toolbox tools, Assistant.Request model, Entry finding, Mode mode) throws ModelException {
        if (finding.spot().isPresent()) {
            Optional<Library.Located> passage =
                    tools.library().locate(finding.spot().get());
            if (passage.isEmpty()) {
                return List.of(Entry.problem("citation.gone"));
            }
            String wording = bare(
                    model.ask(Playbook.fix(finding.detail(), passage.get().text(), false)),
                    passage.get().text());
            return tools.library()
                    .locate(finding.spot().get())
                    .map(place -> told(
                            tools.call(
                                    "apply_markdown",
                                    at(place.range(), place)
                                            .put("markdown", wording)
                                            .toString()),
                            mode))
                    .orElse(List.of(Entry.problem("citation.gone")));
        }
        Snapshot text = tools.library().text("", "").snapshot();
        List<Paragraph> body = text.paragraphsIn(text.body().range()).stream()
                .filter(it -> it.flow() == text.body().flow().number() && !Words.isBlank(it.text()))
                .toList();
        Optional<Paragraph> clause = body.stream()
                .filter(it -> it.role().kind() == Kind.NUMBERED && it.role().level() == 0)
                .reduce((earlier, later) -> later);
        String sample = clause.or(() -> body.stream()
                        .max(Comparator.comparingInt(it -> it.content().length())))
                .map(it -> Excerpt.opening(it.text(), MODEL_CLAUSE))
                .orElse("");
        String wording = bare(model.ask(Playbook.fix(finding.detail(), sample, true)), "");
        ObjectNode call =
                JsonNodeFactory.instance.objectNode().put("target", "end").put("markdown", wording);
        clause.or(() -> body.stream()
                        .filter(it -> it.content().length() >= SHORTEST_CLAUSE)
                        .reduce((earlier, later) -> later))
                .flatMap(it -> tools.library()
                        .locate(Spot.before(
                                clause.isPresent() ? text.outline().section(it).end() - 1 : it.end(), text)))
                .ifPresent(place -> call.put("markdown", (clause.isPresent() ? "1. " : "") + wording)
                        .setAll(at(place.range(), place).put("target", "after")));
        return told(tools.call("apply_markdown", call.toString()), mode);
    }

    private static ObjectNode at(Range range, Library.Located place) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("start", range.start())
                .put("end", range.end())
                .put("revision", place.revision());
    }

    /** Without the tags and the quotation marks that a model puts around it, and with no second full stop. */
    private static String bare(String answer, String old) {
        String wording = answer.replaceAll("</?passage>", "").strip().replaceFirst("(?s)^[\"“]([^\"“”]*)[\"”]$", "$1");
        return old.isEmpty() || old.endsWith(".") ? wording : wording.replaceFirst("\\.$", "");
    }

    private static List<Entry> told(ToolResult result, Mode mode) {
        return EffectText.of(result, mode).stream()
                .map(it -> result.failed() ? new Entry(Entry.Kind.PROBLEM, it.text()) : it)
                .toList();
    }
}

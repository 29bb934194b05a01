package org.deckle.chat.transcript;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.agent.Reply;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Protection;
import org.deckle.faults.Faults;
import org.deckle.llm.api.ErrorCode;
import org.deckle.text.Excerpt;
import org.deckle.text.Phrase;
import org.deckle.tools.call.Citation;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolResult;

/** Says in plain words what the tools did, and how a reply ended. */
public final class EffectText {
    private static final int LONGEST_QUOTE = 40;

    private EffectText() {}

    public static List<Entry> of(ToolResult result, Mode mode) {
        return result.failed() && !(result.effect() instanceof ToolEffect.RanJob)
                ? List.of(Entry.activity("activity.refused", refusal(result.code(), result.message(), mode)))
                : of(result.effect());
    }

    public static List<Entry> of(ToolEffect effect) {
        if (effect instanceof ToolEffect.Searched searched) {
            String search = Excerpt.opening(searched.search().replaceFirst("^#+ ", ""), LONGEST_QUOTE);
            return List.of(Entry.activity("activity.found", search, searched.matches()));
        }
        if (effect instanceof ToolEffect.Read read) {
            return List.of(Entry.activity(read.whole() ? "activity.read" : "activity.read_in", name(read.place())));
        }
        if (effect instanceof ToolEffect.ReadOutline) {
            return List.of(Entry.activity("activity.outline"));
        }
        if (effect instanceof ToolEffect.ReadSource source) {
            return List.of(Entry.activity("activity.read_source", source.name()));
        }
        if (effect instanceof ToolEffect.Looked) {
            return List.of(Entry.activity("activity.looked"));
        }
        if (effect instanceof ToolEffect.Settled settled) {
            return List.of(
                    Entry.activity(settled.accepted() ? "activity.accepted" : "activity.rejected", settled.changes()));
        }
        if (effect instanceof ToolEffect.Listed listed) {
            return List.of(Entry.activity(key(listed.subject()), listed.count()));
        }
        if (effect instanceof ToolEffect.Marked marked) {
            return Stream.of(
                            Entry.activity(key(marked.subject()), name(marked.place()))
                                    .at(marked.place().spot()),
                            new Entry(Entry.Kind.SAMPLE, Excerpt.opening(marked.detail(), 2 * LONGEST_QUOTE)),
                            marked.untracked()
                                    ? Entry.activity("activity.untracked")
                                    : new Entry(Entry.Kind.ACTIVITY, ""))
                    .filter(line -> !line.text().isEmpty())
                    .toList();
        }
        if (effect instanceof ToolEffect.Kept kept) {
            return List.of(Entry.activity("activity.unchanged", name(kept.place())));
        }
        return effect instanceof ToolEffect.Changed changed ? change(changed) : List.of();
    }

    /** A claim cannot be recognised in every language, so each reply that made no edit is said to have made none. */
    public static List<Entry> ending(Reply reply) {
        if (reply.cause().isPresent()) {
            return List.of(failure(reply.code(), reply.cause().get(), reply.edits()));
        }
        if (reply.incomplete()) {
            return List.of(failure("", Phrase.of("account.incomplete"), reply.edits()));
        }
        return reply.edits() == 0 ? List.of(Entry.activity("account.edits", 0)) : List.of();
    }

    /** A tool's own message is written for the model, with offsets and the names of arguments. */
    public static Phrase refusal(String code, String message, Mode mode) {
        return switch (code) {
            case "read_only" -> Phrase.of(mode == Mode.ASK ? "refusal.asking" : "refusal.read_only");
            case "protected", "generated", "stale_range", "unread", "no_selection", "too_large", "document_closed" ->
                Phrase.of("refusal." + code);
            case "unknown_style", "not_restored", "referenced", "needs_consent", "no_source" ->
                Phrase.of("refusal." + code);
            case "no_match", "no_section", "no_comment", "no_change" -> Phrase.of("refusal.not_found");
            case "several_matches", "several_sections", "ambiguous_range" -> Phrase.of("refusal.ambiguous");
            case "unsupported" -> Phrase.of("refusal.unsupported", message);
            case "writer_failed", "internal_error" -> Phrase.of("refusal.failed");
            default -> Phrase.of("refusal.faulty");
        };
    }

    public static List<Entry> of(List<Citation> citations) {
        List<Entry> lines = new ArrayList<>();
        citations.stream()
                .filter(it -> it.range().isPresent())
                // Ctrl and a digit count those in the document.
                .sorted(Comparator.comparing(it -> !it.source().isEmpty()))
                .forEach(it -> lines.add(new Entry(Entry.Kind.CITATION, it.text(), Integer.toString(lines.size() + 1))
                        .about(it.source())));
        citations.stream()
                .filter(it -> it.range().isEmpty())
                .forEach(it ->
                        lines.add(Entry.activity("citation.absent", Excerpt.opening(it.text(), 2 * LONGEST_QUOTE))));
        return lines;
    }

    private static String key(ToolEffect.Subject subject) {
        return "activity." + subject.name().toLowerCase(Locale.ROOT);
    }

    private static Entry failure(String code, Phrase cause, int edits) {
        return new Entry(
                code.equals(ErrorCode.STOPPED.key()) ? Entry.Kind.ACTIVITY : Entry.Kind.PROBLEM,
                Strings.get(cause) + " " + Strings.get("account.edits", edits));
    }

    private static List<Entry> change(ToolEffect.Changed changed) {
        List<Entry> lines = new ArrayList<>();
        lines.add(Entry.activity("activity.changed", name(changed.place()), changed.words())
                .at(changed.place().spot()));
        changed.samples().forEach(sample -> lines.add(new Entry(Entry.Kind.SAMPLE, sample.after(), sample.before())));
        if (changed.barred() != Protection.NONE) {
            lines.add(Entry.activity(
                    "activity.partly",
                    Phrase.of(
                            switch (changed.barred()) {
                                case GENERATED -> "refusal.generated";
                                case LABEL -> "refusal.label";
                                case PROTECTED, CONTESTED, NONE -> "refusal.protected";
                            })));
        }
        if (changed.untracked()) {
            lines.add(Entry.activity("activity.untracked"));
        }
        return lines;
    }

    private static Phrase name(ToolEffect.Place place) {
        return Phrase.of(
                "place." + place.kind().name().toLowerCase(Locale.ROOT), Excerpt.opening(place.title(), LONGEST_QUOTE));
    }

    /** For a refusal outside a tool call. Its cause goes to the log. */
    public static Phrase refused(Refusal refusal) {
        Optional.ofNullable(refusal.getCause()).ifPresent(Faults::log);
        return Phrase.of(
                "activity.refused", refusal(refusal.code().key(), String.valueOf(refusal.getMessage()), Mode.EDIT));
    }
}

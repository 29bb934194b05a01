package org.deckle.tools.builtin;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.input.ForgottenBackslashes;
import org.deckle.text.Excerpt;
import org.deckle.text.Folding;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Schema;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.locate.Locator;
import org.deckle.tools.locate.WriteTargets;
import org.deckle.tools.session.Session;

/** The tool {@code comment}. */
public final class CommentTool implements Tool {
    private static final List<String> ACTIONS = List.of("list", "add", "reply", "resolve");
    private static final int LONGEST = 20_000;
    private static final int MOST_AT_ONCE = 200;

    @Override
    public ToolSpec spec() {
        return Locator.schema(new Schema()
                        .withChoice("action", ACTIONS)
                        .with("text", "string", "Plain text")
                        .with("id", "string", "From list"))
                .requiring("action")
                .spec(
                        "comment",
                        "List margin comments; add one on a search, section or range; reply to or resolve one.");
    }

    @Override
    public List<String> unlisted() {
        return Locator.argumentsAnd("comment", "markdown", "source");
    }

    @Override
    public List<String> idle(Arguments arguments) {
        return switch (action(arguments)) {
            case "list" -> UnusedArguments.among(arguments, "search", "target", "id", "text");
            case "add" -> UnusedArguments.among(arguments, "id");
            default -> UnusedArguments.among(arguments, "search", "target", "section", "start", "end");
        };
    }

    @Override
    public boolean servesAsking() {
        return true;
    }

    @Override
    public boolean writes(Arguments arguments) {
        return !action(arguments).equals("list");
    }

    @Override
    public ObjectNode run(Session session, Arguments arguments, ToolSettings settings) {
        String action = action(arguments);
        if (action.equals("list")) {
            return list(session, arguments, settings);
        }
        session.document().requireWritable();
        return action.equals("add") ? add(session, arguments, settings) : answer(action, session, arguments, settings);
    }

    private static String action(Arguments arguments) {
        return arguments
                .choice("action", ACTIONS)
                .orElseGet(() -> words(arguments).isEmpty()
                        ? "list"
                        : arguments.given("id").isPresent() ? "reply" : "add");
    }

    private static Optional<String> words(Arguments arguments) {
        return arguments.given("text").or(() -> arguments.given("comment")).or(() -> arguments.given("markdown"));
    }

    private static String text(Arguments arguments) {
        return cleaned(words(arguments).orElse(""));
    }

    /** The words of a comment, as Writer can hold them. */
    public static String cleaned(String sent) {
        String text = ForgottenBackslashes.lineEnds(sent, List.of())
                .replaceAll("\\R", "\n")
                .replaceAll("[\\p{Cc}\\p{Cs}\\uFFF9-\\uFFFF&&[^\\n\\t]]", "")
                .strip();
        if (text.isEmpty()) {
            throw Arguments.bad("\"text\" is missing. Put the words of the comment in it.");
        }
        if (text.length() > LONGEST) {
            throw new Refusal(Refusal.Code.TOO_LARGE, "A comment can have " + LONGEST + " characters. Shorten it.");
        }
        return text;
    }

    private static ObjectNode list(Session session, Arguments arguments, ToolSettings settings) {
        var rows = new ListResults(session, settings);
        Predicate<Optional<Range>> wanted = ListResults.wanted(session, arguments, settings);
        List<ObjectNode> threads = session.document().comments().stream()
                .filter(it -> wanted.test(it.range()))
                .sorted(Comparator.comparingInt(
                        it -> it.range().map(Range::start).orElse(Integer.MAX_VALUE)))
                .map(comment -> {
                    ObjectNode row = row(comment, session, rows).put("resolved", comment.resolved());
                    comment.range()
                            .ifPresent(range -> row.put(
                                    "passage", rows.shortened(session.snapshot().text(range))));
                    rows.place(comment.range(), row);
                    row.putArray("replies")
                            .addAll(comment.replies().stream()
                                    .map(reply -> row(reply, session, rows))
                                    .toList());
                    return row;
                })
                .toList();
        session.report(new ToolEffect.Listed(ToolEffect.Subject.COMMENTS, threads.size()));
        return ListResults.listed("comments", threads, session, settings.resultBudget());
    }

    private static ObjectNode row(Comment comment, Session session, ListResults rows) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("id", session.ids().ofComment(comment.key()))
                .put("author", comment.author())
                .put("date", comment.date())
                .put("text", comment.range().isPresent() ? rows.shortened(comment.text()) : "");
    }

    private static ObjectNode add(Session session, Arguments arguments, ToolSettings settings) {
        String text = text(arguments);
        Snapshot snapshot = session.snapshot();
        var targets = new WriteTargets(session, arguments, settings, "");
        List<Range> ranges = Locator.ranges(targets, session).stream()
                .map(range -> anchor(snapshot, range, targets.name()))
                .toList();
        if (ranges.size() > MOST_AT_ONCE) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    "One call can add " + MOST_AT_ONCE + " comments. Add \"section\" to narrow the search.");
        }
        ranges.forEach(range -> requireFree(snapshot, range));
        List<Comment> before = session.document().comments();
        // Small models repeat their calls.
        List<Edit> edits = ranges.stream()
                .filter(range -> everyOne(before)
                        .noneMatch(it -> isOwn(it, text, settings)
                                && it.range()
                                        .filter(own -> own.end() == range.end())
                                        .isPresent()))
                .<Edit>map(range -> new Edit.AddComment(range, text))
                .toList();
        ObjectNode result = write(edits, ranges.get(0), ToolEffect.Subject.COMMENT, text, session, settings);
        targets.notes().forEach(result.withArrayProperty("notes")::add);
        everyOne(edits.isEmpty() ? before : session.document().comments())
                .filter(it -> isOwn(it, text, settings)
                        && it.range()
                                .filter(own -> own.end() == ranges.get(0).end())
                                .isPresent())
                .findFirst()
                .ifPresent(added -> result.put("id", session.ids().ofComment(added.key())));
        return result;
    }

    /** Within one cell or story. A comment on a section is put on its heading, and none ends in a paragraph end. */
    private static Range anchor(Snapshot snapshot, Range range, String target) {
        List<Paragraph> paragraphs = snapshot.paragraphsIn(range);
        Paragraph first = paragraphs.get(0);
        Paragraph last = target.equals("section") || target.equals("full")
                ? first
                : paragraphs.stream()
                        .takeWhile(it -> it.flow() == first.flow())
                        .reduce(first, (earlier, later) -> later);
        return range.within(new Range(first.start(), last.end()));
    }

    private static ObjectNode answer(String action, Session session, Arguments arguments, ToolSettings settings) {
        String id = arguments
                .given("id")
                .map(it -> it.strip().toLowerCase(Locale.ROOT).replaceFirst("^(?=\\d)", "c"))
                .orElseThrow(() -> Arguments.bad("\"id\" is missing. Take it from the action \"list\"."));
        Comment thread = session.document().comments().stream()
                .filter(it ->
                        everyOne(List.of(it)).anyMatch(member -> session.ids().isComment(id, member.key())))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        Refusal.Code.NO_COMMENT,
                        "There is no comment " + Excerpt.opening(id, 20)
                                + ", or it has been edited. Use the action \"list\" for the current ids."));
        Range range = thread.range().orElse(Range.at(0));
        List<Edit> edits = new ArrayList<>();
        String text = action.equals("reply") || words(arguments).isPresent() ? text(arguments) : "";
        if (!text.isEmpty() && thread.replies().stream().noneMatch(it -> isOwn(it, text, settings))) {
            thread.range().ifPresent(it -> requireFree(session.snapshot(), Range.at(it.end())));
            edits.add(new Edit.AddReply(thread, text));
        }
        if (action.equals("resolve")
                && (!edits.isEmpty() || everyOne(List.of(thread)).anyMatch(it -> !it.resolved()))) {
            edits.add(new Edit.ResolveThread(thread));
        }
        ToolEffect.Subject subject = action.equals("reply") ? ToolEffect.Subject.REPLY : ToolEffect.Subject.RESOLVED;
        return write(edits, range, subject, text, session, settings)
                .put("replacements", Math.min(1, edits.size()))
                .put("id", id);
    }

    private static ObjectNode write(
            List<Edit> edits,
            Range range,
            ToolEffect.Subject subject,
            String text,
            Session session,
            ToolSettings settings) {
        ToolEffect.Place place = ToolEffects.place(session, range);
        Set<String> notes = new LinkedHashSet<>();
        if (!edits.isEmpty()) {
            notes.addAll(CheckedWrite.write(session.document(), session.snapshot(), edits, settings.tracking())
                    .notes());
            session.catchUpWithOwn();
        }
        session.report(
                edits.isEmpty()
                        ? new ToolEffect.Kept(place)
                        : new ToolEffect.Marked(subject, place, text, !notes.isEmpty()));
        return WriteResults.result(edits.isEmpty() ? "unchanged" : "ok", edits.size(), range, notes, session);
    }

    private static void requireFree(Snapshot snapshot, Range range) {
        Stream.of(range.start(), range.end())
                .map(offset -> snapshot.paragraphAt(offset).lock())
                .filter(lock -> lock != Protection.NONE)
                .findFirst()
                .ifPresent(lock -> {
                    throw WriteResults.barred(lock, List.of());
                });
    }

    private static Stream<Comment> everyOne(List<Comment> threads) {
        return threads.stream().flatMap(first -> Stream.concat(Stream.of(first), first.replies().stream()));
    }

    private static boolean isOwn(Comment comment, String text, ToolSettings settings) {
        return comment.author().equals(settings.author())
                && Folding.name(comment.text()).equals(Folding.name(text));
    }
}

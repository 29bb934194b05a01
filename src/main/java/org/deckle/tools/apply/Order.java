package org.deckle.tools.apply;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Footprint;
import org.deckle.document.snapshot.Range;
import org.deckle.text.TagSyntax;
import org.deckle.tools.builtin.CommentTool;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.locate.Elsewhere;
import org.deckle.tools.locate.Target;
import org.deckle.tools.locate.WriteTargets;
import org.deckle.tools.objects.NewObjects;
import org.deckle.tools.objects.PageParts;
import org.deckle.tools.session.Session;

/**
 * One of the edits of a call, with its places found and its Markdown read.
 *
 * @param number its place among "edits", from 1; 0 if the call has only the one
 * @param range the first place that it names
 * @param further what it asks for that replaces no words
 * @param ofPages the ids that go from a header or a footer that it replaces
 * @param isVouchedFor whether its text is known to the model from the call itself
 * @param reason for a comment, or empty
 */
record Order(
        int number,
        Range range,
        List<Target> targets,
        List<Edit> further,
        Set<String> remove,
        Map<Range, Set<String>> ofPages,
        boolean isExact,
        boolean isVouchedFor,
        boolean unlinks,
        String reason) {
    static Order of(
            int number,
            Arguments arguments,
            Session session,
            ToolSettings settings,
            NewObjects objects,
            Set<String> notes) {
        String markdown = arguments
                .text("markdown")
                .orElseThrow(
                        () -> Arguments.bad("\"markdown\" is missing. Put the new text in it; an empty one deletes."));
        ReadGuards.refuseEarlierIds(markdown, session.earlier());
        String reason = arguments
                .given("reason")
                .filter(it -> !it.isBlank())
                .map(CommentTool::cleaned)
                .orElse("");
        if (TagSyntax.isOnlyObjects(markdown)
                && !arguments.hasOffsets()
                && Stream.of("target", "search", "section").allMatch(arguments::isEmpty)) {
            List<Edit> fills = FieldFills.anywhere(markdown, session);
            return new Order(
                    number,
                    fills.isEmpty()
                            ? Range.at(0)
                            : Footprint.of(session.snapshot(), fills.get(0)).range(),
                    List.of(),
                    fills,
                    Set.of(),
                    Map.of(),
                    false,
                    true,
                    false,
                    reason);
        }
        var found = new WriteTargets(session, arguments, settings, markdown);
        List<Target> targets = found.find();
        notes.addAll(found.notes());
        if (!found.name().equals("search")) {
            ReadGuards.requireRead(session, targets.get(0), found.name(), notes);
        } else if (arguments.flag("all_matches", false)) {
            Elsewhere.of(session, arguments.given("search").orElseThrow())
                    .note()
                    .ifPresent(notes::add);
        }
        List<PageParts> parts = targets.stream()
                .map(target ->
                        PageParts.of(target.with(objects.resolved(target.draft(), target.range())), session, notes))
                .toList();
        Map<Range, Set<String>> ofPages = new HashMap<>();
        parts.forEach(part -> ofPages.putAll(part.removed()));
        return new Order(
                number,
                targets.get(0).range(),
                parts.stream().flatMap(it -> it.targets().stream()).distinct().toList(),
                parts.stream().flatMap(it -> it.edits().stream()).distinct().toList(),
                removed(arguments, found, markdown, session, notes),
                ofPages,
                found.isExact(),
                found.isVouchedFor(),
                arguments.flag("unlink", false),
                reason);
    }

    /** What "remove" names, and the notes whose markers are in a search for text to delete. */
    private static Set<String> removed(
            Arguments arguments, WriteTargets found, String markdown, Session session, Set<String> notes) {
        Set<String> removed = new LinkedHashSet<>(arguments.ids("remove"));
        if (markdown.isBlank() && found.name().equals("search") && !arguments.flag("all_matches", false)) {
            for (TagSyntax.NumberedId named :
                    TagSyntax.numberedIds(arguments.given("search").orElseThrow())) {
                String id = TagSyntax.noteId(named.number());
                if (named.ofNote() && session.ids().key(id).isPresent() && removed.add(id)) {
                    notes.add(TagSyntax.written(id) + " was deleted with its words.");
                }
            }
        }
        return removed;
    }

    /** Refuses edits that share text, since the second was written without the first in mind. */
    static void requireApart(List<Order> orders) {
        List<Map.Entry<Range, Order>> places = orders.stream()
                .flatMap(order -> order.targets.stream().map(it -> Map.entry(it.range(), order)))
                .sorted(Map.Entry.comparingByKey(
                        Comparator.comparingInt(Range::start).thenComparingInt(Range::end)))
                .toList();
        for (int i = 1; i < places.size(); i++) {
            Map.Entry<Range, Order> earlier = places.get(i - 1);
            Map.Entry<Range, Order> later = places.get(i);
            if (earlier.getValue().number != later.getValue().number
                    && earlier.getKey().overlaps(later.getKey())) {
                throw Arguments.bad("Edits " + earlier.getValue().number + " and " + later.getValue().number
                        + " are about the same text, so none was made. Make one edit of the two.");
            }
        }
    }

    Set<String> removedAt(Range place) {
        return ofPages.getOrDefault(place, remove);
    }

    /** Does some work for it. A refusal says which of the edits it is about. */
    void naming(Runnable work) {
        try {
            work.run();
        } catch (Refusal refusal) {
            throw number == 0 || refusal.isOvertaken() ? refusal : refused(Map.of(number, refusal));
        }
    }

    /** All the faults at once, so that one more call is enough. The code and the details are those of the first. */
    static Refusal refused(Map<Integer, Refusal> faults) {
        Refusal first = faults.values().iterator().next();
        Map<String, Object> details = new HashMap<>(first.details());
        details.put("failed", List.copyOf(faults.keySet()));
        return new Refusal(
                first.code(),
                "None of the edits was made. "
                        + faults.entrySet().stream()
                                .collect(Collectors.groupingBy(
                                        it -> String.valueOf(it.getValue().getMessage()),
                                        LinkedHashMap::new,
                                        Collectors.mapping(it -> it.getKey().toString(), Collectors.joining(", "))))
                                .entrySet()
                                .stream()
                                .map(it -> "Edit " + it.getValue() + ": " + it.getKey())
                                .collect(Collectors.joining(" ")),
                details);
    }
}

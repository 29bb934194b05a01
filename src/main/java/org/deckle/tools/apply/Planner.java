package org.deckle.tools.apply;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.document.Document;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.diff.Difference;
import org.deckle.markdown.diff.EditPlan;
import org.deckle.markdown.diff.PlannedWrite;
import org.deckle.markdown.diff.Request;
import org.deckle.markdown.input.ObjectChanges;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.RepeatedNumbers;
import org.deckle.markdown.input.RequestIntents;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.markdown.input.ShownObjects;
import org.deckle.markdown.view.Extent;
import org.deckle.markdown.view.Ids;
import org.deckle.markdown.view.Viewer;
import org.deckle.text.Excerpt;
import org.deckle.text.Words;
import org.deckle.tools.locate.LinkedPlaces;
import org.deckle.tools.locate.ShownAddresses;
import org.deckle.tools.locate.Target;
import org.deckle.tools.session.Session;

/** Plans the places of one call, in reading order. It only reads. */
final class Planner {
    private final Session session;
    private final Viewer viewer;
    private final Predicate<Paragraph> mustRetype;
    private final Map<Target, PlannedWrite> plans = new LinkedHashMap<>();
    private final Map<Target, Order> orders = new HashMap<>();
    private final Map<Edit, Order> further = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    /** @param unlinked the cross-references that are to become plain words, by their keys */
    Planner(Session session, List<Order> all, Map<Long, InlineObject> unlinked, Document.Tracking tracking) {
        this.session = session;
        this.viewer = session.viewer();
        this.mustRetype = paragraph -> session.document().mustRetype(paragraph, tracking);
        List<Map.Entry<Target, Order>> places = all.stream()
                .flatMap(order -> order.targets().stream().map(it -> Map.entry(it, order)))
                .collect(Collectors.toCollection(ArrayList::new));
        if (all.size() > 1) {
            places.sort(Map.Entry.comparingByKey(Comparator.comparingInt(
                            (Target it) -> it.range().start())
                    .thenComparingInt(it -> it.range().end())
                    .thenComparing(it -> !(it instanceof Target.Beside beside) || beside.before())));
        }
        all.forEach(order -> order.further().forEach(edit -> further.put(edit, order)));
        List<Target> targets = places.stream().map(Map.Entry::getKey).toList();
        for (int i = 0; i < places.size(); i++) {
            Order order = places.get(i).getValue();
            boolean wholeWords = hasWordsToItself(targets, i, session.snapshot());
            Target target = targets.get(i);
            order.naming(() -> add(target, order, wholeWords, unlinked));
        }
    }

    Map<Target, PlannedWrite> plans() {
        return plans;
    }

    Order orderOf(Target target) {
        return Objects.requireNonNull(orders.get(target));
    }

    /** The edits that replace no words, as a new footer or a filled field. */
    Map<Edit, Order> further() {
        return further;
    }

    Set<String> notes() {
        return notes;
    }

    private void add(Target place, Order order, boolean wholeWords, Map<Long, InlineObject> unlinked) {
        if (place instanceof Target.Text) {
            session.readAhead(place.range());
        }
        Target target = place.with(new LinkedPlaces(session)
                .resolved(new ShownAddresses(session).followed(place.draft(), place.range()), place.range()));
        target = withAutomaticNumbers(target);
        Set<String> going = new HashSet<>(order.removedAt(target.range()));
        if (target instanceof Target.Text text) {
            FieldFills fills = FieldFills.in(text, session, viewer, going);
            fills.edits().forEach(edit -> further.put(edit, order));
            if (fills.rest().isEmpty()) {
                return;
            }
            going.addAll(fills.replaced());
            ParsedMarkdown draft = Unlinking.spelledOut(fills.rest().get(), unlinked, viewer, text.range(), going);
            var shown = ShownObjects.in(draft, viewer, target.range(), going);
            going.addAll(namedAndLeftOut(text, shown, notes));
            target = target.with(shown.draft());
            ObjectChanges.in(target.draft(), viewer, target.range()).forEach(edit -> further.put(edit, order));
        }
        PlannedWrite plan =
                plan(viewer, target, request(target, session.ids(), going, order.isExact(), wholeWords, mustRetype));
        notes.addAll(plan.plan().notes());
        plans.put(target, plan);
        orders.put(target, order);
    }

    private Target withAutomaticNumbers(Target target) {
        Snapshot snapshot = session.snapshot();
        if (target instanceof Target.Beside beside) {
            var numbered = RepeatedNumbers.in(beside.draft(), viewer, snapshot.flowOf(beside.node()), beside.range());
            return new Target.Beside(
                    beside.node(),
                    beside.before(),
                    numbered.draft(),
                    numbered.clause().or(beside::clause));
        }
        Range range = target.range();
        Paragraph first = snapshot.paragraphAt(range.start());
        boolean wholeParagraphs = !range.isEmpty()
                && range.start() == first.start()
                && range.end() >= snapshot.paragraphAt(range.end() - 1).end();
        return wholeParagraphs
                ? target.with(RepeatedNumbers.in(target.draft(), viewer, snapshot.flowOf(first), range)
                        .draft())
                : target;
    }

    /** A search names objects by their text. New words for one field and nothing else are meant as its result, which is refused. */
    private static Set<String> namedAndLeftOut(Target.Text target, ShownObjects shown, Set<String> notes) {
        if (target.paragraphEdges()
                || (!target.draft().isEmpty()
                        && shown.leftOut().values().stream()
                                .anyMatch(it -> it.length() == target.range().length()))) {
            return Set.of();
        }
        shown.leftOut()
                .values()
                .forEach(object -> notes.add("The " + object.type().name().toLowerCase(Locale.ROOT) + " that showed \""
                        + Excerpt.opening(object.shown(), 40) + "\" was removed, since the new text lacks it."));
        return shown.leftOut().keySet();
    }

    private static PlannedWrite plan(Viewer viewer, Target target, Request request) {
        var intents = new RequestIntents(viewer, target.draft(), request.remove());
        if (target instanceof Target.Beside beside) {
            return new PlannedWrite(
                    Difference.addition(viewer, target.draft(), request, beside.node(), beside.before()),
                    intents.ofAddition(beside.node(), beside.before()));
        }
        EditPlan plan = Difference.plan(viewer, target.draft(), request);
        return new PlannedWrite(
                plan, plan.edits().isEmpty() ? List.of() : intents.ofRange(request.extent(), request.seen()));
    }

    private static Request request(
            Target target,
            Ids ids,
            Set<String> remove,
            boolean exact,
            boolean wholeWords,
            Predicate<Paragraph> mustRetype) {
        if (target instanceof Target.Text text) {
            Extent extent = new Extent(
                    text.range(),
                    text.paragraphEdges(),
                    text.draft().objects(ids, remove),
                    text.draft().isEmpty());
            return new Request(extent, text.seen(), remove, exact, wholeWords, mustRetype, false, Optional.empty());
        }
        return new Request(
                Extent.of(target.range()),
                paragraph -> ShownFormatting.NOTHING,
                remove,
                false,
                false,
                mustRetype,
                false,
                ((Target.Beside) target).clause());
    }

    /** Two matches in one word cannot each be widened to the word. */
    private static boolean hasWordsToItself(List<Target> targets, int index, Snapshot snapshot) {
        return IntStream.of(index - 1, index)
                .filter(i -> i >= 0 && i + 1 < targets.size())
                .filter(i -> targets.get(i).range().end()
                        <= targets.get(i + 1).range().start())
                .mapToObj(i -> targets.get(i).range().gapTo(targets.get(i + 1).range()))
                .allMatch(gap ->
                        gap.length() > 100 || snapshot.text(gap).codePoints().anyMatch(Words::isSpace));
    }
}

package org.deckle.tools.builtin;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.deckle.document.Document;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.diff.Difference;
import org.deckle.markdown.diff.EditPlan;
import org.deckle.markdown.diff.PlannedWrite;
import org.deckle.markdown.diff.Request;
import org.deckle.markdown.input.ObjectChanges;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.RequestIntents;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.markdown.input.ShownObjects;
import org.deckle.markdown.view.Extent;
import org.deckle.markdown.view.Ids;
import org.deckle.markdown.view.Viewer;
import org.deckle.text.Coverage;
import org.deckle.text.Excerpt;
import org.deckle.text.TagSyntax;
import org.deckle.text.Words;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Schema;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.locate.LinkedPlaces;
import org.deckle.tools.locate.RangeResolver;
import org.deckle.tools.locate.ShownAddresses;
import org.deckle.tools.locate.Target;
import org.deckle.tools.locate.WriteTargets;
import org.deckle.tools.objects.NewObjects;
import org.deckle.tools.objects.PageParts;
import org.deckle.tools.session.Checkpoint;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;
import org.deckle.tools.session.WriteMapping;

/** The tool {@code apply_markdown}. */
public final class ApplyMarkdown implements Tool {

    @Override
    public ToolSpec spec() {
        return new Schema()
                .with("markdown", "string", "The new text; empty deletes")
                .withChoice("target", WriteTargets.NAMES)
                .with(
                        "section",
                        "string",
                        "A heading's text or number. Markdown without the heading replaces only the body")
                .with("start", "integer", "Equal to end inserts")
                .with("end", "integer", "")
                .with("search", "string", "The text to replace")
                .with("all_matches", "boolean", "")
                .with("case_sensitive", "boolean", "")
                .with("whole_words", "boolean", "False also replaces inside words")
                .with("remove", "array", "Ids of tags to delete, such as o2")
                .with("revision", "integer", "From the result that gave start and end")
                .requiring("markdown")
                .spec(
                        "apply_markdown",
                        "Replace the target with Markdown; only what differs changes. beginning, end, and before or after a section or search add paragraphs.");
    }

    @Override
    public boolean servesAsking() {
        return false;
    }

    @Override
    public boolean writes(Arguments arguments) {
        return true;
    }

    @Override
    public ObjectNode run(Session session, Arguments arguments, ToolSettings settings) {
        session.document().requireWritable();
        String markdown = arguments
                .text("markdown")
                .orElseThrow(
                        () -> Arguments.bad("\"markdown\" is missing. Put the new text in it; an empty one deletes."));
        refuseEarlierIds(markdown, session.earlier());
        RangeResolver places = new RangeResolver(session, settings);
        WriteTargets found = new WriteTargets(session, arguments, settings, markdown);
        List<Target> targets = found.find();
        Set<String> notes = new LinkedHashSet<>(found.notes());
        if (!found.name().equals("search")) {
            requireRead(session, targets.get(0), found.name(), notes);
        }
        Set<String> remove = arguments.ids("remove");
        Range asked = targets.get(0).range();
        var objects = new NewObjects(session, notes);
        List<PageParts> parts = targets.stream()
                .map(target ->
                        PageParts.of(target.with(objects.resolved(target.draft(), target.range())), session, notes))
                .toList();
        targets = parts.stream().flatMap(it -> it.targets().stream()).distinct().toList();
        Set<Edit> further = new LinkedHashSet<>();
        Map<Range, Set<String>> ofPages = new HashMap<>();
        for (PageParts part : parts) {
            further.addAll(part.edits());
            ofPages.putAll(part.removed());
        }
        Viewer viewer = session.viewer();
        Document.Tracking tracking = settings.tracking();
        Predicate<Paragraph> mustRetype = paragraph -> session.document().mustRetype(paragraph, tracking);
        Map<Target, PlannedWrite> planned = new LinkedHashMap<>();
        var addresses = new ShownAddresses(session);
        var links = new LinkedPlaces(session);
        for (int i = 0; i < targets.size(); i++) {
            Target target = targets.get(i);
            if (target instanceof Target.Text) {
                session.readAhead(target.range());
            }
            target = target.with(links.resolved(addresses.followed(target.draft(), target.range()), target.range()));
            Set<String> going = new HashSet<>(ofPages.getOrDefault(target.range(), remove));
            if (target instanceof Target.Text text) {
                var shown = ShownObjects.in(target.draft(), viewer, target.range(), remove);
                going.addAll(namedAndLeftOut(text, shown, notes));
                target = target.with(shown.draft());
                further.addAll(ObjectChanges.in(target.draft(), viewer, target.range()));
            }
            Request request = request(
                    target,
                    session.ids(),
                    going,
                    found.isExact(),
                    hasWordsToItself(targets, i, session.snapshot()),
                    mustRetype);
            PlannedWrite plan = plan(viewer, target, request);
            notes.addAll(plan.plan().notes());
            planned.put(target, plan);
        }
        var write = new CheckedWrite<>(session.document(), session.snapshot(), planned);
        if (write.keptALabel()) {
            notes.add(KeptLabels.NOTE.inEnglish());
        }
        Protection barred = write.barred();
        Map<Target, List<Edit>> plans = write.edits();
        further.forEach(write::add);
        if (plans.isEmpty() && !further.isEmpty()) {
            return writeAlone(session, write, asked, notes, tracking);
        }
        if (plans.isEmpty()) {
            if (barred != Protection.NONE) {
                throw WriteResults.barred(barred, List.copyOf(notes));
            }
            session.report(new ToolEffect.Kept(ToolEffects.place(session, asked)));
            return WriteResults.result("unchanged", 0, asked, notes, session);
        }
        notes.remove(ParsedMarkdown.SIGNS_KEPT);
        requireCurrent(session, places, plans, found.isVouchedFor());
        requireNotesRead(session, plans);
        Map<Range, List<Edit>> edits = new LinkedHashMap<>();
        plans.forEach((target, own) -> edits.put(target.range(), own));
        Target first = plans.keySet().iterator().next();
        boolean known =
                first.range().isEmpty() || session.readCoverage().shown().contains(first.range());
        Snapshot before = session.snapshot();
        TranslatedWords.languages(before, write.allEdits(), session.document().linguistics())
                .forEach(write::add);
        Document.Receipt receipt = write.write(tracking);
        notes.addAll(receipt.notes());
        session.report(ToolEffects.changed(session, write.allEdits(), barred, receipt.untracked()));
        session.formatted().forEach(it -> session.shownMarks().beforeWriting(it, session.formatting(it)));
        WriteMapping outcome = new WriteMapping(before, session.document().written(), edits);
        Range written = outcome.rangeOf(first.range());
        if (further.isEmpty() && !markdown.contains("<contents")) {
            WriteResults.staleContents(before, outcome.after()).ifPresent(notes::add);
        }
        session.advance(outcome.after(), outcome.changes(), Map.of(first.range(), written));
        first.draft().rememberSpans(session.ids());
        session.learn(readCoverage -> known ? readCoverage.afterShowing(List.of(written)) : readCoverage);
        return WriteResults.result("ok", plans.size(), written, notes, session);
    }

    /** For edits that replace no words, as a new footer or a changed formula. */
    private static ObjectNode writeAlone(
            Session session, CheckedWrite<Target> write, Range range, Set<String> notes, Document.Tracking tracking) {
        ToolEffect.Place place = ToolEffects.place(session, range);
        Document.Receipt receipt = write.write(tracking);
        notes.addAll(receipt.notes());
        int revision = session.revisions().current();
        session.catchUpWithOwn();
        session.report(new ToolEffect.Changed(place, 0, List.of(), Protection.NONE, receipt.untracked()));
        return WriteResults.result(
                "ok", 1, session.revisions().follow(range, revision).range(), notes, session);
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

    private static void requireRead(Session session, Target target, String name, Set<String> notes) {
        List<Range> unread = target.range().isEmpty()
                ? List.of()
                : session.readCoverage().omitted().within(target.range());
        if (unread.isEmpty()) {
            return;
        }
        if (target.draft().isEmpty() && (name.equals("section") || name.equals("range"))) {
            notes.add("The deleted text included "
                    + unread.stream().mapToInt(Range::length).sum() + " characters that you had not read.");
            return;
        }
        throw unread(session, unread.get(0));
    }

    /** A note is edited with the passage that cites it, though it lies outside that range. */
    private static void requireNotesRead(Session session, Map<Target, List<Edit>> plans) {
        Coverage omitted = session.readCoverage().omitted();
        if (omitted.ranges().isEmpty()) {
            return;
        }
        plans.forEach((target, edits) -> edits.stream()
                .map(edit -> edit.story(session.snapshot()))
                .filter(story -> story.type() == Story.Type.NOTE
                        && !story.range().overlaps(target.range())
                        && !story.range().contains(target.range()))
                .flatMap(note -> omitted.within(note.range()).stream())
                .findFirst()
                .ifPresent(first -> {
                    throw unread(session, first);
                }));
    }

    private static void refuseEarlierIds(String markdown, Checkpoint earlier) {
        TagSyntax.numberedIds(markdown).stream()
                .filter(id -> id.number() <= (id.ofNote() ? earlier.notes() : earlier.tags()))
                .findFirst()
                .ifPresent(id -> {
                    throw new Refusal(
                            Refusal.Code.STALE_RANGE,
                            "The ids in the Markdown are not from this opening of the document. Read the text again for "
                                    + "the current ones, and label a new footnote [^new].");
                });
    }

    private static Refusal unread(Session session, Range first) {
        session.issued().add(first, IssuedRanges.Source.OTHER);
        return new Refusal(
                Refusal.Code.UNREAD,
                "This would overwrite text that was omitted from what you read, or has since been cut from the conversation. Read start "
                        + first.start()
                        + " to end " + first.end()
                        + " with get_markdown first, or write only to the parts that you have read.",
                Map.of(
                        "omitted",
                        Map.of("start", first.start(), "end", first.end()),
                        "revision",
                        session.revisions().current()));
    }

    /** A section's name, unlike offsets, says nothing of when it was read, and nor does the text of a note. */
    private static void requireCurrent(
            Session session, RangeResolver places, Map<Target, List<Edit>> plans, boolean vouchedFor) {
        Coverage typed = session.readCoverage().typed();
        Snapshot snapshot = session.snapshot();
        plans.forEach((target, edits) -> {
            Range range = target.range();
            boolean inRange =
                    !vouchedFor && !range.isEmpty() && !typed.within(range).isEmpty();
            Story own = snapshot.storyAt(range.start());
            if (inRange
                    || (!typed.ranges().isEmpty()
                            && edits.stream()
                                    .map(edit -> edit.story(snapshot))
                                    .anyMatch(story -> story.key() != own.key()
                                            && story.type() == Story.Type.NOTE
                                            && !typed.within(story.range()).isEmpty()))) {
                throw places.stale(range);
            }
        });
    }
}

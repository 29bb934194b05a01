package org.deckle.tools.apply;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.EditContent;
import org.deckle.document.edit.Footprint;
import org.deckle.document.edit.Splice;
import org.deckle.document.format.Referent;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.view.Extent;
import org.deckle.markdown.view.Viewer;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.locate.SearchResolver;
import org.deckle.tools.locate.Target;
import org.deckle.tools.session.Session;

/** The cross-references that would lose their targets to some edits. */
final class Unlinking {
    private static final int MOST_LISTED = 10;

    private final Session session;
    private final Map<Range, InlineObject> orphans = new LinkedHashMap<>();

    Unlinking(Session session, List<Edit> edits) {
        this.session = session;
        Snapshot snapshot = session.snapshot();
        List<Splice> cuts = edits.stream()
                .map(edit -> Splice.of(snapshot, edit))
                .filter(it -> !it.range().isEmpty())
                .toList();
        List<Range> moved = edits.stream()
                .flatMap(edit -> EditContent.of(edit).moved())
                .map(it -> {
                    Paragraph paragraph = snapshot.paragraphs().get(it.paragraph());
                    return it.to() - it.from() == paragraph.content().atomCount() || it.isMarksAlone()
                            ? paragraph.range()
                            : paragraph.rangeOf(it.from(), it.to());
                })
                .toList();
        Set<String> lost = new HashSet<>();
        for (Edit edit : edits) {
            lost.addAll(lostTo(edit, moved));
        }
        if (lost.isEmpty()) {
            return;
        }
        for (Paragraph paragraph : snapshot.paragraphs()) {
            paragraph.content().objectsByAtom().forEach((atom, object) -> {
                Range range = paragraph.rangeOf(atom, atom + 1);
                if (lost.contains(object.pointsTo())
                        && paragraph.lock() != Protection.GENERATED
                        && !goes(range, cuts, moved)) {
                    orphans.put(range, object);
                }
            });
        }
    }

    boolean isNeeded() {
        return !orphans.isEmpty();
    }

    Refusal refusal(ToolSettings settings) {
        var finder = new SearchResolver(session, settings);
        return new Refusal(
                Refusal.Code.REFERENCED,
                "Cross-references point to the text that would be deleted, so nothing was changed. Reword them in the same call, with \"edits\", or set \"unlink\" to true to make plain words of them.",
                Map.of(
                        "total",
                        orphans.size(),
                        "revision",
                        session.revisions().current(),
                        "references",
                        orphans.keySet().stream()
                                .limit(MOST_LISTED)
                                .map(finder::row)
                                .toList()));
    }

    Map<Long, InlineObject> byKey() {
        return orphans.values().stream().collect(Collectors.toMap(InlineObject::key, it -> it));
    }

    String note() {
        return "Cross-references that are now plain words, and may name a clause that is gone: " + orphans.size() + ".";
    }

    /** An edit for each of them that none of the others rewrites. */
    List<Order> orders(List<Order> others) {
        List<Range> covered = others.stream()
                .flatMap(it -> it.targets().stream())
                .map(Target::range)
                .toList();
        return orphans.entrySet().stream()
                .filter(it -> covered.stream().noneMatch(range -> range.contains(it.getKey())))
                .map(it -> {
                    var words = new ParsedMarkdown(
                            it.getValue().shown(),
                            new MarkdownDocument(
                                    List.of(Block.Text.plain(
                                            Atom.of(it.getValue().shown(), Marks.NONE))),
                                    List.of()),
                            Map.of(),
                            List.of());
                    return new Order(
                            0,
                            it.getKey(),
                            List.of(new Target.Text(it.getKey(), words, false, paragraph -> ShownFormatting.NOTHING)),
                            List.of(),
                            Set.of(),
                            Map.of(),
                            true,
                            true,
                            true,
                            "");
                })
                .toList();
    }

    /** Puts the words of the references in the place of their tags, and adds their ids to those that go. */
    static ParsedMarkdown spelledOut(
            ParsedMarkdown draft, Map<Long, InlineObject> unlinked, Viewer viewer, Range range, Set<String> going) {
        if (unlinked.isEmpty()) {
            return draft;
        }
        viewer.passage(Extent.of(range));
        viewer.snapshot().slicesIn(range).stream()
                .flatMap(it -> it.objects().stream())
                .filter(it -> unlinked.containsKey(it.key()))
                .forEach(it -> viewer.ids().idOf(it.key()).ifPresent(going::add));
        return draft.map(text -> text.with(text.atoms().stream()
                .flatMap(atom -> viewer.ids()
                        .key(atom.id())
                        .filter(unused -> going.contains(atom.id()))
                        .map(unlinked::get)
                        .map(it -> Atom.of(it.shown(), atom.marks()).stream())
                        .orElseGet(() -> Stream.of(atom)))
                .toList()));
    }

    /** A bookmark outlives new words in its place. A note or a caption's number does not. */
    private Set<String> lostTo(Edit edit, List<Range> moved) {
        Snapshot snapshot = session.snapshot();
        Splice cut = Splice.of(snapshot, edit);
        boolean whole = Footprint.of(snapshot, edit).reach() == Footprint.Reach.DELETED_BLOCKS;
        Set<String> lost = new HashSet<>();
        for (Paragraph paragraph : cut.range().isEmpty() && EditContent.objectsGained(snapshot, edit) >= 0
                ? List.<Paragraph>of()
                : snapshot.paragraphsIn(cut.range())) {
            if (!paragraph.content().placement().conceals()
                    && paragraph.content().objects().isEmpty()) {
                continue;
            }
            for (Referent target : session.formatting(paragraph).referents()) {
                Range range = paragraph.rangeOf(target.from(), target.to());
                boolean isObject = target.to() == target.from() + 1
                        && paragraph.content().objectsIn(target.from(), target.to()) == 1;
                boolean goes = whole
                        || (cut.range().contains(range)
                                && (isObject
                                        ? EditContent.objectsGained(snapshot, edit) < 0
                                        : cut.text().isEmpty() && !range.isEmpty()));
                if (goes && moved.stream().noneMatch(it -> it.contains(range))) {
                    lost.add(target.name());
                }
            }
        }
        return lost;
    }

    private static boolean goes(Range range, List<Splice> cuts, List<Range> moved) {
        return cuts.stream().anyMatch(it -> it.range().contains(range))
                && moved.stream().noneMatch(it -> it.contains(range));
    }
}

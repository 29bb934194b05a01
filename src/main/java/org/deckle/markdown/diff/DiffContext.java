package org.deckle.markdown.diff;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.markdown.input.Typesetter;
import org.deckle.markdown.syntax.InlineReader;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.view.Ids;
import org.deckle.markdown.view.ParagraphView;
import org.deckle.markdown.view.Passage;
import org.deckle.markdown.view.SourceAtom;
import org.deckle.markdown.view.View;
import org.deckle.markdown.view.Viewer;
import org.deckle.text.Excerpt;
import org.deckle.text.TagSyntax;

/** What the parts of one difference share: the request, where each object is and is going, and the findings. */
public final class DiffContext {
    private static final Pattern SAFE_LINK = Pattern.compile("(?i)(https?://|mailto:|#)\\S.*");

    private final Viewer viewer;
    private final Request request;
    private final ParsedMarkdown draft;
    private final Map<String, SourceAtom> objects = new HashMap<>();
    private final Set<String> written;
    private final Set<String> links = new HashSet<>();
    private final Set<Long> comments = new HashSet<>();

    /** For each span, how many more paragraphs had it than have it now. */
    private final Map<String, Integer> spanLosses = new HashMap<>();

    private final Set<String> arrived = new LinkedHashSet<>();
    private final Set<String> left = new HashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<String> stranded = new LinkedHashSet<>();
    private final Set<String> carried = new HashSet<>();
    private final Set<Integer> carriedParagraphs = new HashSet<>();
    private final Set<Integer> commented = new HashSet<>();
    private final Map<Integer, Boolean> retyped = new HashMap<>();
    private final Set<String> keptObjects = new LinkedHashSet<>();
    private final Set<String> keptSpans = new LinkedHashSet<>();
    private final Typesetter typesetter;
    private Protection barred = Protection.NONE;
    private int lists;

    public DiffContext(Viewer viewer, Passage passage, ParsedMarkdown draft, Request request) {
        this.viewer = viewer;
        this.request = request;
        this.draft = draft;
        this.typesetter = new Typesetter(viewer, passage, draft, !request.exact() && !request.translates());
        this.written = ParsedMarkdown.tags(draft.page()).collect(Collectors.toCollection(HashSet::new));
        notes.addAll(draft.repairs());
        passage.paragraphs().forEach(view -> {
            for (SourceAtom placed : view.placed()) {
                objects.put(placed.atom().id(), placed);
                links.add(placed.format().link());
                comments.addAll(placed.look().comments());
            }
            countSpans(view.block(), 1);
        });
        draft.page().texts().forEach(text -> countSpans(text, -1));
    }

    Viewer viewer() {
        return viewer;
    }

    Snapshot snapshot() {
        return viewer.snapshot();
    }

    ShownFormatting seen(Paragraph paragraph) {
        return request.seen().apply(paragraph);
    }

    /** Whether the model was given the paragraph's tags. */
    boolean showedTags(Paragraph paragraph) {
        return seen(paragraph).equals(ShownFormatting.EVERYTHING);
    }

    Typesetter typesetter() {
        return typesetter;
    }

    boolean translates() {
        return request.translates();
    }

    boolean isExact() {
        return request.exact();
    }

    boolean mustRetype(Paragraph paragraph) {
        return retyped.computeIfAbsent(
                paragraph.index(), index -> request.mustRetype().test(paragraph));
    }

    boolean takesWholeWords() {
        return request.wholeWords();
    }

    /** Whether the write does nothing but delete. */
    boolean isDeletion() {
        return draft.isEmpty();
    }

    int newList() {
        return ++lists;
    }

    boolean isRemoved(String id) {
        return request.remove().contains(id);
    }

    boolean isWritten(String id) {
        return written.contains(id);
    }

    /** Whether a span that is missing from its paragraph turns up in another. */
    boolean hasMoved(String span) {
        return spanLosses.getOrDefault(span, 1) == 0;
    }

    boolean holdsComment(long comment) {
        return comments.contains(comment);
    }

    Optional<Ids.Span> span(Marks marks) {
        return viewer.ids().span(marks.span());
    }

    Optional<List<Block>> newNote(String id) {
        return Optional.ofNullable(draft.newNotes().get(id));
    }

    /** The object that a tag brings to a new place. */
    SourceAtom arrive(String id) {
        SourceAtom object = objects.get(id);
        if (object == null) {
            throw InlineReader.bad(
                    TagSyntax.written(id) + " is not in the text that is being replaced. Leave it out. To "
                            + "move it, write one range that covers both its old and its new place.");
        }
        if (object.paragraph().lock() != Protection.NONE) {
            throw new Refusal(
                    Refusal.Code.PROTECTED,
                    TagSyntax.written(id) + " is in text that cannot be edited. Keep it there.");
        }
        if (object.item() != null && object.item().mobility() != InlineObject.Mobility.FLOATING) {
            arrived.add(id);
        }
        return object;
    }

    /** Takes a tag that was left out as written, where Deckle has put it back. */
    void restore(String id) {
        written.add(id);
    }

    void leave(String id) {
        left.add(id);
    }

    /** Notes that a paragraph moves with all its objects. */
    void carry(ParagraphView view) {
        view.placed().forEach(placed -> carried.add(placed.atom().id()));
        carriedParagraphs.add(view.paragraph().index());
    }

    /** Prepares for paragraphs to be deleted, and says whether they can be. */
    boolean vacate(List<View> views) {
        Optional<Paragraph> locked = View.paragraphs(views)
                .map(ParagraphView::paragraph)
                .filter(it -> it.lock() != Protection.NONE)
                .findFirst();
        if (locked.isPresent()) {
            bar(locked.get().lock(), locked.get().text());
            return false;
        }
        Optional<ParagraphView> contested =
                View.paragraphs(views).filter(ParagraphView::isContested).findFirst();
        if (contested.isPresent()) {
            bar(Protection.CONTESTED, contested.get().paragraph().text());
            return false;
        }
        for (SourceAtom placed :
                View.paragraphs(views).flatMap(view -> view.placed().stream()).toList()) {
            InlineObject item = placed.item();
            String id = placed.atom().id();
            if (item != null) {
                leave(id);
                if (!isWritten(id)) {
                    note(TagSyntax.written(id) + " was deleted with its paragraph.");
                } else if (item.mobility() == InlineObject.Mobility.FLOATING) {
                    stranded.add(id);
                }
            } else if (!placed.look().comments().isEmpty()
                    && !hasMoved(placed.marks().span())) {
                commented.add(placed.paragraph().index());
            }
        }
        return true;
    }

    /** Checks a link that new words are to carry. Any address that the passage has already will do. */
    void checkLink(String link) {
        if (!link.isEmpty() && !links.contains(link) && !SAFE_LINK.matcher(link).matches()) {
            throw InlineReader.bad("The link \"" + Excerpt.opening(link, 80) + "\" cannot be added. A new link "
                    + "starts with https://, http://, mailto:, or # for a place in the document.");
        }
    }

    void note(String note) {
        notes.add(note);
    }

    /**
     * Notes what stays without its tag. That is no news of a tag that the model never saw, unless it adds words or
     * is all that a deletion leaves.
     */
    void noteKept(String id) {
        SourceAtom object = objects.get(id);
        InlineObject item = object == null ? null : object.item();
        if (object != null
                && item != null
                && (showedTags(object.paragraph()) || !item.shown().isBlank() || isDeletion())) {
            keptObjects.add(id);
        }
    }

    /** A span that stays without its tag is worth a word only if nothing else was asked. */
    void noteKeptSpan(SourceAtom placed) {
        if (showedTags(placed.paragraph())) {
            keptSpans.add(placed.marks().span());
        }
    }

    void bar(Protection lock, String text) {
        barred = barred == Protection.PROTECTED ? barred : lock;
        String reason = switch (lock) {
            case GENERATED -> "it is generated by Writer";
            case CONTESTED -> "it has a tracked change of formatting, which the user must accept or reject first";
            case LABEL -> "cross-references need it";
            case PROTECTED, NONE -> "it is protected";
        };
        note("Left alone, because " + reason + ": \"" + Excerpt.opening(text, 60) + "\".");
    }

    public EditPlan finish(List<Edit> edits) {
        for (String id : arrived) {
            if (!left.contains(id)) {
                throw InlineReader.bad(
                        TagSyntax.written(id) + " cannot leave the text that it is in. Keep it where it was.");
            }
        }
        for (String id : stranded) {
            if (!carried.contains(id)) {
                throw new Refusal(
                        Refusal.Code.UNSUPPORTED,
                        TagSyntax.written(id)
                                + " is anchored to a paragraph that would be deleted. Keep it in that paragraph, or move the paragraph unchanged.");
            }
        }
        for (String id : request.remove()) {
            if (written.contains(id)) {
                throw InlineReader.bad(TagSyntax.written(id) + " is both in the Markdown and in \"remove\". Drop one.");
            }
            if (!objects.containsKey(id) && !spanLosses.containsKey(id)) {
                throw new Refusal(
                        Refusal.Code.BAD_ARGUMENTS,
                        "\"remove\" names " + id + ", which is not in the text that is being replaced. Read the "
                                + "passage with get_markdown, and use the ids that it shows.");
            }
        }
        if (!carriedParagraphs.containsAll(commented)) {
            note("A deleted paragraph had a comment on it.");
        }
        List<String> kept = Stream.concat(keptObjects.stream(), edits.isEmpty() ? keptSpans.stream() : Stream.empty())
                .map(TagSyntax::written)
                .toList();
        if (!kept.isEmpty()) {
            note("Still there, because only \"remove\" takes a tag away: "
                    + Excerpt.opening(String.join(", ", kept), 200) + ".");
        }
        return new EditPlan(edits, List.copyOf(notes), barred);
    }

    private void countSpans(Block.Text text, int step) {
        text.atoms().stream()
                .map(atom -> atom.marks().span())
                .filter(span -> !span.isEmpty())
                .distinct()
                .forEach(span -> spanLosses.merge(span, step, Integer::sum));
    }

    Optional<Paragraph> neighbouringClause() {
        return request.neighbouringClause();
    }
}

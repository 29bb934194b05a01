package org.deckle.tools.objects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.NewObject;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.diff.Difference;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.markdown.syntax.InlineReader;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.view.Extent;
import org.deckle.markdown.view.View;
import org.deckle.text.Excerpt;
import org.deckle.tools.locate.Target;
import org.deckle.tools.session.Session;

/**
 * What Markdown says of the headers, the footers and the table of contents, which lie outside its target.
 *
 * @param targets the target with what is left of its Markdown, and the headers and footers that are there already
 * @param edits those that replace no text
 * @param removed the ids of the fields that each old header or footer loses, by its range
 */
public record PageParts(List<Target> targets, List<Edit> edits, Map<Range, Set<String>> removed) {
    public static PageParts of(Target target, Session session, Set<String> notes) {
        Snapshot snapshot = session.snapshot();
        ParsedMarkdown draft = target.draft();
        List<MarkdownDocument.Aside> ofPages = draft.page().asides().stream()
                .filter(aside -> aside.id().isEmpty()
                        && (aside.type() == Story.Type.HEADER || aside.type() == Story.Type.FOOTER))
                // Sent for one header, it is that one's text.
                .filter(aside -> !draft.page().blocks().isEmpty()
                        || snapshot.storyAt(target.range().start()).type() != aside.type()
                        || target instanceof Target.Beside)
                .toList();
        boolean overContents = draft.page().blocks().stream().anyMatch(PageParts::isContents)
                && target instanceof Target.Text
                && snapshot.paragraphsIn(target.range()).stream().anyMatch(it -> it.lock() == Protection.GENERATED);
        if (ofPages.isEmpty() && !overContents) {
            return new PageParts(List.of(target), List.of(), Map.of());
        }
        var parts = new PageParts(new ArrayList<>(), new ArrayList<>(), new HashMap<>());
        ParsedMarkdown rest = draft.withAsides(draft.page().asides().stream()
                        .filter(it -> !ofPages.contains(it))
                        .toList())
                .withBlocks(draft.page().blocks().stream()
                        .filter(it -> !(overContents && isContents(it)))
                        .toList());
        if (!Block.withoutBlanks(rest.page().blocks()).isEmpty()
                || !rest.page().asides().isEmpty()) {
            parts.targets.add(target.with(rest));
        }
        if (overContents) {
            parts.edits.add(new Edit.UpdateContents(false, true));
        }
        ofPages.forEach(aside -> parts.add(aside, session, notes));
        return parts;
    }

    private static boolean isContents(Block block) {
        return block instanceof Block.Text text && text.made().anyMatch(NewObject.Divider.CONTENTS::equals);
    }

    private void add(MarkdownDocument.Aside aside, Session session, Set<String> notes) {
        String name = aside.type().name().toLowerCase(Locale.ROOT);
        var page = new MarkdownDocument(aside.blocks(), List.of());
        if (ParsedMarkdown.tags(page).findAny().isPresent()
                || page.texts()
                        .flatMap(Block.Text::made)
                        .anyMatch(it -> it instanceof NewObject.Divider
                                || it instanceof NewObject.Bookmark
                                || it instanceof NewObject.Counter)) {
            throw InlineReader.bad(
                    "A " + name
                            + " for every page can hold only text, fields, references and formulas. To edit one that is there, give it the id that get_markdown shows.");
        }
        var draft = new ParsedMarkdown(
                page.texts()
                        .map(text -> text.made().findAny().isPresent()
                                ? Atoms.text(text.atoms()) + InlineObject.PLACEHOLDER
                                : Atoms.text(text.atoms()))
                        .collect(Collectors.joining("\n\n")),
                page,
                Map.of(),
                List.of());
        Snapshot snapshot = session.snapshot();
        for (Story story : snapshot.stories().stream()
                .filter(it -> it.type() == aside.type())
                .toList()) {
            targets.add(new Target.Text(story.range(), draft, true, paragraph -> ShownFormatting.EVERYTHING));
            removed.put(
                    story.range(),
                    View.paragraphs(session.viewer()
                                    .passage(Extent.of(story.range()))
                                    .main())
                            .flatMap(view -> view.block().atoms().stream())
                            .map(Atom::id)
                            .filter(id -> session.ids().meaning(id).equals("field"))
                            .collect(Collectors.toSet()));
            String old = snapshot.text(story.range()).strip();
            if (!old.isEmpty()) {
                notes.add("The " + name + " that read \"" + Excerpt.opening(old, 80) + "\" was replaced.");
            }
        }
        if (!draft.isEmpty()) {
            edits.add(new Edit.AddPageText(aside.type(), Difference.forNewStory(session.viewer(), draft)));
        }
    }
}

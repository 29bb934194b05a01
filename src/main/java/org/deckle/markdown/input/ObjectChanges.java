package org.deckle.markdown.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.markdown.maths.Latex;
import org.deckle.markdown.syntax.InlineReader;
import org.deckle.markdown.tree.Tag;
import org.deckle.markdown.view.Ids;
import org.deckle.markdown.view.SourceAtom;
import org.deckle.markdown.view.Viewer;
import org.deckle.text.TagSyntax;

/** Finds the formulas and the alternative texts to which Markdown gives other words. */
public final class ObjectChanges {
    private static final int LONGEST = 10_000;

    /** A command that Math does not have too. */
    private static final Pattern LATEX =
            Pattern.compile("\\\\(?![lr](?:brace|angle|d?line|ceil|floor|dbracket))[a-zA-Z]{2}");

    private ObjectChanges() {}

    /** The attribute must be the one that the object was shown with. */
    static boolean canChange(Tag tag, Ids ids) {
        return tag.attribute().matches("formula|image|drawing|frame")
                && ids.meaning(tag.id()).equals(tag.attribute());
    }

    public static List<Edit> in(ParsedMarkdown draft, Viewer viewer, Range range) {
        Map<Long, Tag> sent = new HashMap<>();
        draft.page()
                .texts()
                .flatMap(text -> text.atoms().stream())
                .flatMap(atom -> Stream.ofNullable(atom.tag()))
                .filter(tag -> canChange(tag, viewer.ids()))
                .forEach(tag -> viewer.ids().key(tag.id()).ifPresent(key -> sent.put(key, tag)));
        List<Edit> edits = new ArrayList<>();
        for (Slice slice : sent.isEmpty() ? List.<Slice>of() : viewer.snapshot().slicesWithNotes(range)) {
            if (slice.paragraph().content().objects().stream().noneMatch(it -> sent.containsKey(it.key()))) {
                continue;
            }
            for (SourceAtom atom : viewer.sample(slice.paragraph()).all()) {
                InlineObject object = atom.item();
                Tag tag = object == null ? null : sent.get(object.key());
                if (object != null
                        && tag != null
                        && !spaced(tag.hint()).equals(spaced(object.hint()))
                        && !isStale(tag, object, viewer.ids())) {
                    edits.add(new Edit.ChangeObject(
                            slice.paragraph().index(), atom.index(), checked(tag, slice.paragraph())));
                }
            }
        }
        return edits;
    }

    /** Words that were right when they were read ask for no change, unless the present ones have been read since. */
    private static boolean isStale(Tag tag, InlineObject object, Ids ids) {
        return ids.wasShownAs(tag.id(), tag.hint()) && !ids.wasShownAs(tag.id(), object.hint());
    }

    private static String checked(Tag tag, Paragraph paragraph) {
        if (paragraph.lock() != Protection.NONE) {
            throw new Refusal(
                    Refusal.Code.PROTECTED,
                    TagSyntax.written(tag.id()) + " is in text that cannot be edited. Keep its attribute as it is.");
        }
        String text = tag.hint().replaceAll("\\p{Cc}", " ").strip();
        if (text.length() > LONGEST) {
            throw new Refusal(Refusal.Code.TOO_LARGE, "An attribute can have " + LONGEST + " characters. Shorten it.");
        }
        if (!tag.attribute().equals("formula")) {
            return text;
        }
        try {
            if (LATEX.matcher(text).find()) {
                return Latex.toMath(text);
            }
        } catch (Latex.Untranslatable why) {
            throw InlineReader.bad("The formula of " + TagSyntax.written(tag.id()) + " was not changed: "
                    + why.getMessage() + ". Write it more simply.");
        }
        String bare = text.replaceAll("\"[^\"]*\"|\\\\.", "");
        if (text.isEmpty()
                || bare.replace("{", "").length() != bare.replace("}", "").length()) {
            throw InlineReader.bad("The formula of " + TagSyntax.written(tag.id())
                    + " is empty, or has a brace without its partner. Correct it, or name it in \"remove\".");
        }
        return text;
    }

    private static String spaced(String text) {
        return text.replaceAll("(?U)\\s+", " ").strip();
    }
}

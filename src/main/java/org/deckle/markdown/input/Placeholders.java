package org.deckle.markdown.input;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Slice;
import org.deckle.markdown.tree.MarkdownDocument;

/** Refuses Markdown in which a line such as "[rest unchanged]" stands for text that the write would delete. */
final class Placeholders {

    private static final String ASIDE = "[^\\n\\])]{0,120}";

    /** All of it is in one pair of brackets, or it starts with an ellipsis. */
    private static final Pattern LINE = Pattern.compile(
            "^[\\h*_\\\\>-]{0,8}+(?:[\\[(…]|\\.{3})" + ASIDE
                    + "?\\b(?<words>unchanged|(?:remains?|stays?) the same|as before"
                    + "|rest of (?:the )?(?:document|section|text|table|list)|existing (?:content|text))\\b"
                    + ASIDE + "(?:[\\])…]|\\.{3})[\\h*_.…]{0,8}+$",
            Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);

    private Placeholders() {}

    static void refuse(String markdown, MarkdownDocument page, List<Slice> passage) {
        Matcher line = LINE.matcher(markdown);
        // Where no paragraph would go, it is text, as in a schedule of amendments.
        while (passage.size() > page.texts().count() && line.find()) {
            if (passage.stream().noneMatch(it -> it.typed().contains(line.group("words")))) {
                throw new Refusal(
                        Refusal.Code.OMISSION_MARKER,
                        "\"" + line.group().strip() + "\" would take the place of the text that it stands for. Send "
                                + "that text in full, or change only what differs, with \"search\". If the line is "
                                + "meant as text, add it in a call of its own.");
            }
        }
    }
}

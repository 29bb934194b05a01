package org.deckle.laws;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How much of some Markdown is Deckle's own tags. What an object or a number shows is the document's text. */
final class TagShare {
    private static final Pattern TAG = Pattern.compile("\\\\.|(</?(?:s\\d+|o\\d+|n|table|tr|td|frame|header|footer)"
            + "(?: text=\"([^\"]*)\"| [a-z]+=\"[^\"]*\")* ?/?>)");

    private TagShare() {}

    static double of(String markdown) {
        int tags = 0;
        for (Matcher tag = TAG.matcher(markdown); tag.find(); ) {
            tags += length(tag.group(1)) - length(tag.group(2));
        }
        return markdown.isEmpty() ? 0 : (double) tags / length(markdown);
    }

    private static int length(String text) {
        return text == null ? 0 : text.codePointCount(0, text.length());
    }
}

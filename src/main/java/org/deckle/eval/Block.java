package org.deckle.eval;

import java.util.List;
import java.util.Locale;

/**
 * A paragraph of an export.
 *
 * @param place what it lies in: body, list, cell, note or footer
 * @param style its named style, and after it what is set on it by hand
 * @param marks the formatting of its words, each as a property and the words that have it
 * @param objects its notes, links, fields, bookmarks and comments
 */
record Block(String place, String style, int level, String text, List<String> marks, List<String> objects) {
    boolean has(String words) {
        return text.toLowerCase(Locale.ROOT).contains(words.toLowerCase(Locale.ROOT));
    }
}

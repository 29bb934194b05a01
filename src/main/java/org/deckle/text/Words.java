package org.deckle.text;

import java.lang.Character.UnicodeScript;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.InlineObject;

/** Finds the words in text, in scripts with and without spaces. */
public final class Words {
    private static final Set<UnicodeScript> UNSPACED = EnumSet.of(
            UnicodeScript.HAN,
            UnicodeScript.HIRAGANA,
            UnicodeScript.KATAKANA,
            UnicodeScript.THAI,
            UnicodeScript.LAO,
            UnicodeScript.KHMER,
            UnicodeScript.MYANMAR,
            UnicodeScript.TIBETAN);
    private static final int FIRST_UNSPACED = 0x0E00;
    private static final int ZERO_WIDTH_JOINER = 0x200D;

    // The Thai rules are the general ones with a dictionary added.
    private static final Locale WITH_DICTIONARY = Locale.forLanguageTag("th");

    private Words() {}

    /** The words and the other signs between two positions, without the white space. */
    public static List<AtomRange> tokens(int[] points, int from, int to) {
        List<AtomRange> tokens = new ArrayList<>();
        int start = from;
        while (start < to) {
            int end = start + 1;
            if (isUnspaced(points[start])) {
                while (end < to && (isUnspaced(points[end]) || attaches(points, end))) {
                    end++;
                }
                addUnspacedWords(points, start, end, tokens);
            } else if (!isSpace(points[start])) {
                while (end < to && splitsWord(points, end)) {
                    end++;
                }
                tokens.add(new AtomRange(start, end));
            }
            start = end;
        }
        return tokens;
    }

    /** Whether a position lies within a word of a script with spaces, or within one visible character. */
    public static boolean splitsWord(int[] points, int at) {
        if (at <= 0 || at >= points.length || isSpace(points[at - 1]) || points[at - 1] == InlineObject.PLACEHOLDER) {
            return false;
        }
        return attaches(points, at) || (inWord(points, at - 1) && inWord(points, at));
    }

    /** Whether a whole word can start at a position, as it does after the elided article of "l'accord". */
    public static boolean canStartAt(int[] points, int at) {
        return !splitsWord(points, at)
                || (isApostrophe(points[at - 1]) && splitsWord(points, at + 1) && splitsWord(points, at + 2));
    }

    /** Whether a whole word can end at a position, as it does before the ending of "Seller's". */
    public static boolean canEndAt(int[] points, int at) {
        return !splitsWord(points, at)
                || (isApostrophe(points[at])
                        && Character.toLowerCase(points[at + 1]) == 's'
                        && !splitsWord(points, at + 2));
    }

    public static boolean isSpace(int point) {
        return (point <= ' ' || point > '~') && (Character.isWhitespace(point) || Character.isSpaceChar(point));
    }

    public static boolean isBlank(String text) {
        return text.codePoints().allMatch(Words::isSpace);
    }

    /** The words of a text, folded and in lower case, for judging how alike two texts are. */
    public static List<String> of(String text) {
        int[] points = Folding.lowerCase(Folding.fold(text)).codePoints().toArray();
        return tokens(points, 0, points.length).stream()
                .filter(token -> Character.isLetterOrDigit(points[token.start()]))
                .map(token -> new String(points, token.start(), token.length()))
                .toList();
    }

    private static boolean inWord(int[] points, int at) {
        int point = points[at];
        if (isLetter(point)) {
            return true;
        }
        if (at == 0 || isSpace(point)) {
            return false;
        }
        if (isMark(point)) {
            return isLetter(points[at - 1]) || isMark(points[at - 1]);
        }
        if (at + 1 == points.length) {
            return false;
        }
        if (point == '.' || point == ',') {
            return Character.isDigit(points[at - 1]) && Character.isDigit(points[at + 1]);
        }
        return isApostrophe(point) && isLetter(points[at - 1]) && isLetter(points[at + 1]);
    }

    private static boolean isApostrophe(int point) {
        return point == '\'' || point == '’';
    }

    private static boolean isLetter(int point) {
        return Character.isLetterOrDigit(point) && !isUnspaced(point);
    }

    private static boolean attaches(int[] points, int at) {
        int point = points[at];
        boolean skinTone = point >= 0x1F3FB && point <= 0x1F3FF;
        boolean joinedEmoji = points[at - 1] == ZERO_WIDTH_JOINER && Character.getType(point) == Character.OTHER_SYMBOL;
        return isMark(point) || skinTone || joinedEmoji || endsFlag(points, at);
    }

    private static boolean endsFlag(int[] points, int at) {
        int letters = 0;
        while (letters <= at && points[at - letters] >= 0x1F1E6 && points[at - letters] <= 0x1F1FF) {
            letters++;
        }
        return letters > 0 && letters % 2 == 0;
    }

    private static boolean isMark(int point) {
        int type = Character.getType(point);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || type == Character.FORMAT;
    }

    /** Whether a character is of a script that puts no spaces between words. */
    public static boolean isUnspaced(int point) {
        return point >= FIRST_UNSPACED && UNSPACED.contains(UnicodeScript.of(point));
    }

    private static void addUnspacedWords(int[] points, int from, int to, List<AtomRange> tokens) {
        String text = new String(points, from, to - from);
        BreakIterator breaks = BreakIterator.getWordInstance(WITH_DICTIONARY);
        breaks.setText(text);
        int start = from;
        for (int last = breaks.first(), next = breaks.next(); next != BreakIterator.DONE; next = breaks.next()) {
            int end = start + text.codePointCount(last, next);
            // Java has no Chinese dictionary and takes a whole clause for a word, so each ideograph stands alone.
            for (int at = start + 1; at < end; at++) {
                if (Character.isIdeographic(points[at])) {
                    tokens.add(new AtomRange(start, at));
                    start = at;
                }
            }
            tokens.add(new AtomRange(start, end));
            start = end;
            last = next;
        }
    }
}

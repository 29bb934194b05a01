package org.deckle.text.search;

import java.util.BitSet;

/** Finds where a long search may start, in linear time however repetitive the text is (Knuth, Morris and Pratt). */
final class Occurrences {
    private Occurrences() {}

    /**
     * The index of the first word of each occurrence, overlapping ones too. Any run of spaces equals any other, and
     * includes line ends if the search has one.
     */
    static BitSet of(String search, String text) {
        String gaps = search.indexOf('\n') >= 0 ? " \n" : " ";
        String wanted = search.replaceAll("[ \\n]+", " ").replaceAll("^ | $", "");
        var starts = new BitSet();
        if (wanted.isEmpty()) {
            starts.set(0, text.length());
            return starts;
        }
        int[] borders = new int[wanted.length()];
        for (int i = 1; i < wanted.length(); i++) {
            borders[i] = extended(borders[i - 1], wanted.charAt(i), wanted, borders);
        }
        int[] places = new int[text.length()];
        int read = 0;
        int matched = 0;
        boolean inGap = false;
        for (int i = 0; i < text.length(); i++) {
            boolean isGap = gaps.indexOf(text.charAt(i)) >= 0;
            if (!isGap || !inGap) {
                places[read++] = i;
                matched = extended(matched, isGap ? ' ' : text.charAt(i), wanted, borders);
                if (matched == wanted.length()) {
                    starts.set(places[read - matched]);
                    matched = borders[matched - 1];
                }
            }
            inGap = isGap;
        }
        return starts;
    }

    private static int extended(int matched, char next, String wanted, int[] borders) {
        int length = matched;
        while (length > 0 && wanted.charAt(length) != next) {
            length = borders[length - 1];
        }
        return wanted.charAt(length) == next ? length + 1 : 0;
    }
}

package org.deckle.laws;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;

/** Says briefly how two lists of lines differ. */
final class Differences {
    private static final int PLACES = 3;
    private static final int LINES = 5;
    private static final int WIDTH = 220;
    private static final int WINDOW = 3000;

    private Differences() {}

    /** Empty if they are equal. */
    static String between(List<String> before, List<String> after) {
        if (before.equals(after)) {
            return "";
        }
        int first = 0;
        while (first < Math.min(before.size(), after.size())
                && before.get(first).equals(after.get(first))) {
            first++;
        }
        // A full comparison of two very different books would take minutes.
        List<AbstractDelta<String>> deltas = DiffUtils.diff(
                        before.subList(first, Math.min(before.size(), first + WINDOW)),
                        after.subList(first, Math.min(after.size(), first + WINDOW)))
                .getDeltas();
        List<String> out = new ArrayList<>();
        for (AbstractDelta<String> delta : deltas.subList(0, Math.min(PLACES, deltas.size()))) {
            int at = first + delta.getSource().getPosition();
            List<String> removed = delta.getSource().getLines();
            List<String> added = delta.getTarget().getLines();
            out.add("@ line " + (at + 1));
            quote("  ", before.subList(Math.max(0, at - 1), at), List.of(), out);
            quote("- ", removed, added, out);
            quote("+ ", added, removed, out);
        }
        if (deltas.size() > PLACES) {
            out.add("and at least " + (deltas.size() - PLACES) + " more places");
        }
        return String.join("\n", out);
    }

    private static void quote(String sign, List<String> lines, List<String> others, List<String> out) {
        for (int at = 0; at < Math.min(LINES, lines.size()); at++) {
            out.add(sign + excerpt(lines.get(at), at < others.size() ? others.get(at) : ""));
        }
        if (lines.size() > LINES) {
            out.add(sign + "(" + (lines.size() - LINES) + " more lines)");
        }
    }

    /** The part of a long line in which it first differs from the other. */
    static String excerpt(String line, String other) {
        int same = 0;
        while (same < Math.min(line.length(), other.length()) && line.charAt(same) == other.charAt(same)) {
            same++;
        }
        int from = same < WIDTH / 2 ? 0 : same - WIDTH / 3;
        int to = Math.min(line.length(), from + WIDTH);
        return (from > 0 ? "…" : "") + line.substring(from, to) + (to < line.length() ? "…" : "");
    }
}

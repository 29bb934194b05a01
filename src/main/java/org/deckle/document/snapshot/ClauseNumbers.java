package org.deckle.document.snapshot;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The automatic numbers of a document as people cite them: "(b)" under "7.2" is "7.2(b)". */
public final class ClauseNumbers {
    private static final Pattern SUB_ITEM = Pattern.compile("\\(\\w{1,5}\\)|([a-z]|[ivxl]{1,6})[.)]");
    private static final Pattern PUNCTUATION = Pattern.compile("^[\\s(\\[]+|[\\s.):\\]]+$");

    private final Map<Integer, String> cited = new HashMap<>();
    private final Map<Integer, Integer> parents = new HashMap<>();

    ClauseNumbers(Snapshot snapshot) {
        for (Story story : snapshot.stories()) {
            Deque<Paragraph> open = new ArrayDeque<>();
            for (Paragraph paragraph : snapshot.paragraphsIn(story.range())) {
                boolean heading = paragraph.role().kind() == Kind.HEADING;
                if (!paragraph.role().number().isEmpty()) {
                    add(paragraph, open);
                } else if (heading) {
                    open.clear();
                }
            }
        }
    }

    /** The paragraph's number with those of the clauses above it, or empty. */
    public String of(Paragraph paragraph) {
        return cited.getOrDefault(paragraph.index(), "");
    }

    public boolean isUnder(Paragraph paragraph, Paragraph clause) {
        Integer parent = parents.get(paragraph.index());
        while (parent != null && parent != clause.index()) {
            parent = parents.get(parent);
        }
        return parent != null;
    }

    private void add(Paragraph paragraph, Deque<Paragraph> open) {
        // An open item of the same list and level is a sibling, so nothing opened since can be the parent.
        while (open.stream().anyMatch(other -> isPeerOrBelow(other.role(), paragraph.role()))) {
            open.pop();
        }
        while (!open.isEmpty() && !canHold(open.getFirst().role(), paragraph.role())) {
            open.pop();
        }
        String own = paragraph.role().number().strip();
        Paragraph parent = open.peek();
        if (parent != null) {
            parents.put(paragraph.index(), parent.index());
        }
        cited.put(paragraph.index(), parent == null ? own : joined(of(parent), own));
        open.push(paragraph);
    }

    private static boolean isPeerOrBelow(Role other, Role role) {
        return other.list().equals(role.list()) && depth(other) >= depth(role);
    }

    private static boolean canHold(Role parent, Role child) {
        if (parent.list().equals(child.list())) {
            return true;
        }
        // Word files often keep each run of (a), (b) in a list of its own.
        return child.kind() != Kind.HEADING
                && SUB_ITEM.matcher(child.number()).matches()
                && (!SUB_ITEM.matcher(parent.number()).matches() || depth(child) > depth(parent));
    }

    private static int depth(Role role) {
        return role.kind() == Kind.HEADING ? role.level() - 1 : role.level();
    }

    private static String joined(String parent, String own) {
        String bare = PUNCTUATION.matcher(own).replaceAll("");
        if (!bare.matches("\\w{1,5}")) {
            return own;
        }
        String stem = parent.replaceAll("[.:\\s]+$", "");
        return SUB_ITEM.matcher(own).matches() ? stem + "(" + bare + ")" : own;
    }

    /** The same, but "2.1" for an item "1." under clause 2, whose own number many others have too. */
    public String inFull(Paragraph paragraph) {
        return inFull(paragraph.index());
    }

    private String inFull(int paragraph) {
        String own = cited.getOrDefault(paragraph, "");
        Integer parent = parents.get(paragraph);
        return parent == null || !own.matches("\\d+[.)]?")
                ? own
                : inFull(parent).replaceAll("[.:)\\s]+$", "") + "." + own;
    }
}

package org.deckle.writer.history;

import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/**
 * Tells Deckle's tracked changes from a person's. Under any name but its own, which a person may share, Deckle gives
 * each change a comment that cannot be seen.
 */
public final class Authorship {
    private static final String OWN_NAME = "Deckle";
    private static final String MARK = "\u2063";

    /** Keeps a person's change from merging with a new one beside it, since only equal comments merge. */
    private static final String APART = "\u2064";

    private static final String LABEL = "\u2060";
    private static final String COMMENT = "RedlineComment";

    private final XTextDocument document;
    private final String author;

    public Authorship(XTextDocument document, String author) {
        this.document = document;
        this.author = author;
    }

    /** Whether a change, or a portion at one of its ends, is Deckle's. */
    public static boolean isDeckles(Object change) {
        return Uno.string(change, "RedlineAuthor").equals(OWN_NAME)
                || Uno.string(change, COMMENT).startsWith(MARK);
    }

    public static boolean isOwnName(String author) {
        return author.equals(OWN_NAME);
    }

    /** Signs that cannot be seen, and that no other reply's changes have. */
    public static String newLabel() {
        return LABEL + unseenNumber();
    }

    /** Adds a label to the comment of one of Deckle's changes, unless it has one. */
    public static void label(Object change, String label) {
        String was = Uno.string(change, COMMENT);
        if (!was.contains(LABEL)) {
            Uno.set(change, COMMENT, (was.isEmpty() ? MARK : was) + label);
        }
    }

    public static boolean hasLabel(Object change, String label) {
        return Uno.string(change, COMMENT).endsWith(label);
    }

    private static String unseenNumber() {
        return Integer.toBinaryString(ThreadLocalRandom.current().nextInt(1 << 24))
                .replace('0', '\u2061')
                .replace('1', '\u2062');
    }

    public static void mark(Object change) {
        Uno.set(change, COMMENT, MARK);
    }

    public static boolean isDeckles(Object change, String author) {
        return Uno.string(change, "RedlineAuthor").equals(author) && isDeckles(change);
    }

    /** Marks the changes that some work makes, now and whenever it is redone. */
    public void marking(UndoSteps undo, Runnable work) {
        if (author.equals(OWN_NAME)) {
            work.run();
            return;
        }
        Set<String> older = new HashSet<>();
        Runnable before = () -> {
            recomment("", APART);
            older.clear();
            ofComments().forEach(change -> older.add(TrackedChange.idOf(change)));
        };
        Runnable after = () -> {
            ofComments().filter(it -> !older.contains(TrackedChange.idOf(it))).forEach(Authorship::mark);

            recomment("", MARK);
            recomment(APART, "");
        };
        undo.add(() -> {}, before);
        before.run();
        try {
            work.run();
        } finally {
            after.run();
            undo.add(() -> {}, after);
        }
    }

    /** Gives one of Deckle's changes a comment that no other has, so that none merges with it. */
    public void setApart(String id) {
        List<Object> all = Redlines.of(document);
        int index = IntStream.range(0, all.size())
                .filter(i -> TrackedChange.idOf(all.get(i)).equals(id))
                .findFirst()
                .orElse(-1);
        if (index < 0 || !Uno.string(all.get(index), "RedlineAuthor").equals(author)) {
            return;
        }
        String was = Uno.string(all.get(index), COMMENT);
        if (was.isEmpty() || was.equals(MARK)) {
            String unique = MARK + unseenNumber();
            // Redo makes the change anew, at the same place among the others.
            Runnable set = () -> Redlines.of(document).stream()
                    .skip(index)
                    .findFirst()
                    .ifPresent(change -> Uno.set(change, COMMENT, unique));
            Uno.set(all.get(index), COMMENT, unique);
            UndoSteps.add(document, () -> recomment(unique, was), set);
        }
    }

    /** The same for each deletion that starts or ends at a place. */
    public void setApartAt(XTextCursor place) {
        Redlines.of(document).stream()
                .map(TrackedChange::of)
                .filter(it -> it.goesOn(true) && (Cursors.isSame(it.start(), place) || Cursors.isSame(it.end(), place)))
                .map(TrackedChange::id)
                .toList()
                .forEach(this::setApart);
    }

    private void recomment(String was, String now) {
        Redlines.of(document).stream()
                .filter(change -> Uno.string(change, "RedlineAuthor").equals(author)
                        && Uno.string(change, COMMENT).equals(was))
                .forEach(change -> Uno.set(change, COMMENT, now));
    }

    /** Writer gives the insertion of a comment a remark of its own, in the language of its interface. */
    private Stream<Object> ofComments() {
        return Redlines.of(document).stream()
                .filter(change -> Uno.string(change, "RedlineAuthor").equals(author)
                        && Uno.string(change, COMMENT).matches("(?s)\\p{L}.*")
                        && TrackedChange.of(change).extent().getString().isEmpty());
    }
}

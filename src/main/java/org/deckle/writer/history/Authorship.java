package org.deckle.writer.history;

import com.sun.star.text.XTextDocument;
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
                || Uno.string(change, COMMENT).equals(MARK);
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
        Runnable before = () -> recomment("", APART);
        Runnable after = () -> {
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

    private void recomment(String was, String now) {
        Redlines.of(document).stream()
                .filter(change -> Uno.string(change, "RedlineAuthor").equals(author)
                        && Uno.string(change, COMMENT).equals(was))
                .forEach(change -> Uno.set(change, COMMENT, now));
    }
}

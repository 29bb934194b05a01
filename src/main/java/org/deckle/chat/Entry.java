package org.deckle.chat;

/**
 * One item of a transcript.
 *
 * @param was for a sample, the words that its text replaced; for a citation, its number; else empty
 */
public record Entry(Kind kind, String text, String was) {
    /** The names are stored. */
    public enum Kind {
        /** What the user typed. */
        REQUEST,
        /** A menu command. */
        COMMAND,
        /** The model's words, in Markdown. */
        REPLY,
        /** A tool call, or a remark of Deckle's own. */
        ACTIVITY,
        /** The before and after of an edit. */
        SAMPLE,
        /** A quotation that the document has. */
        CITATION,
        PROBLEM
    }

    public Entry(Kind kind, String text) {
        this(kind, text, "");
    }

    static Entry activity(String key, Object... arguments) {
        return new Entry(Kind.ACTIVITY, Strings.get(key, arguments));
    }

    static Entry problem(String key, Object... arguments) {
        return new Entry(Kind.PROBLEM, Strings.get(key, arguments));
    }

    public boolean isUsers() {
        return kind == Kind.REQUEST || kind == Kind.COMMAND;
    }
}

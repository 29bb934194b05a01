package org.deckle.commands.files;

import org.deckle.text.Phrase;
import org.jspecify.annotations.Nullable;

/** A file of the user's that cannot serve as what it was given for. */
public final class UnusableFile extends Exception {
    private static final long serialVersionUID = 1;

    private final String code;
    private final transient Phrase phrase;

    UnusableFile(String code, Phrase phrase, @Nullable Throwable cause) {
        super(phrase.key(), cause);
        this.code = code;
        this.phrase = phrase;
    }

    public String code() {
        return code;
    }

    /** The cause and the cure. */
    public Phrase phrase() {
        return phrase;
    }
}

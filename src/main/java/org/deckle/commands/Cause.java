package org.deckle.commands;

import org.deckle.document.Refusal;
import org.deckle.llm.api.ModelException;
import org.deckle.text.Phrase;

/** Why something was not done. The code is stable, and the phrase gives the cure. */
public record Cause(String code, Phrase phrase) {
    static Cause of(ModelException failure) {
        return new Cause(failure.code().key(), failure.phrase());
    }

    public static Cause of(Refusal refusal) {
        return new Cause(refusal.code().key(), Phrase.of("job.refused", String.valueOf(refusal.getMessage())));
    }

    public static Cause named(String code) {
        return new Cause(code, Phrase.of("failure." + code));
    }

    /** Whether it is the document's own refusal, which is worded for a model or a macro. */
    public boolean isRefusal() {
        return phrase.key().equals("job.refused");
    }
}

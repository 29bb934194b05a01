package org.deckle.commands.check;

import java.util.List;
import org.deckle.commands.glossary.Glossary;
import org.deckle.text.Excerpt;
import org.deckle.text.Phrase;

/** Why a person should look at a translation. */
public record Doubt(String code, Phrase phrase) {
    private static final String UNTRANSLATED = "untranslated";

    static Doubt of(Figures.Difference figures) {
        String key = figures.isChange() ? "changed" : figures.lost().isEmpty() ? "invented" : "lost";
        return new Doubt(
                "wrong_figures",
                Phrase.of(
                        "doubt.figure_" + key,
                        String.join("; ", figures.lost()),
                        String.join("; ", figures.invented())));
    }

    static Doubt ofAddresses(List<String> addresses) {
        return new Doubt("wrong_address", Phrase.of("doubt.address", String.join(", ", addresses)));
    }

    static Doubt untranslated() {
        return new Doubt(UNTRANSLATED, Phrase.of("doubt.untranslated"));
    }

    static Doubt ofSentence(String sentence) {
        return new Doubt(UNTRANSLATED, Phrase.of("doubt.sentence", Excerpt.opening(sentence, 40)));
    }

    static Doubt wrongLanguage() {
        return new Doubt("wrong_language", Phrase.of("doubt.language"));
    }

    static Doubt of(Glossary.Term term) {
        return new Doubt(
                "term_not_followed", Phrase.of("doubt.term", term.source(), String.join(" / ", term.targets())));
    }

    /** Whether all of it is as it was. */
    public boolean isUntranslated() {
        return equals(untranslated());
    }
}

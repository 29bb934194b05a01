package org.deckle.document;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What the office knows of languages. Any thread may call it. */
public interface Linguistics {
    /** The language of a text, with no country. Empty if the text is too short to tell. */
    Optional<Locale> languageOf(String text);

    /** A whole number in words, as a count and as a rank. Empty if the language is unknown. */
    List<String> inWords(long number, Locale language);
}

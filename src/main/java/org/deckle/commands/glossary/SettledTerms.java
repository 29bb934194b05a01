package org.deckle.commands.glossary;

import java.util.List;
import org.deckle.commands.files.UnusableFile;

/**
 * The terms that a model chose for a long translation.
 *
 * @param given the user's own, which went before them
 */
public record SettledTerms(List<Glossary.Term> chosen, Glossary given, String language) {
    /** Writes a glossary with both. */
    public void save(String place) throws UnusableFile {
        GlossaryFile.write(place, given.with(chosen).terms(), language);
    }
}

package org.deckle.laws;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import org.deckle.commands.check.TranslationCheck;
import org.deckle.commands.glossary.Glossary;
import org.deckle.document.Linguistics;
import org.deckle.text.Languages;
import org.w3c.dom.Element;

/** Counts how many translated paragraphs are flagged, and how many seeded changes of a figure would be. */
final class ContentFigures {
    private static final Pattern DIGITS = Pattern.compile("[0-9]+");

    private final TranslationCheck check;
    private final Random random = new Random(1);
    private int paragraphs;
    private int flagged;
    private int seeded;
    private int caught;

    ContentFigures(Linguistics linguistics) {
        check = new TranslationCheck(
                linguistics, Optional.of(Locale.ENGLISH), Languages.named("Spanish"), Glossary.NONE);
    }

    /** The memory holds the pairs that passed. Each run of digits in each translation has one digit changed in turn. */
    void add(JsonNode result, Path memory) throws IOException {
        paragraphs += result.path("counts").path("done").asInt();
        flagged += result.path("to_check").size();
        for (Element unit : Xml.descendants(Xml.parse(Files.readString(memory)), "tu")) {
            String was = Xml.descendants(unit, "seg").get(0).getTextContent();
            String now = Xml.descendants(unit, "seg").get(1).getTextContent();
            DIGITS.matcher(now).results().forEach(run -> {
                var changed = new StringBuilder(now);
                int at = random.nextInt(run.start(), run.end());
                changed.setCharAt(at, (char) ('0' + (now.charAt(at) - '0' + random.nextInt(1, 10)) % 10));
                seeded++;
                if (check.doubts(was, changed.toString()).isEmpty()) {
                    System.out.println("     not caught at " + at + ": " + was + " => " + changed);
                } else {
                    caught++;
                }
            });
        }
    }

    @Override
    public String toString() {
        return "%d of %d paragraphs were flagged. %d of %d seeded changes of a figure were caught."
                .formatted(flagged, paragraphs, caught, seeded);
    }
}

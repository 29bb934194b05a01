package org.deckle.markdown.maths;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** DOCX drops the bold of a formula, which tells a vector from a number. Unicode's bold letters survive it. */
final class BoldLetters {
    private static final Pattern LETTER = Pattern.compile("\\{\"?([A-Za-zΑ-ΡΣ-Ωα-ω])\"?}");

    private BoldLetters() {}

    /** Empty unless the command is one for bold, and its argument a single letter. */
    static Optional<String> of(String command, String argument) {
        Matcher letter = LETTER.matcher(argument);
        if (!command.matches("\\\\(mathbf|boldsymbol|bm)") || !letter.matches()) {
            return Optional.empty();
        }
        String name = Character.getName(letter.group(1).codePointAt(0)).replaceFirst("\\w+ (\\w+) LETTER", "$1");
        return Optional.of("\""
                + Character.toString(Character.codePointOf(
                        "MATHEMATICAL BOLD " + (command.equals("\\mathbf") ? "" : "ITALIC ") + name))
                + "\"");
    }
}

package org.deckle.commands;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes the habits by which models spoil an otherwise good answer. */
final class Repairs {
    private static final Pattern FENCED = Pattern.compile("(`{3,})\\w*[ \\t]*\\R(.*?)\\s*\\1", Pattern.DOTALL);
    private static final Pattern HEADING = Pattern.compile("^#{1,6} +(.*)", Pattern.MULTILINE);
    private static final Pattern BLOCK_BREAK = Pattern.compile("\\n\\s*\\n");

    private Repairs() {}

    /** The Markdown to write in place of the original, or "" if the answer holds none. */
    static String apply(String original, String answer) {
        String passage = original.strip();
        String text = passage.startsWith("```") ? answer.strip() : unfenced(answer.strip());
        if (text.isEmpty()) {
            return "";
        }
        // A selection often starts or ends with a space, which models drop.
        String before = original.substring(
                0, original.length() - original.stripLeading().length());
        String after = original.substring(original.stripTrailing().length());
        return before + withHeading(passage, text) + after;
    }

    private static String unfenced(String answer) {
        Matcher fenced = FENCED.matcher(answer);
        return fenced.matches() ? fenced.group(2).strip() : answer;
    }

    /** An answer that is only a section's body must not delete its heading, or take the heading's place. */
    private static String withHeading(String passage, String answer) {
        Matcher heading = HEADING.matcher(passage);
        if (!heading.lookingAt() || heading.hitEnd() || HEADING.matcher(answer).lookingAt()) {
            return answer;
        }
        String opening = BLOCK_BREAK.split(answer, 2)[0];
        return isPlainHeading(opening, heading.group(1)) && !opening.equals(answer)
                ? answer
                : heading.group() + "\n\n" + answer;
    }

    /** A heading that only lost its marks is one line of about the same length, and no sentence. */
    private static boolean isPlainHeading(String block, String heading) {
        return block.equals(heading)
                || (block.length() <= 2 * heading.length() + 20 && block.matches("(?![-*+|] ).*[^.!?。]"));
    }
}

package org.deckle.text;

/** Which way text runs. */
public final class Direction {
    private Direction() {}

    /** Whether most of its letters run from right to left. */
    public static boolean isRightToLeft(String text) {
        return text.codePoints()
                        .map(point -> switch (Character.getDirectionality(point)) {
                            case Character.DIRECTIONALITY_RIGHT_TO_LEFT,
                                    Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC -> 1;
                            case Character.DIRECTIONALITY_LEFT_TO_RIGHT -> -1;
                            default -> 0;
                        })
                        .sum()
                > 0;
    }
}

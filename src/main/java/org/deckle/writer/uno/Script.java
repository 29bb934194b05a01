package org.deckle.writer.uno;

import java.lang.Character.UnicodeScript;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The three groups of scripts for which Writer keeps separate fonts, sizes and weights. */
public enum Script {
    WESTERN(""),
    ASIAN("Asian"),
    COMPLEX("Complex");

    private static final int FIRST_COMPLEX = 0x0590;
    private static final Set<UnicodeScript> EAST_ASIAN = EnumSet.of(
            UnicodeScript.HAN,
            UnicodeScript.HIRAGANA,
            UnicodeScript.KATAKANA,
            UnicodeScript.HANGUL,
            UnicodeScript.BOPOMOFO,
            UnicodeScript.YI);
    private static final Set<UnicodeScript> SIMPLE = EnumSet.of(
            UnicodeScript.LATIN,
            UnicodeScript.GREEK,
            UnicodeScript.CYRILLIC,
            UnicodeScript.GEORGIAN,
            UnicodeScript.COMMON);

    private final String suffix;

    Script(String suffix) {
        this.suffix = suffix;
    }

    /** That of the first letter. */
    public static Script of(String text) {
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            if (Character.isLetter(text.codePointAt(at))) {
                return of(text.codePointAt(at));
            }
        }
        return WESTERN;
    }

    public static Set<Script> in(String text) {
        Set<Script> scripts = EnumSet.noneOf(Script.class);
        for (int at = 0, point; at < text.length(); at += Character.charCount(point)) {
            point = text.codePointAt(at);
            if (Character.isLetterOrDigit(point)) {
                scripts.add(of(point));
            }
        }
        return scripts.isEmpty() ? EnumSet.of(WESTERN) : scripts;
    }

    public static List<String> properties(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(values()).map(script -> script.property(name)))
                .toList();
    }

    public String property(String name) {
        return name + suffix;
    }

    private static Script of(int point) {
        if (point < FIRST_COMPLEX || SIMPLE.contains(UnicodeScript.of(point))) {
            return WESTERN;
        }
        return EAST_ASIAN.contains(UnicodeScript.of(point)) ? ASIAN : COMPLEX;
    }
}

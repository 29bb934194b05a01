package org.deckle.markdown.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.document.format.Emphasis;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.text.Folding;
import org.deckle.text.Words;

/** Gives a replacement the capitals of a match that was found whatever its case. */
public final class Capitals {
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}'’]*+");

    private enum Shape {
        LOWER,
        FIRST,
        EACH_WORD,
        UPPER
    }

    private final Shape found;
    private final Shape searched;
    private final Shape sent;
    /** The match's own spelling of each word of the search. */
    private final Map<String, String> spellings = new HashMap<>();

    private boolean atStart = true;

    private Capitals(String match, String search, String replacement) {
        this.found = shape(match);
        this.searched = shape(search);
        this.sent = shape(replacement);
        List<String> asFound = words(match);
        List<String> asSearched = words(search);
        for (int i = 1; asFound.size() == asSearched.size() && i < asFound.size(); i++) {
            spellings.putIfAbsent(asSearched.get(i), asFound.get(i));
        }
    }

    public static ParsedMarkdown like(String match, String search, ParsedMarkdown draft) {
        String replacement = Block.texts(draft.page().blocks())
                .map(text -> Atoms.text(text.atoms()))
                .collect(Collectors.joining(" "));
        boolean caseless = Folding.lowerCase(match).equals(match.toUpperCase(Locale.ROOT));
        // Other capitals may be the very point of the write.
        if (caseless || Folding.name(replacement).equals(Folding.name(match))) {
            return draft;
        }
        var capitals = new Capitals(match, search, replacement);
        return draft.withBlocks(Block.map(draft.page().blocks(), text -> text.with(capitals.cased(text.atoms()))));
    }

    private List<Atom> cased(List<Atom> atoms) {
        int[] points = Atoms.points(atoms);
        List<Atom> cased = new ArrayList<>();
        int done = 0;
        for (AtomRange token : Words.tokens(points, 0, points.length)) {
            List<Atom> word = atoms.subList(token.start(), token.end());
            if (!Character.isLetter(word.get(0).point())) {
                continue;
            }
            cased.addAll(atoms.subList(done, token.start()));
            boolean isCode = word.get(0).marks().emphasis().contains(Emphasis.CODE);
            int[] letters = (isCode ? Atoms.text(word) : cased(Atoms.text(word)))
                    .codePoints()
                    .toArray();
            for (int i = 0; i < letters.length; i++) {
                cased.add(Atom.of(
                        letters[i], word.get(Math.min(i, word.size() - 1)).marks()));
            }
            atStart = false;
            done = token.end();
        }
        cased.addAll(atoms.subList(done, atoms.size()));
        return cased;
    }

    /** Capitals that the search does not have too are the replacement's own, as those of a name are. */
    private String cased(String word) {
        if (found == Shape.UPPER) {
            return searched == Shape.UPPER && sent != Shape.LOWER ? word : word.toUpperCase(Locale.ROOT);
        }
        if (!atStart && spellings.containsKey(word)) {
            return spellings.get(word);
        }
        String lower = word.toLowerCase(Locale.ROOT);
        boolean echoes = switch (searched) {
            case LOWER -> false;
            case FIRST -> (sent == Shape.FIRST && atStart) || (sent == Shape.EACH_WORD && spellings.isEmpty());
            case EACH_WORD -> sent == Shape.EACH_WORD || (sent == Shape.FIRST && atStart);
            case UPPER -> sent == Shape.UPPER;
        };
        boolean plain = word.equals(lower)
                || (echoes && searched != found && (searched == Shape.UPPER || word.equals(capitalised(lower))));
        if (!plain) {
            return word;
        }
        return found == Shape.EACH_WORD || (found == Shape.FIRST && atStart) ? capitalised(lower) : lower;
    }

    private static Shape shape(String text) {
        List<String> words = words(text);
        if (text.codePoints().filter(Character::isUpperCase).count() > 1
                && text.codePoints().noneMatch(Character::isLowerCase)) {
            return Shape.UPPER;
        }
        if (words.isEmpty() || !startsWithCapital(words.get(0))) {
            return Shape.LOWER;
        }
        return words.size() > 1 && words.stream().allMatch(Capitals::startsWithCapital) ? Shape.EACH_WORD : Shape.FIRST;
    }

    private static boolean startsWithCapital(String word) {
        return Character.isUpperCase(word.codePointAt(0));
    }

    private static String capitalised(String word) {
        int first = word.codePointAt(0);
        return Character.toString(Character.toTitleCase(first)) + word.substring(Character.charCount(first));
    }

    private static List<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }
}

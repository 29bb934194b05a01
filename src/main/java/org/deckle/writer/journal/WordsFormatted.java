package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.RunFormat;
import org.deckle.writer.read.FormatReader;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/**
 * Some properties of a stretch of words were changed.
 *
 * @param was the values of those among them that were set by hand
 * @param now the same, afterwards
 */
public record WordsFormatted(Place place, List<String> names, Map<String, Object> was, Map<String, Object> now)
        implements Reversal {
    private static final String SIZE = "CharHeight";
    private static final String ASIAN_SIZE = "CharHeightAsian";

    public static WordsFormatted since(RunFormat before) {
        RunFormat after = RunFormat.of(before.words());
        List<String> names = before.changedIn(after);
        return new WordsFormatted(Place.of(before.words()), names, before.setByHand(names), after.setByHand(names));
    }

    /** For words that are about to lose all that is set on them by hand. */
    public static WordsFormatted losing(RunFormat format) {
        List<String> names = FormatReader.PROPERTIES.stream()
                .filter(format.direct()::contains)
                .toList();
        return new WordsFormatted(Place.of(format.words()), names, format.setByHand(names), Map.of());
    }

    @Override
    public boolean stands(XTextDocument document) {
        return !standing().isEmpty();
    }

    @Override
    public void restore(SelectionScope window) {
        restorer().run();
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(place);
    }

    WordsFormatted asWordKeepsIt() {
        return !names.contains(SIZE) || names.contains(ASIAN_SIZE)
                ? this
                : new WordsFormatted(
                        place,
                        Stream.concat(names.stream(), Stream.of(ASIAN_SIZE)).toList(),
                        withAsianSize(was),
                        withAsianSize(now));
    }

    static Map<String, Object> withAsianSize(Map<String, Object> values) {
        Map<String, Object> both = new HashMap<>(values);
        both.computeIfAbsent(ASIAN_SIZE, name -> values.get(SIZE));
        return both;
    }

    /** Decides at once what to restore, since changing the paragraph can change what the words show. */
    Runnable restorer() {
        List<String> standing = standing();
        return () ->
                place.words().ifPresent(words -> new RunFormat(words, new Values(was), was.keySet()).restore(standing));
    }

    /** Those that nobody has changed again. */
    private List<String> standing() {
        return place.words()
                .map(words -> names.stream()
                        .filter(name -> now.containsKey(name)
                                ? Values.same(now.get(name), Uno.get(words, name))
                                : !was.containsKey(name)
                                        || !Values.same(was.get(name), Uno.get(words, name))
                                        || new Values.Names(name)
                                                .directOn(words)
                                                .isEmpty())
                        .toList())
                .orElse(List.of());
    }
}

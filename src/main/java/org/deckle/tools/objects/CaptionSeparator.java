package org.deckle.tools.objects;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Snapshot;

/** Finds what a document puts between a caption's number and its words. */
final class CaptionSeparator {
    private static final Pattern CAPTION =
            Pattern.compile("\\p{L}+\\h" + InlineObject.PLACEHOLDER + "(\\h?[-–—:.]\\h)\\S");
    private static final Pattern COLON = Pattern.compile("\\p{L}(\\h?):(?!\\S)");

    private CaptionSeparator() {}

    /** That of most of its captions, or else a colon, with a space before it if it has that habit. */
    static String of(Snapshot snapshot) {
        Stream<String> ofCaptions = snapshot.paragraphs().stream()
                .filter(it -> !Role.isUsual(it.role().style()))
                .map(it -> CAPTION.matcher(it.content().atoms()))
                .filter(Matcher::lookingAt)
                .map(it -> it.group(1));
        Stream<String> ofColons = snapshot.paragraphs().stream()
                .flatMap(it -> COLON.matcher(it.text()).results())
                .map(it -> it.group(1).isEmpty() ? ": " : "\u00A0: ");
        return commonest(ofCaptions).or(() -> commonest(ofColons)).orElse(": ");
    }

    private static Optional<String> commonest(Stream<String> forms) {
        return forms
                .collect(Collectors.groupingBy(form -> form, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }
}

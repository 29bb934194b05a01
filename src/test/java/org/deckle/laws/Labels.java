package org.deckle.laws;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.laws.Line.Access;
import org.deckle.laws.Line.Kind;

/** Bars the label of each caption whose cross-references would break without it. */
final class Labels {
    private static final Pattern REFERENCE = Pattern.compile(
            "<text:sequence-ref \\{text:ref-name=([^,]*), text:reference-format=(text|category-and-value|page|direction)}");
    private static final Pattern NUMBER = Pattern.compile("<text:sequence .*text:name=([^,]*), text:ref-name=([^,}]*)");

    private Labels() {}

    static List<Line> barred(List<Line> lines) {
        Set<String> referredTo = lines.stream()
                .map(line -> REFERENCE.matcher(line.markup()))
                .filter(Matcher::lookingAt)
                .map(reference -> reference.group(1))
                .collect(Collectors.toSet());
        Map<Integer, String> labels = new HashMap<>();
        for (Line line : lines) {
            Matcher number = NUMBER.matcher(line.markup());
            if (number.lookingAt() && referredTo.contains(number.group(2))) {
                labels.put(line.paragraph(), number.group(1));
            }
        }
        return lines.stream()
                .map(line -> line.kind() == Kind.TEXT && line.text().strip().equals(labels.get(line.paragraph()))
                        ? line.with(Access.BARRED)
                        : line)
                .toList();
    }
}

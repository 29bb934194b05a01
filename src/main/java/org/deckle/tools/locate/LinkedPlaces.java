package org.deckle.tools.locate;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Outline;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.tree.Atoms;
import org.deckle.text.Excerpt;
import org.deckle.text.Folding;
import org.deckle.text.Likeness;
import org.deckle.tools.session.Session;

/** Makes each new link to a place in the document lead to one, since models spell such places as web pages do. */
public final class LinkedPlaces {
    private static final String OF_HEADING = "|outline";
    private static final int MOST_LISTED = 10;

    private final Session session;
    private final Map<String, String> resolved = new HashMap<>();

    public LinkedPlaces(Session session) {
        this.session = session;
    }

    /** A link that the range has already stays as it is, wherever it leads. */
    public ParsedMarkdown resolved(ParsedMarkdown draft, Range range) {
        if (!draft.source().contains("#")) {
            return draft;
        }
        Set<String> old = range.isEmpty()
                ? Set.of()
                : session.snapshot().slicesWithNotes(range).stream()
                        .flatMap(slice -> session.formatting(slice.paragraph()).runs().stream())
                        .map(run -> run.format().link())
                        .collect(Collectors.toSet());
        return draft.map(text -> text.with(text.atoms().stream()
                .map(atom -> {
                    String link = atom.marks().link();
                    return !link.startsWith("#") || old.contains(link)
                            ? atom
                            : atom.with(atom.marks()
                                    .withLink(
                                            resolved.computeIfAbsent(link, it -> "#" + place(it.substring(1), draft))));
                })
                .toList()));
    }

    private String place(String name, ParsedMarkdown draft) {
        Outline outline = session.snapshot().outline();
        List<Paragraph> headings = outline.headings().stream()
                .filter(heading -> !heading.handMade())
                .map(Outline.Heading::paragraph)
                .toList();
        List<String> places = Stream.concat(
                        session.document().places().stream(), headings.stream().map(it -> it.text() + OF_HEADING))
                .toList();
        if (places.contains(name) || places.contains(decoded(name))) {
            return places.contains(name) ? name : decoded(name);
        }
        String wanted = key(decoded(name));
        Stream<String> sent = draft.page()
                .texts()
                .filter(text -> text.kind() == Kind.HEADING)
                .map(text -> Atoms.text(text.atoms()).strip() + OF_HEADING);
        Stream<String> numbered = headings.stream()
                .filter(it -> key(outline.numbers().of(it) + it.text()).equals(wanted))
                .map(it -> it.text() + OF_HEADING);
        return Stream.concat(
                        Stream.concat(places.stream(), sent)
                                .filter(place -> key(place).equals(wanted)),
                        numbered)
                .filter(place -> !wanted.isEmpty())
                .findFirst()
                .orElseThrow(() -> refusal(name, places));
    }

    private static Refusal refusal(String name, List<String> places) {
        Likeness wanted = Likeness.of(name);
        return new Refusal(
                Refusal.Code.BAD_MARKDOWN,
                "The link \"#" + Excerpt.opening(name, 80)
                        + "\" leads to no heading, bookmark or table, so nothing was "
                        + "changed. Write the words without a link"
                        + (places.isEmpty() ? "." : ", or use one of \"places\"."),
                Map.of(
                        "places",
                        places.stream()
                                .filter(place -> !place.startsWith("_"))
                                .sorted(Comparator.comparingDouble(place -> -wanted.to(Likeness.of(place))))
                                .limit(MOST_LISTED)
                                .map(place -> "#" + place.replace(" ", "%20"))
                                .toList()));
    }

    private static String key(String place) {
        return Folding.name(place.replaceFirst("\\|\\w+$", "")).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    /** A percent sign that starts no code is itself. */
    private static String decoded(String name) {
        return URLDecoder.decode(
                name.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}

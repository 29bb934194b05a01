package org.deckle.tools.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.format.Formatting;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.syntax.InlineWriter;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Marks;
import org.deckle.text.Words;
import org.deckle.tools.session.Session;

/** A link that shows its own address follows the new one. Otherwise it would show one place and lead to another. */
public final class ShownAddresses {
    private static final Pattern MAIL =
            Pattern.compile("[\\p{L}\\p{N}._%+'-]{1,64}@(?:[\\p{L}\\p{N}-]{1,63}\\.){1,8}\\p{L}{2,}");
    private static final Pattern WEB = Pattern.compile(
            "(?i)(?:https?://[\\p{L}\\p{N}.:-]*[\\p{L}\\p{N}]|(?:[\\p{L}\\p{N}-]{1,63}\\.){1,8}\\p{L}{2,})(?:[/?#](?:\\S*[^\\s.,;:!?)])?)?");
    private static final Pattern ADDRESS =
            Pattern.compile("(?<![\\p{L}\\p{N}])(?<!://\\S{0,100})(?:" + MAIL + "|" + WEB + ")");

    /** A range, and the Markdown for it. */
    record Place(Range range, String markdown) {}

    private record Link(Range range, String text, String address) {}

    private final Session session;
    private final Snapshot snapshot;

    public ShownAddresses(Session session) {
        this.session = session;
        this.snapshot = session.snapshot();
    }

    /** Ranges that cut through such a link take in all of it, since all of it must be written anew. */
    List<Place> widened(List<Range> ranges, String markdown) {
        if (markdown.isEmpty() || markdown.codePoints().anyMatch(Words::isSpace)) {
            return ranges.stream().map(range -> new Place(range, markdown)).toList();
        }
        List<Place> places = new ArrayList<>();
        for (int i = 0; i < ranges.size(); i++) {
            Range range = ranges.get(i);
            int start = around(range.start()).start();
            // A piece of the link comes with the old address around it, which the rest would then lack.
            String words = start < range.start() || around(range.end()).end() > range.end()
                    ? markdown.replaceAll("\\[([^\\]]*)]\\([^)]*\\)", "$1")
                    : markdown;
            var text = new StringBuilder(escaped(start, range.start())).append(words);

            int end = around(range.end()).end();
            while (i + 1 < ranges.size() && ranges.get(i + 1).start() < end) {
                text.append(escaped(range.end(), ranges.get(i + 1).start())).append(words);
                range = ranges.get(++i);
                end = around(range.end()).end();
            }
            places.add(new Place(
                    new Range(start, end),
                    text.append(escaped(range.end(), end)).toString()));
        }
        return places;
    }

    /** The Markdown for a range, in which each new address that stands for such a link leads to itself. */
    public ParsedMarkdown followed(ParsedMarkdown draft, Range range) {
        if (range.isEmpty()) {
            return draft;
        }
        List<Link> links = snapshot.slicesWithNotes(range).stream()
                .flatMap(slice -> linksIn(slice.paragraph()).stream()
                        .filter(link -> slice.range().contains(link.range)))
                .toList();
        if (links.isEmpty()) {
            return draft;
        }
        ParsedMarkdown relinked = draft.map(text -> text.with(relinked(text.atoms(), links)));
        String before = snapshot.slicesWithNotes(range).stream()
                .map(slice -> snapshot.text(slice.range()))
                .collect(Collectors.joining("\n"));
        Set<String> old = addressesIn(before).collect(Collectors.toSet());
        Set<String> now = draft.page()
                .texts()
                .flatMap(text -> addressesIn(Atoms.text(text.atoms())))
                .collect(Collectors.toSet());
        Set<String> sent = draft.page()
                .texts()
                .flatMap(text -> text.atoms().stream())
                .map(atom -> atom.marks().link())
                .collect(Collectors.toSet());
        List<Link> gone = links.stream()
                .filter(link -> !now.contains(link.text) && !sent.contains(link.address))
                .toList();
        // Among more new addresses than links that went, none is known to stand for one.
        return gone.isEmpty() || now.stream().filter(it -> !old.contains(it)).count() > gone.size()
                ? relinked
                : relinked.map(text -> text.with(linked(text.atoms(), gone, old)));
    }

    /** Where the Markdown has the old link around a new address. */
    private static List<Atom> relinked(List<Atom> atoms, List<Link> links) {
        List<Atom> changed = new ArrayList<>(atoms);
        for (AtomRange stretch :
                Atoms.stretches(atoms.size(), i -> atoms.get(i).marks().link())) {
            List<Atom> words = changed.subList(stretch.start(), stretch.end());
            String address = words.get(0).marks().link();
            String text = Atoms.text(words);
            if (!address.isEmpty()
                    && !shows(text, address)
                    && ADDRESS.matcher(text).matches()) {
                links.stream()
                        .filter(link -> link.address.equals(address))
                        .findFirst()
                        .ifPresent(link -> link(words, addressFor(text, link)));
            }
        }
        return changed;
    }

    /** Where it has a new address with no link. */
    private static List<Atom> linked(List<Atom> atoms, List<Link> gone, Set<String> old) {
        List<Atom> changed = new ArrayList<>(atoms);
        String text = Atoms.text(atoms, tag -> " ");
        ADDRESS.matcher(text).results().filter(it -> !old.contains(it.group())).forEach(found -> {
            List<Atom> words =
                    changed.subList(text.codePointCount(0, found.start()), text.codePointCount(0, found.end()));
            gone.stream()
                    .filter(link -> gone.size() == 1 || isMail(link.text) == isMail(found.group()))
                    .filter(link ->
                            words.stream().allMatch(it -> it.marks().link().isEmpty()))
                    .findFirst()
                    .ifPresent(link -> link(words, addressFor(found.group(), link)));
        });
        return changed;
    }

    private static void link(List<Atom> words, String address) {
        words.replaceAll(atom -> atom.with(atom.marks().withLink(address)));
    }

    private static String addressFor(String text, Link old) {
        if (isMail(text)) {
            return "mailto:" + text + (isMail(old.text) ? old.address.replaceFirst("^[^?]*", "") : "");
        }
        return text.matches("(?i)https?://.*")
                ? text
                : (old.address.startsWith("http://") ? "http://" : "https://") + text;
    }

    private Range around(int offset) {
        return linksIn(snapshot.paragraphAt(offset)).stream()
                .map(Link::range)
                .filter(link -> link.start() < offset && offset < link.end())
                .findFirst()
                .orElse(Range.at(offset));
    }

    private List<Link> linksIn(Paragraph paragraph) {
        if (paragraph.text().indexOf('.') < 0 || paragraph.lock() != Protection.NONE) {
            return List.of();
        }
        List<Formatting.Run> runs = session.formatting(paragraph).runs();
        List<Link> links = new ArrayList<>();
        int atom = 0;
        for (AtomRange stretch :
                Atoms.stretches(runs.size(), i -> runs.get(i).format().link())) {
            int from = atom;
            atom += runs.subList(stretch.start(), stretch.end()).stream()
                    .mapToInt(Formatting.Run::atoms)
                    .sum();
            String address = runs.get(stretch.start()).format().link();
            if (!address.isEmpty() && paragraph.content().objectsIn(from, atom) == 0) {
                Range range = paragraph.rangeOf(from, atom);
                String text = snapshot.text(range).strip();
                if (shows(text, address)) {
                    links.add(new Link(range, text, address));
                }
            }
        }
        return links;
    }

    private String escaped(int from, int to) {
        return from == to ? "" : InlineWriter.write(Atom.of(snapshot.text(new Range(from, to)), Marks.NONE));
    }

    private static Stream<String> addressesIn(String text) {
        return ADDRESS.matcher(text).results().map(MatchResult::group);
    }

    private static boolean isMail(String text) {
        return MAIL.matcher(text).matches();
    }

    private static boolean shows(String text, String address) {
        return bare(text).equalsIgnoreCase(bare(address));
    }

    private static String bare(String address) {
        return address.replaceFirst("(?i)^mailto:([^?]*).*", "$1").replaceAll("(?i)^(https?://)?(www\\.)?|/$", "");
    }
}

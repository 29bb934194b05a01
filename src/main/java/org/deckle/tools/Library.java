package org.deckle.tools;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.deckle.document.format.Picture;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Range;
import org.deckle.text.Coverage;
import org.deckle.text.search.Quotations;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Citation;
import org.deckle.tools.call.Spot;
import org.deckle.tools.locate.Sections;
import org.deckle.tools.problems.Problem;
import org.deckle.tools.problems.Problems;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.ReadCoverage;
import org.deckle.tools.session.Session;
import org.deckle.tools.session.SessionRunner;
import org.deckle.tools.source.Comparison;
import org.deckle.tools.source.FixedText;
import org.deckle.tools.source.Sources;
import org.deckle.tools.source.Version;

/** Reads the document and its sources for whatever is no tool: citations, jobs that only read, and the sidebar's links. */
public final class Library {
    /** Words of the document, with what a write needs in order to name them. */
    public record Located(Range range, String text, int revision) {}

    private final SessionRunner runner;
    private final Sources sources;

    /** The texts of which this turn has shown only a part. The document's name is empty. */
    private final Set<String> cut = ConcurrentHashMap.newKeySet();

    Library(SessionRunner runner, Sources sources) {
        this.runner = runner;
        this.sources = sources;
    }

    /** Either name may be empty, for the document and for all of it. */
    public FixedText text(String source, String section) {
        return read(
                source,
                session -> new FixedText(
                        source.isEmpty() ? "" : sources.named(source),
                        session.search(),
                        section.isEmpty()
                                ? session.snapshot().everything()
                                : session.snapshot().outline().section(new Sections(session).named(section))));
    }

    public List<Problem> problems() {
        return runner.inSession(Problems::in);
    }

    public List<Comparison> compare(String source) {
        return Comparison.of(version(source), version(""));
    }

    Version version(String source) {
        return read(source, Version::of);
    }

    /** In the document or in any source. */
    public boolean hasPictures() {
        return sources.names().size() > sources.namesOfTexts().size()
                || Stream.concat(Stream.of(""), sources.namesOfTexts().stream())
                        .anyMatch(name -> read(
                                name,
                                session -> session.snapshot().paragraphs().stream()
                                        .flatMap(it -> it.content().objects().stream())
                                        .anyMatch(it -> it.type() == InlineObject.Type.IMAGE)));
    }

    /** The picture that a tag stands for, or else the source that is one. */
    public Picture picture(String source, String id) {
        Optional<Picture> found = sources.picture(source.isEmpty() ? id : source)
                .or(() -> read(
                        source,
                        session -> session.ids()
                                .key(id)
                                .flatMap(key -> session.snapshot().paragraphs().stream()
                                        .flatMap(paragraph -> paragraph.content().objectsByAtom().entrySet().stream()
                                                .filter(it -> it.getValue().key() == key)
                                                .flatMap(it ->
                                                        session.document().picture(paragraph, it.getKey()).stream()))
                                        .findFirst())));
        return found.orElseThrow(
                () -> Arguments.bad(
                        "There is no picture there that can be shown. Give the id of an image's tag, such as o2, or the name of an attached picture."));
    }

    public Optional<Located> locate(Spot spot) {
        return runner.inSession(session -> spot.in(session.search()).map(range -> {
            session.issued().add(range, IssuedRanges.Source.FOUND);
            return new Located(
                    range, session.snapshot().text(range), session.revisions().current());
        }));
    }

    /** Empty if a picture or the like is selected. */
    public Optional<Located> selection() {
        return runner.inSession(session -> session.document().selection().map(range -> {
            session.issued().add(range, IssuedRanges.Source.OTHER);
            return new Located(
                    range, session.snapshot().text(range), session.revisions().current());
        }));
    }

    /** Selects a place. Returns whether the document still has it. */
    public boolean show(Spot spot) {
        return runner.inSession(session -> {
            Optional<Range> place = spot.in(session.search());
            place.ifPresent(session.document()::select);
            return place.isPresent();
        });
    }

    /** Selects a quotation, or its next occurrence if it is selected already. Returns whether the document has it. */
    public boolean show(String quotation) {
        return runner.inSession(session -> {
            List<Range> places = Quotations.places(quotation, session.search());
            int selected = session.document().selection().map(places::indexOf).orElse(-1);
            if (!places.isEmpty()) {
                session.document().select(places.get((selected + 1) % places.size()));
            }
            return !places.isEmpty();
        });
    }

    /** For each text of which this turn has shown the model only a part, how many hundredths it still has. */
    public Map<String, Integer> partlyRead() {
        Map<String, Integer> shares = new TreeMap<>();
        cut.stream()
                .filter(name -> name.isEmpty() || sources.names().contains(name))
                .forEach(name -> read(name, session -> {
                    ToLongFunction<Coverage> length =
                            it -> it.ranges().stream().mapToLong(Range::length).sum();
                    ReadCoverage known = session.readCoverage();
                    return length.applyAsLong(known.omitted()) == 0
                            ? 0
                            : shares.merge(
                                    name,
                                    (int) Math.max(
                                            1,
                                            100
                                                    * length.applyAsLong(known.shown())
                                                    / session.snapshot().length()),
                                    Integer::min);
                }));
        return shares;
    }

    /** A job has read all of it. */
    public void noteExamined(String source) {
        cut.remove(source);
    }

    void noteCut(String source) {
        cut.add(source);
    }

    void beginTurn() {
        cut.clear();
    }

    List<Citation> cite(List<String> quotations) {
        List<String> names =
                Stream.concat(Stream.of(""), sources.namesOfTexts().stream()).toList();
        return quotations.stream()
                .map(text -> names.stream()
                        .map(name -> new Citation(
                                text,
                                read(
                                        name,
                                        session -> Quotations.places(text, session.search()).stream()
                                                .findFirst()),
                                name))
                        .filter(it -> it.range().isPresent())
                        .findFirst()
                        .orElse(new Citation(text, Optional.empty(), "")))
                .toList();
    }

    private <T> T read(String source, Function<Session, T> work) {
        return source.isEmpty() ? runner.inSession(work) : sources.read(source, work);
    }
}

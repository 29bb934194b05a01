package org.deckle.tools.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.PageChange;
import org.deckle.document.format.PageSetup;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.tools.builtin.Tool;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Gate;
import org.deckle.tools.call.Schema;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.locate.Sections;
import org.deckle.tools.session.Session;

/** The tool {@code format_page}. */
public final class FormatPage implements Tool {
    private static final List<String> ORIENTATIONS = List.of("portrait", "landscape");
    private static final Map<String, List<Integer>> PAPER = Map.of(
            "A3",
            List.of(29_700, 42_000),
            "A4",
            List.of(21_000, 29_700),
            "A5",
            List.of(14_800, 21_000),
            "B5",
            List.of(17_600, 25_000),
            "Letter",
            List.of(21_590, 27_940),
            "Legal",
            List.of(21_590, 35_560),
            "Tabloid",
            List.of(27_940, 43_180));
    private static final int MOST_COLUMNS = 8;

    @Override
    public ToolSpec spec() {
        return new Schema()
                .withChoice("orientation", ORIENTATIONS)
                .with("size", "string", "A4, Letter, or 15cm x 22cm")
                .with("margins", "string", "One length, or top right bottom left: 2cm")
                .with("columns", "integer", "")
                .with("section", "string", "Omit for all pages")
                .spec("format_page", "Set up the pages. With no arguments, tell how they are.");
    }

    @Override
    public Optional<ToolSpec> brief() {
        return Optional.empty();
    }

    @Override
    public boolean servesAsking() {
        return false;
    }

    @Override
    public boolean writes(Arguments arguments) {
        return !change(arguments).isEmpty();
    }

    @Override
    public ObjectNode run(Session session, Arguments arguments, ToolSettings settings) {
        Snapshot snapshot = session.snapshot();
        Optional<Range> part =
                arguments.given("section").map(name -> snapshot.outline().section(new Sections(session).named(name)));
        PageChange change = change(arguments);
        if (change.isEmpty()) {
            return described(session.document()
                            .pageSetup(
                                    snapshot.paragraphAt(part.map(Range::start).orElse(0))))
                    .put("pages", session.document().pageCount());
        }
        session.document().requireWritable();
        part.ifPresent(range -> requireOwnPages(range, change, snapshot));
        return FormatText.write(
                session,
                List.of(new Edit.SetPage(change, part)),
                List.of(part.orElse(snapshot.everything())),
                "",
                new LinkedHashSet<>(),
                settings,
                Optional::empty);
    }

    /** Writer starts a page or a run of columns only at a paragraph of the body. */
    private static void requireOwnPages(Range part, PageChange change, Snapshot snapshot) {
        List<Integer> edges = List.of(
                part.start(),
                change.changesThePaper()
                        ? Math.min(part.end(), snapshot.body().range().end() - 1)
                        : part.end() - 1);
        if (edges.stream()
                .map(snapshot::paragraphAt)
                .anyMatch(it -> it.flow() != snapshot.body().flow().number() || it.lock() != Protection.NONE)) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    "That section starts or ends in a table, a frame or protected text, so it cannot have pages of its own. Put a paragraph there first, or leave out \"section\".");
        }
    }

    private static PageChange change(Arguments arguments) {
        Optional<Integer> columns = arguments.number("columns").filter(it -> it != 0);
        if (columns.filter(it -> it < 1 || it > MOST_COLUMNS).isPresent()) {
            throw Arguments.bad("\"columns\" must be from 1 to " + MOST_COLUMNS + ".");
        }
        return new PageChange(
                arguments.choice("orientation", ORIENTATIONS).map("landscape"::equals),
                arguments.given("size").map(FormatPage::size),
                arguments
                        .given("margins")
                        .filter(it -> !it.equals("0") || !arguments.isFilledIn())
                        .map(FormatPage::margins),
                columns);
    }

    private static List<Integer> size(String typed) {
        String name = typed.strip().replaceFirst("(?i)^(US|DIN)[ -]?", "");
        return PAPER.entrySet().stream()
                .filter(it -> it.getKey().equalsIgnoreCase(name))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseGet(() -> {
                    String[] sides = name.split("\\s*([xX×\\n]|by)\\s*", -1);
                    if (sides.length != 2) {
                        throw Arguments.bad(
                                "\"size\" must be one of " + String.join(", ", new TreeSet<>(PAPER.keySet()))
                                        + ", or two lengths, as in \"15cm x 22cm\".");
                    }
                    String unit = sides[0].matches(".*\\d") ? sides[1].replaceFirst("^[\\d.,]+", "") : "";
                    return List.of(Lengths.notNegative("size", sides[0] + unit), Lengths.notNegative("size", sides[1]));
                });
    }

    private static List<Integer> margins(String typed) {
        List<Integer> lengths = Lengths.listed(typed).stream()
                .map(it -> Lengths.notNegative("margins", it))
                .toList();
        if (lengths.size() != 1 && lengths.size() != 4) {
            throw Arguments.bad("\"margins\" must be one length, or four: top, right, bottom, left.");
        }
        return lengths.size() == 1 ? Collections.nCopies(4, lengths.get(0)) : lengths;
    }

    private static ObjectNode described(PageSetup setup) {
        List<Integer> sides = Stream.of(setup.width(), setup.height()).sorted().toList();
        String size = PAPER.entrySet().stream()
                .filter(it -> Math.abs(it.getValue().get(0) - sides.get(0))
                                + Math.abs(it.getValue().get(1) - sides.get(1))
                        < 100)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Lengths.inCentimetres(setup.width()) + " x " + Lengths.inCentimetres(setup.height()));
        ObjectNode result = Gate.result("ok")
                .put("orientation", setup.isLandscape() ? "landscape" : "portrait")
                .put("size", size)
                .put("columns", setup.columns());
        setup.margins().stream().map(Lengths::inCentimetres).forEach(result.putArray("margins")::add);
        return result;
    }
}

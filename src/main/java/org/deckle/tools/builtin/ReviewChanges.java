package org.deckle.tools.builtin;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Redline;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Excerpt;
import org.deckle.text.Folding;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Consent;
import org.deckle.tools.call.Gate;
import org.deckle.tools.call.Schema;
import org.deckle.tools.call.Spot;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.changes.ChangeRow;
import org.deckle.tools.session.Session;

/** The tool {@code review_changes}. */
public final class ReviewChanges implements Tool {
    private static final List<String> ACTIONS = List.of("accept", "reject");

    @Override
    public ToolSpec spec() {
        return new Schema()
                .withChoice("action", ACTIONS)
                .with("ids", "array", "From get_markdown")
                .with("author", "string", "")
                .with("section", "string", "")
                .requiring("action")
                .spec("review_changes", "Accept or reject tracked changes, by ids, author or section.");
    }

    @Override
    public Optional<ToolSpec> brief() {
        return Optional.empty();
    }

    @Override
    public List<String> unlisted() {
        return List.of("id", "start", "end", "revision");
    }

    @Override
    public boolean servesAsking() {
        return false;
    }

    @Override
    public boolean writes(Arguments arguments) {
        return true;
    }

    @Override
    public ObjectNode run(Session session, Arguments arguments, ToolSettings settings) {
        session.document().requireWritable();
        boolean accept = arguments
                .choice("action", ACTIONS)
                .orElseThrow(() -> Arguments.bad("\"action\" is missing. It is accept or reject."))
                .equals("accept");
        List<Redline> all = session.document().redlines();
        List<ChangeRow> chosen = ChangeRow.of(chosen(all, session, arguments, settings));
        Set<String> keys = chosen.stream().flatMap(it -> it.keys().stream()).collect(Collectors.toSet());
        Set<String> notes = new LinkedHashSet<>();
        List<ChangeRow> rows = new ArrayList<>();
        for (ChangeRow row : chosen) {
            Optional<String> obstacle = obstacle(row, accept, all, keys, session.snapshot());
            if (obstacle.isEmpty()) {
                rows.add(row);
            } else if (!ids(arguments).isEmpty() || chosen.size() == 1) {
                throw new Refusal(
                        Refusal.Code.UNSUPPORTED,
                        "Nothing was settled. " + session.ids().ofChange(row.keys()) + obstacle.get());
            } else {
                notes.add("Left pending: " + session.ids().ofChange(row.keys()) + obstacle.get());
            }
        }
        ObjectNode result = Gate.result(rows.isEmpty() ? "unchanged" : "ok")
                .put("changes", rows.size())
                .put("replacements", rows.size());
        if (!rows.isEmpty()) {
            List<Redline> parts =
                    rows.stream().flatMap(it -> it.parts().stream()).toList();
            requireConsent(rows, accept, session);
            session.document().settle(parts, accept, settings.author());
            session.catchUpWithOwn();
            session.report(new ToolEffect.Settled(accept, rows.size()));
        }
        notes.forEach(result.put("revision", session.revisions().current()).putArray("notes")::add);
        return result;
    }

    private static List<String> ids(Arguments arguments) {
        return Stream.concat(arguments.ids("ids").stream(), arguments.ids("id").stream())
                .map(id -> id.replace("^", "t"))
                .sorted()
                .toList();
    }

    private static List<Redline> chosen(
            List<Redline> all, Session session, Arguments arguments, ToolSettings settings) {
        List<String> ids = ids(arguments);
        Optional<String> author = arguments.given("author").map(name -> author(name, all));
        boolean narrowed = arguments.given("section").isPresent() || arguments.hasOffsets();
        if (ids.isEmpty() && author.isEmpty() && !narrowed) {
            throw Arguments.bad("Say which changes, with \"ids\", \"author\" or \"section\". The authors are: "
                    + authors(all) + ".");
        }
        Set<String> present = all.stream().map(Redline::key).collect(Collectors.toSet());
        Set<String> named = ids.stream()
                .flatMap(id -> session
                        .ids()
                        .change(id)
                        .filter(present::containsAll)
                        .orElseThrow(
                                () -> new Refusal(
                                        Refusal.Code.NO_CHANGE,
                                        "There is no change " + Excerpt.opening(id, 20)
                                                + ", or it has been edited or settled, so nothing was. Call get_markdown with the scope changes for the current ids."))
                        .stream())
                .collect(Collectors.toSet());
        Predicate<Optional<Range>> wanted = ListResults.wanted(session, arguments, settings);
        List<Redline> chosen = all.stream()
                .filter(it -> (ids.isEmpty() || named.contains(it.key()))
                        && author.orElse(it.author()).equals(it.author())
                        && (!narrowed || (it.range().isPresent() && wanted.test(it.range()))))
                .toList();
        if (chosen.isEmpty() || chosen.size() < named.size()) {
            throw new Refusal(
                    Refusal.Code.NO_CHANGE,
                    (named.isEmpty()
                                    ? "There is no such change"
                                    : "Not all of those ids are by that author and in that part")
                            + ", so nothing was settled. Call get_markdown with the scope changes.");
        }
        return chosen;
    }

    private static String author(String name, List<Redline> all) {
        List<String> names = all.stream().map(Redline::author).distinct().toList();
        List<String> alike = names.contains(name)
                ? List.of(name)
                : names.stream()
                        .filter(it -> Folding.name(it).equals(Folding.name(name)))
                        .toList();
        if (alike.size() != 1) {
            throw new Refusal(
                    Refusal.Code.NO_CHANGE,
                    "\"" + Excerpt.opening(name, 60)
                            + "\" has no pending changes, so nothing was settled. The authors are: " + authors(all)
                            + ".");
        }
        return alike.get(0);
    }

    private static String authors(List<Redline> all) {
        return all.isEmpty()
                ? "none"
                : all.stream().map(it -> "\"" + it.author() + "\"").distinct().collect(Collectors.joining(", "));
    }

    /** Writer can settle only the upper of two changes. Words that were inserted and then deleted can go either way. */
    private static Optional<String> obstacle(
            ChangeRow row, boolean accept, List<Redline> all, Set<String> keys, Snapshot snapshot) {
        for (Redline part : row.parts()) {
            if (part.range()
                    .filter(it -> snapshot.paragraphAt(it.start()).lock() == Protection.PROTECTED)
                    .isPresent()) {
                return Optional.of(" is in protected text. The user can lift the protection in Writer.");
            }
            Optional<Redline> above =
                    part.isBeneath() ? all.stream().skip(all.indexOf(part) + 1L).findFirst() : Optional.empty();
            if (above.isPresent()
                    && (above.get().type() != Redline.Type.DELETION
                            || ((accept || row.has(Redline.Type.DELETION))
                                    && !keys.contains(above.get().key())))) {
                return Optional.of(
                        " lies under a later change by " + above.get().author() + ", which must be settled first.");
            }
        }
        return Optional.empty();
    }

    /** Accepting Deckle's own changes is the user's part too: a model could otherwise make its edits final. */
    private static void requireConsent(List<ChangeRow> rows, boolean accept, Session session) {
        if (!accept && rows.stream().flatMap(it -> it.parts().stream()).allMatch(Redline::isDeckles)) {
            return;
        }
        var proposal = new Consent.Proposal(
                accept,
                rows.stream()
                        .map(it -> new Consent.Item(
                                it.author(),
                                it.text(Redline.Type.DELETION),
                                it.text(Redline.Type.INSERTION) + it.text(Redline.Type.FORMATTING),
                                Spot.of(it.range().orElse(Range.at(0)), session.snapshot())))
                        .toList(),
                rows.stream().flatMap(it -> it.keys().stream()).collect(Collectors.toSet()));
        if (!session.allows(proposal)) {
            throw new Refusal(
                    Refusal.Code.NEEDS_CONSENT,
                    "Only the user can agree to settle these changes, and has not, so nothing was settled. Do not try again. Tell the user what you would accept or reject.");
        }
    }
}

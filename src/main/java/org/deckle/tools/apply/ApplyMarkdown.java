package org.deckle.tools.apply;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Footprint;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.tools.builtin.CheckedWrite;
import org.deckle.tools.builtin.KeptLabels;
import org.deckle.tools.builtin.Tool;
import org.deckle.tools.builtin.ToolEffects;
import org.deckle.tools.builtin.TranslatedWords;
import org.deckle.tools.builtin.WriteResults;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Schema;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.locate.RangeResolver;
import org.deckle.tools.locate.Target;
import org.deckle.tools.locate.WriteTargets;
import org.deckle.tools.objects.NewObjects;
import org.deckle.tools.session.Session;
import org.deckle.tools.session.WriteMapping;

/** The tool {@code apply_markdown}. */
public final class ApplyMarkdown implements Tool {
    private static final int MOST_EDITS = 500;
    /** What each of the edits takes from the call, unless it has its own. */
    private static final List<String> SHARED =
            List.of("revision", "unlink", "reason", "all_matches", "case_sensitive", "whole_words");

    @Override
    public ToolSpec spec() {
        Schema one = new Schema()
                .with("markdown", "string", "")
                .with("search", "string", "")
                .with("section", "string", "")
                .with("target", "string", "")
                .with("start", "integer", "")
                .with("end", "integer", "")
                .with("all_matches", "boolean", "")
                .with("reason", "string", "");
        return spec(basics().withList("edits", one, "Several edits at once, in place of the other arguments")
                .with("reason", "string", "Becomes a comment on the edit")
                .with("unlink", "boolean", ""));
    }

    @Override
    public Optional<ToolSpec> brief() {
        return Optional.of(spec(basics().requiring("markdown")));
    }

    private static Schema basics() {
        return new Schema()
                .with("markdown", "string", "The new text; empty deletes")
                .withChoice("target", WriteTargets.NAMES)
                .with(
                        "section",
                        "string",
                        "A heading's text or number. Markdown without the heading replaces only the body")
                .with("start", "integer", "Equal to end inserts")
                .with("end", "integer", "")
                .with("search", "string", "The text to replace")
                .with("all_matches", "boolean", "")
                .with("case_sensitive", "boolean", "")
                .with("whole_words", "boolean", "False also replaces inside words")
                .with("remove", "array", "Ids of tags to delete, such as o2")
                .with("revision", "integer", "From the result that gave start and end");
    }

    private static ToolSpec spec(Schema schema) {
        return schema.spec(
                "apply_markdown",
                "Replace the target with Markdown; only what differs changes. beginning, end, and before or after a section or search add paragraphs.");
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
    public List<Arguments> calls(Arguments arguments) {
        return Stream.concat(Stream.of(arguments), edits(arguments).stream()).toList();
    }

    @Override
    public ObjectNode run(Session session, Arguments arguments, ToolSettings settings) {
        session.document().requireWritable();
        Set<String> notes = new LinkedHashSet<>();
        List<Order> orders = orders(session, arguments, settings, notes);
        var planner = new Planner(session, orders, Map.of(), settings.tracking());
        var write = new CheckedWrite<>(session.document(), session.snapshot(), planner.plans());
        var unlinking = new Unlinking(session, write.allEdits());
        if (unlinking.isNeeded()) {
            if (orders.stream().noneMatch(Order::unlinks)) {
                throw unlinking.refusal(settings);
            }
            planner = new Planner(
                    session,
                    Stream.concat(orders.stream(), unlinking.orders(orders).stream())
                            .toList(),
                    unlinking.byKey(),
                    settings.tracking());
            write = new CheckedWrite<>(session.document(), session.snapshot(), planner.plans());
            notes.add(unlinking.note());
        }
        notes.addAll(planner.notes());
        if (write.barred() != Protection.NONE
                && (write.isEmpty() || orders.size() > 1)
                && (planner.further().isEmpty() || orders.size() > 1)) {
            throw WriteResults.barred(write.barred(), List.copyOf(withLabelNote(notes, write)));
        }
        return write(session, settings, planner, write, orders.get(0).range(), withLabelNote(notes, write));
    }

    private static Set<String> withLabelNote(Set<String> notes, CheckedWrite<Target> write) {
        if (write.keptALabel()) {
            notes.add(KeptLabels.NOTE.inEnglish());
        }
        return notes;
    }

    private static List<Arguments> edits(Arguments arguments) {
        List<Arguments> edits = arguments.each("edits", SHARED);
        if (edits.size() > MOST_EDITS) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE, "One call can make " + MOST_EDITS + " edits. Send the rest in another.");
        }
        if (!edits.isEmpty()
                && (arguments.hasOffsets()
                        || !Stream.of("markdown", "search", "section", "remove").allMatch(arguments::isEmpty)
                        || edits.stream().anyMatch(it -> !it.isEmpty("edits")))) {
            throw Arguments.bad(
                    "With \"edits\", put each \"markdown\" and its place in an item of that one list, and none beside it.");
        }
        return edits;
    }

    private static List<Order> orders(Session session, Arguments arguments, ToolSettings settings, Set<String> notes) {
        var objects = new NewObjects(session, notes);
        List<Arguments> edits = edits(arguments);
        if (edits.isEmpty()) {
            return List.of(Order.of(0, arguments, session, settings, objects, notes));
        }
        List<Order> orders = new ArrayList<>();
        Map<Integer, Refusal> faults = new LinkedHashMap<>();
        for (int number = 1; number <= edits.size(); number++) {
            try {
                orders.add(Order.of(number, edits.get(number - 1), session, settings, objects, notes));
            } catch (Refusal refusal) {
                if (refusal.isOvertaken()) {
                    throw refusal;
                }
                faults.put(number, refusal);
            }
        }
        if (!faults.isEmpty()) {
            throw Order.refused(faults);
        }
        Order.requireApart(orders);
        return orders;
    }

    private static ObjectNode write(
            Session session,
            ToolSettings settings,
            Planner planner,
            CheckedWrite<Target> write,
            Range asked,
            Set<String> notes) {
        Map<Target, List<Edit>> plans = write.edits();
        planner.further().keySet().forEach(write::add);
        if (write.isEmpty()) {
            session.report(new ToolEffect.Kept(ToolEffects.place(session, asked)));
            return WriteResults.result("unchanged", 0, asked, notes, session);
        }
        notes.remove(ParsedMarkdown.SIGNS_KEPT);
        Map<Range, List<Edit>> edits = new LinkedHashMap<>();
        plans.forEach((target, own) -> {
            Order order = planner.orderOf(target);
            order.naming(() -> {
                ReadGuards.requireCurrent(
                        session, new RangeResolver(session, settings), Map.of(target, own), order.isVouchedFor());
                ReadGuards.requireNotesRead(session, Map.of(target, own));
            });
            edits.computeIfAbsent(target.range(), range -> new ArrayList<>()).addAll(own);
        });
        Snapshot before = session.snapshot();
        TranslatedWords.languages(before, write.allEdits(), session.document().linguistics())
                .forEach(write::add);
        Document.Receipt receipt = write.write(settings.tracking(), sequel(session, planner, plans, edits));
        notes.addAll(receipt.notes());
        long objects = planner.further().keySet().stream()
                .filter(it -> Footprint.of(before, it).reach() == Footprint.Reach.OBJECT)
                .count();
        session.report(
                plans.isEmpty()
                        ? ToolEffects.changedObjects(
                                session, asked, planner.further().keySet(), receipt.untracked())
                        : ToolEffects.changed(session, write.allEdits(), write.barred(), receipt.untracked()));
        session.formatted().forEach(it -> session.shownMarks().beforeWriting(it, session.formatting(it)));
        if (plans.isEmpty() || objects > 0) {
            // A field's new value moves offsets in a way that the edits do not tell.
            int revision = session.revisions().current();
            session.catchUpWithOwn();
            return WriteResults.result(
                    "ok",
                    (int) Math.max(1, plans.size() + objects),
                    session.revisions().follow(asked, revision).range(),
                    notes,
                    session);
        }
        Target first = plans.keySet().iterator().next();
        boolean known =
                first.range().isEmpty() || session.readCoverage().shown().contains(first.range());
        var outcome = new WriteMapping(before, session.document().written(), edits);
        Range written = outcome.rangeOf(first.range());
        if (planner.further().isEmpty()
                && plans.keySet().stream().noneMatch(it -> it.draft().source().contains("<contents"))) {
            WriteResults.staleContents(before, outcome.after()).ifPresent(notes::add);
        }
        WriteResults.staleReferences(before, outcome.after()).ifPresent(notes::add);
        session.advance(outcome.after(), outcome.changes(), Map.of(first.range(), written));
        first.draft().rememberSpans(session.ids());
        session.learn(readCoverage -> known ? readCoverage.afterShowing(List.of(written)) : readCoverage);
        return WriteResults.result("ok", plans.size(), written, notes, session);
    }

    /** An edit with several matches gives its reason once. */
    private static Sequel sequel(
            Session session, Planner planner, Map<Target, List<Edit>> plans, Map<Range, List<Edit>> edits) {
        var sequel = new Sequel(session, edits);
        Set<Integer> explained = new HashSet<>();
        Stream.concat(
                        plans.entrySet().stream().map(it -> Map.entry(planner.orderOf(it.getKey()), it.getValue())),
                        planner.further().entrySet().stream().map(it -> Map.entry(it.getValue(), List.of(it.getKey()))))
                .filter(it -> !it.getKey().reason().isEmpty()
                        && explained.add(it.getKey().number()))
                .forEach(it -> sequel.explain(it.getValue(), it.getKey().reason()));
        return sequel;
    }
}

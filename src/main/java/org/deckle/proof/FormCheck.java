package org.deckle.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.Intent;
import org.deckle.document.edit.Measure;
import org.deckle.document.format.Style;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Role;
import org.deckle.proof.ParagraphFacts.Layout;
import org.jspecify.annotations.Nullable;

/** Checks the kind, the style, the level, the list, the alignment and the indents of each paragraph of a stretch. */
final class FormCheck {
    private static final int DEEPEST_HEADING = 6;

    private final Reading reading;
    private final Stretch stretch;
    private final Function<Paragraph, ParagraphFacts> before;
    private final Function<Paragraph, ParagraphFacts> after;
    private final Map<Long, Paragraph> byKey = new HashMap<>();
    private final Map<String, List<Paragraph>> byText;
    private final boolean sameCount;

    FormCheck(Reading reading, Function<Paragraph, ParagraphFacts> before, Function<Paragraph, ParagraphFacts> after) {
        this.reading = reading;
        this.stretch = reading.stretch();
        this.before = before;
        this.after = after;
        stretch.old().forEach(paragraph -> byKey.put(paragraph.content().key(), paragraph));
        byText = stretch.old().stream().collect(Collectors.groupingBy(Letters::typed));
        sameCount = Reading.withWords(reading.now()).count()
                == Reading.withWords(stretch.old().stream()).count();
    }

    void run() throws Discrepancy {
        Reading.Found previous = null;
        for (Reading.Found found : reading.paragraphs()) {
            Optional<Layout> layout = after.apply(found.paragraph()).layout();
            if (layout.isPresent() && !found.pieces().isEmpty()) {
                check(found, layout.get());
                checkNesting(previous, found);
                previous = found;
            }
        }
    }

    private void check(Reading.Found found, Layout layout) throws Discrepancy {
        Paragraph now = found.paragraph();
        Optional<Paragraph> kept = found.pieces().stream()
                .flatMap(piece ->
                        piece instanceof Piece.Kept old ? Stream.of(old.slice().paragraph()) : Stream.empty())
                .findFirst();
        if (!(found.pieces().get(0) instanceof Piece.New fresh)) {
            checkKept(kept.orElseThrow(), now, layout);
        } else if (kept.isPresent()) {
            // New words run into old ones, and so are in that paragraph or in the first of their range.
            if (!isLike(kept.get(), layout)
                    && !mayBeReshaped(kept.get())
                    && covered(fresh.rewrite()).limit(1).noneMatch(first -> isLike(first, layout))) {
                throw changed(now);
            }
        } else if (fresh.sent().form().isPresent()) {
            checkKind(fresh, fresh.sent().form().get(), now);
            checkRewritten(fresh.rewrite(), fresh.sent().form().get(), now, layout);
        }
    }

    private void checkKept(Paragraph old, Paragraph now, Layout layout) throws Discrepancy {
        List<FormatChange> asked = stretch.touching(old).stream()
                .flatMap(intent ->
                        intent instanceof Intent.Restyle restyle ? Stream.of(restyle.change()) : Stream.empty())
                .toList();
        Layout was = before.apply(old).layout().orElse(layout);
        Optional<String> style = asked.stream()
                .flatMap(it -> it.style().stream())
                .filter(Style::ofParagraphs)
                .map(Style::name)
                .findFirst();
        Optional<FormatChange.Alignment> alignment =
                asked.stream().flatMap(it -> it.alignment().stream()).findFirst();
        boolean free = style.isPresent() || asked.stream().anyMatch(FormatChange::clear);
        var wanted = new Layout(
                style.orElse(was.style()),
                free ? layout.kind() : was.kind(),
                free ? layout.level() : was.level(),
                free || asked.stream().anyMatch(it -> it.numbering().isPresent()) ? layout.list() : was.list(),
                alignment.orElse(free ? layout.alignment() : was.alignment()),
                was.rightToLeft(),
                free || asked.stream().anyMatch(it -> it.numbering().isPresent())
                        ? layout.indents()
                        : indents(was.indents(), layout.indents(), asked));
        if (!isLike(old, wanted, layout) && !mayBeReshaped(old)) {
            throw changed(now);
        }
    }

    /** Writer keeps lengths in twips, so one that was asked for can come back a little off. */
    private static List<Integer> indents(List<Integer> was, List<Integer> found, List<FormatChange> asked) {
        List<Integer> wanted = new ArrayList<>(was);
        Map.of(Measure.INDENT, 0, Measure.FIRST_LINE_INDENT, 2)
                .forEach((measure, at) -> asked.stream()
                        .flatMap(it -> Stream.ofNullable(it.measures().get(measure)))
                        .forEach(length ->
                                wanted.set(at, Math.abs(length - found.get(at)) <= 2 ? found.get(at) : length)));
        return wanted;
    }

    private static void checkKind(Piece.New fresh, Intent.Form form, Paragraph now) throws Discrepancy {
        Role role = now.role();
        Stream<Kind> shown = fresh.rewrite().shown().values().stream().map(Intent.Form::kind);
        boolean right = switch (form.kind()) {
            case HEADING -> role.kind() == Kind.HEADING && Math.min(role.level(), DEEPEST_HEADING) == form.depth();
            // Code and a rule are shown as plain text where Markdown cannot hold them.
            case PLAIN ->
                role.kind() == Kind.PLAIN
                        || fresh.sent().inTable()
                        || role.kind() == Kind.CODE
                        || role.kind() == Kind.RULE
                        || (fresh.rewrite().keepsKinds() && shown.anyMatch(role.kind()::equals))
                        || fresh.rewrite().fit() == Intent.Fit.INLINE;
            // A clause number that was dropped leaves a dash.
            case BULLET ->
                role.kind() == Kind.BULLET || (role.kind() == Kind.NUMBERED && shown.anyMatch(Kind.NUMBERED::equals));
            case NUMBERED, QUOTE, CODE, RULE -> role.kind() == form.kind();
        };
        if (!right) {
            throw new Discrepancy("a paragraph would be of another kind or level than was sent", now);
        }
    }

    /** A paragraph that was sent back in the form in which it was shown keeps all that Markdown does not show. */
    private void checkRewritten(Intent.Rewrite rewrite, Intent.Form form, Paragraph now, Layout layout)
            throws Discrepancy {
        Predicate<Paragraph> sameForm = old -> form.equals(rewrite.shown().get(old.index()));
        List<Paragraph> twins = Stream.of(
                        Stream.ofNullable(byKey.get(now.content().key())),
                        byText.getOrDefault(Letters.typed(now), List.of()).stream()
                                .filter(old -> sameCount),
                        rewrite.shown().size() == 1
                                        && rewrite.paragraphs().size() == 1
                                        && rewrite.fit() == Intent.Fit.INLINE
                                ? covered(rewrite)
                                : Stream.<Paragraph>empty())
                .flatMap(some -> some)
                .filter(old -> sameForm.test(old) && !Letters.typed(old).isEmpty())
                .toList();
        // Where paragraphs were joined or deleted, it is open which of them lives on.
        if (!twins.isEmpty()
                && (sameCount ? twins.stream() : covered(rewrite).filter(sameForm))
                        .noneMatch(old -> isLike(old, layout))) {
            throw changed(now);
        }
    }

    private static void checkNesting(Reading.@Nullable Found previous, Reading.Found found) throws Discrepancy {
        Optional<Integer> above = Optional.ofNullable(previous).flatMap(FormCheck::sentDepth);
        if (previous != null
                && above.isPresent()
                && previous.paragraph().flow() == found.paragraph().flow()
                && sentDepth(found).filter(depth -> depth > above.get()).isPresent()
                && previous.paragraph()
                        .role()
                        .list()
                        .equals(found.paragraph().role().list())
                && found.paragraph().role().level()
                        <= previous.paragraph().role().level()) {
            throw new Discrepancy("an item would not be nested as it was sent", found.paragraph());
        }
    }

    private static Optional<Integer> sentDepth(Reading.Found found) {
        return found.pieces().size() == 1 && found.pieces().get(0) instanceof Piece.New fresh
                ? fresh.sent().form().filter(form -> form.kind().isListItem()).map(Intent.Form::depth)
                : Optional.empty();
    }

    private Stream<Paragraph> covered(Intent.Rewrite rewrite) {
        return stretch.old().stream().filter(old -> old.range().overlaps(rewrite.range()));
    }

    private boolean mayBeReshaped(Paragraph old) {
        return stretch.touching(old).stream().anyMatch(Intent.Reshape.class::isInstance);
    }

    private boolean isLike(Paragraph old, Layout layout) {
        return before.apply(old)
                .layout()
                .filter(was -> isLike(old, was, layout))
                .isPresent();
    }

    private boolean isLike(Paragraph old, Layout wanted, Layout layout) {
        return wanted.isLike(layout)
                || (wanted.mirrored().isLike(layout)
                        && stretch.touching(old).stream().anyMatch(Intent.Turn.class::isInstance));
    }

    static Discrepancy changed(Paragraph now) {
        return new Discrepancy("a paragraph would get another style, level, list, alignment or indent", now);
    }
}

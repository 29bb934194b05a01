package org.deckle.markdown.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.edit.ParagraphSpec;
import org.deckle.document.format.Emphasis;
import org.deckle.document.snapshot.Flow;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Outline;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.BlockRange;
import org.deckle.markdown.view.ParagraphView;
import org.deckle.markdown.view.View;
import org.jspecify.annotations.Nullable;

/** Chooses, for each new or changed paragraph of a flow, the existing paragraph whose format it should take. */
final class ParagraphSpecs {
    /** Styles for one line beside the text, which a new paragraph of text should not take. */
    private static final Set<String> NOT_BODY_TEXT =
            Set.of("Title", "Subtitle", "Caption", "Table", "Figure", "Illustration", "Drawing", "Text");

    /** A block of the new text, and the old paragraph that it is if it keeps its kind and depth. */
    record Slot(Block block, @Nullable ParagraphView kept) {}

    private final DiffContext planning;
    private final Flow flow;
    private final List<ParagraphView> views;
    private final List<Slot> slots;
    private final BlockRange nodes;
    private final Map<Integer, ParagraphSpec> chosen = new HashMap<>();

    /** The slots replace the views, which show the flow's nodes at the given positions. */
    ParagraphSpecs(DiffContext planning, Flow flow, List<View> views, BlockRange nodes, List<Slot> slots) {
        this.planning = planning;
        this.flow = flow;
        this.views = views.stream()
                .filter(ParagraphView.class::isInstance)
                .map(ParagraphView.class::cast)
                .toList();
        this.nodes = nodes;
        this.slots = slots;
    }

    /** The shape for a slot, in order. The position is that of the node that it follows or replaces. */
    ParagraphSpec of(int slot, int position) {
        Block.Text text = (Block.Text) slots.get(slot).block;
        ParagraphSpec shape = text.kind().isListItem() ? listItem(text, slot, position) : paragraph(text, position);
        chosen.put(slot, shape);
        return shape;
    }

    private ParagraphSpec paragraph(Block.Text text, int position) {
        Outline outline = planning.snapshot().outline();
        Optional<Paragraph> like = Optional.empty();
        if (text.kind() == Kind.HEADING) {
            like = nearest(
                    position,
                    it -> it.role().kind() == Kind.HEADING && it.role().level() == text.depth());
        } else if (text.kind() != Kind.PLAIN) {
            like = nearest(position, it -> it.role().kind() == text.kind());
        } else {
            Predicate<Paragraph> plain = it -> it.role().kind() == Kind.PLAIN
                    && !NOT_BODY_TEXT.contains(it.role().style());
            if (isBoldLine(text)) {
                like = nearest(
                        position,
                        plain.and(it -> outline.heading(it).isPresent()
                                && it.content().placement().bold()));
            }
            like = like.or(
                    () -> nearest(position, plain.and(it -> outline.heading(it).isEmpty())));
            if (like.isEmpty()
                    && flow.number() != planning.snapshot().body().flow().number()) {
                like = nodeAt(position).filter(it -> it.role().kind() == Kind.PLAIN);
            }
        }
        return new ParagraphSpec(
                text.kind(), text.depth(), like.map(Paragraph::index).orElse(null), 0, 1);
    }

    private ParagraphSpec listItem(Block.Text item, int slot, int position) {
        int level = level(item, position);
        List<ParagraphSpec> list = Stream.concat(neighbours(slot, -1), neighbours(slot, 1))
                .filter(shape -> shape.kind() == item.kind())
                .toList();
        Optional<ParagraphSpec> sibling = list.stream()
                .filter(shape -> shape.level() == level)
                .findFirst()
                .or(() -> list.stream().findFirst());
        if (sibling.isPresent()) {
            ParagraphSpec found = sibling.get();
            return new ParagraphSpec(item.kind(), level, found.like(), found.newList(), found.firstNumber());
        }
        Integer like = nearest(
                        position,
                        it -> it.role().kind() == item.kind() && it.role().level() == level)
                .map(Paragraph::index)
                .orElse(null);
        boolean continues =
                like != null && (item.kind() == Kind.BULLET || item.ordinal().orElse(0) != 1);
        return new ParagraphSpec(
                item.kind(),
                level,
                like,
                continues ? 0 : planning.newList(),
                item.ordinal().orElse(1));
    }

    /** Markdown's depths count from the first item shown, so a level is reckoned from an item that was. */
    private int level(Block.Text item, int position) {
        int start = flow.nodes().get(position).range().start();
        return views.stream()
                .filter(view -> view.paragraph().role().kind().isListItem() && !view.isBlank())
                .min(Comparator.<ParagraphView>comparingInt(
                                view -> Math.abs(view.block().depth() - item.depth()))
                        .thenComparingInt(view -> Math.abs(view.paragraph().start() - start)))
                .map(view -> Math.max(
                        0,
                        view.paragraph().role().level()
                                + item.depth()
                                - view.block().depth()))
                .orElse(item.depth());
    }

    /** The items of the same unbroken list, outward from a slot, and on past the ends of the range. */
    private Stream<ParagraphSpec> neighbours(int slot, int step) {
        List<ParagraphSpec> found = new ArrayList<>();
        for (int i = slot + step; i >= 0 && i < slots.size(); i += step) {
            ParagraphView kept = slots.get(i).kept;
            Kind kind = kept != null
                    ? kept.paragraph().role().kind()
                    : slots.get(i).block instanceof Block.Text text ? text.kind() : Kind.PLAIN;
            if (!kind.isListItem() || found.size() > 200) {
                return found.stream();
            }
            Optional.ofNullable(kept == null ? chosen.get(i) : shapeOf(kept.paragraph()))
                    .ifPresent(found::add);
        }
        for (int i = step < 0 ? nodes.start() - 1 : nodes.end();
                nodeAt(i).filter(it -> it.role().kind().isListItem()).isPresent();
                i += step) {
            found.add(shapeOf(nodeAt(i).orElseThrow()));
        }
        return found.stream();
    }

    static ParagraphSpec shapeOf(Paragraph paragraph) {
        return new ParagraphSpec(paragraph.role().kind(), paragraph.role().level(), paragraph.index(), 0, 1);
    }

    /** The nearest fitting paragraph: in the range if there is one, else before the position, else after it. */
    private Optional<Paragraph> nearest(int position, Predicate<Paragraph> fits) {
        int count = flow.nodes().size();
        return Stream.of(
                        IntStream.iterate(position, i -> i >= nodes.start() && i < nodes.end(), i -> i - 1),
                        IntStream.range(position + 1, nodes.end()),
                        IntStream.iterate(position, i -> i >= 0, i -> i - 1),
                        IntStream.range(position + 1, count))
                .flatMap(IntStream::boxed)
                .flatMap(i -> nodeAt(i).stream())
                .filter(it -> it.lock() == Protection.NONE && hasWords(it) && fits.test(it))
                .findFirst();
    }

    private Optional<Paragraph> nodeAt(int position) {
        return position >= 0
                        && position < flow.nodes().size()
                        && flow.nodes().get(position) instanceof Paragraph paragraph
                ? Optional.of(paragraph)
                : Optional.empty();
    }

    private static boolean hasWords(Paragraph paragraph) {
        return paragraph.content().atoms().codePoints().anyMatch(Character::isLetterOrDigit);
    }

    private static boolean isBoldLine(Block.Text text) {
        return text.atoms().size() <= 80
                && text.atoms().stream()
                        .allMatch(atom ->
                                atom.isNeutral() || atom.marks().emphasis().contains(Emphasis.BOLD));
    }
}

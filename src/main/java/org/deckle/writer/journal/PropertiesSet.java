package org.deckle.writer.journal;

import com.sun.star.beans.XPropertyState;
import com.sun.star.table.XCell;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.deckle.writer.extras.PageStyles;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/**
 * Properties of something that is no paragraph were set.
 *
 * @param name that of a style
 * @param place a paragraph in the cell or the table, or the first on pages of the style
 * @param was the old values, but for those that a style inherited
 * @param now the new values. Where Writer changes them as a side effect, there are none, and the old are restored anyway.
 */
public record PropertiesSet(Holder holder, String name, Place place, Map<String, Object> was, Map<String, Object> now)
        implements Reversal {
    public enum Holder {
        CELL,
        TABLE,
        PAGE_STYLE,
        PARAGRAPH_STYLE,
        CHARACTER_STYLE
    }

    public static PropertiesSet at(Holder holder, Place place, String property, Object was) {
        return new PropertiesSet(holder, "", place, new HashMap<>(Map.of(property, was)), new HashMap<>());
    }

    @Override
    public boolean stands(XTextDocument document) {
        return find(document).filter(it -> !standing(it).isEmpty()).isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        Object found = find(window.document()).orElseThrow();
        List<String> standing = standing(found);
        Map<String, Object> old = new TreeMap<>(was);
        old.keySet().retainAll(standing);
        if (holder == Holder.PAGE_STYLE) {
            PageStyles.change(window.document(), name, old);
            return;
        }
        List<String> inherited =
                standing.stream().filter(it -> !was.containsKey(it)).toList();
        Runnable reset = () -> find(window.document())
                .ifPresent(style -> inherited.forEach(
                        it -> Uno.run(() -> Uno.as(XPropertyState.class, style).setPropertyToDefault(it))));
        if (!inherited.isEmpty()) { // Writer cannot undo a reset in a style.
            UndoSteps.add(
                    window.document(),
                    () -> find(window.document())
                            .ifPresent(style ->
                                    inherited.forEach(it -> Uno.set(style, it, Objects.requireNonNull(now.get(it))))),
                    reset);
            reset.run();
        }
        old.forEach((property, value) -> Uno.set(found, property, value));
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(place);
    }

    private List<String> standing(Object found) {
        return Stream.concat(was.keySet().stream(), now.keySet().stream())
                .distinct()
                .filter(property -> {
                    Object current =
                            holder == Holder.PAGE_STYLE ? PageStyles.get(found, property) : Uno.get(found, property);
                    Object old = was.get(property);
                    // The widths of other columns would not fit.
                    boolean fits = !(old instanceof Object[] each)
                            || (current instanceof Object[] present && present.length == each.length);
                    return fits
                            && !Values.same(old, current)
                            && (!now.containsKey(property) || Values.near(property, now.get(property), current));
                })
                .toList();
    }

    private Optional<?> find(XTextDocument document) {
        return switch (holder) {
            case CELL -> place.range().flatMap(it -> Uno.maybe(XCell.class, Uno.get(it, "Cell")));
            case TABLE -> place.range().flatMap(it -> Uno.maybe(XTextTable.class, Uno.get(it, "TextTable")));
            case PAGE_STYLE -> style(document, "PageStyles");
            case PARAGRAPH_STYLE -> style(document, "ParagraphStyles");
            case CHARACTER_STYLE -> style(document, "CharacterStyles");
        };
    }

    private Optional<Object> style(XTextDocument document, String family) {
        return Optional.of(Uno.styles(document, family))
                .filter(styles -> styles.hasByName(name))
                .map(styles -> Uno.named(styles, name));
    }
}

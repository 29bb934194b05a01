package org.deckle.writer.saved;

import com.sun.star.beans.PropertyValue;
import com.sun.star.container.XIndexReplace;
import com.sun.star.text.XTextDocument;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.deckle.writer.preserve.HeldRules;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/** Lists whose items are all deleted and in another's format. A file has no rules for them, so the journal does. */
final class LostLists {
    /** The plain settings of each level. */
    record Rules(List<Map<String, Object>> levels) {}

    private LostLists() {}

    /** Those of some names, by name. */
    static Map<String, Rules> read(XTextDocument document, Set<String> names) {
        Map<String, Rules> found = new TreeMap<>();
        for (Object rules : names.isEmpty() ? List.of() : HeldRules.all(document)) {

            if (names.contains(Uno.name(rules)) && !Uno.flag(rules, "NumberingIsOutline")) {
                found.put(
                        Uno.name(rules),
                        new Rules(Uno.indexed(rules).stream()
                                .map(LostLists::plain)
                                .toList()));
            }
        }
        return found;
    }

    /** Returns the name under which the document now has them. */
    static String define(XTextDocument document, Rules stored) {
        XIndexReplace rules = HeldRules.create(document);
        for (int i = 0; i < Math.min(rules.getCount(), stored.levels.size()); i++) {
            int level = i;
            Uno.run(() -> rules.replaceByIndex(level, Values.asProperties(stored.levels.get(level))));
        }

        return Uno.name(rules);
    }

    private static Map<String, Object> plain(Object level) {
        Map<String, Object> settings = new LinkedHashMap<>();
        Stream.of((PropertyValue[]) level)
                .filter(it -> it.Value instanceof Number || it.Value instanceof String)
                .forEach(it -> settings.put(it.Name, it.Value));
        return settings;
    }
}

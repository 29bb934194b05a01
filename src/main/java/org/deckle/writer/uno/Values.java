package org.deckle.writer.uno;

import com.sun.star.beans.PropertyState;
import com.sun.star.beans.PropertyValue;
import com.sun.star.beans.XMultiPropertySet;
import com.sun.star.beans.XPropertyState;
import com.sun.star.beans.XTolerantMultiPropertySet;
import com.sun.star.uno.Any;
import com.sun.star.uno.AnyConverter;
import com.sun.star.uno.UnoRuntime;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Several properties of one object, read in one call. */
public record Values(Map<String, Object> byName) {
    /** Property names in the sorted order that UNO asks for. */
    public static final class Names {
        private final String[] sorted;

        public Names(Collection<String> names) {
            this.sorted = names.stream().distinct().sorted().toArray(String[]::new);
        }

        public Names(String... names) {
            this(List.of(names));
        }

        public Values of(Object object) {
            Object[] values = Uno.as(XMultiPropertySet.class, object).getPropertyValues(sorted);
            Map<String, Object> byName = new HashMap<>(2 * sorted.length);
            for (int i = 0; i < sorted.length; i++) {
                if (!AnyConverter.isVoid(values[i])) {
                    byName.put(sorted[i], values[i]);
                }
            }
            return new Values(byName);
        }

        /** Whether an object still has the values that {@link #in} picked. It builds nothing, since it is asked often. */
        public boolean areStill(List<Object> values, Object object) {
            Object[] now = Uno.as(XMultiPropertySet.class, object).getPropertyValues(sorted);
            for (int i = 0; i < now.length; i++) {
                if (!values.get(i).equals(AnyConverter.isVoid(now[i]) ? Any.VOID : now[i])) {
                    return false;
                }
            }
            return true;
        }

        /** The values of these names, in order. */
        public List<Object> in(Values values) {
            return Stream.of(sorted)
                    .map(name -> values.byName.getOrDefault(name, Any.VOID))
                    .toList();
        }

        /** For a paragraph. It is quicker than asking which. */
        public boolean anyDirectOn(Object paragraph) {
            return Uno.as(XTolerantMultiPropertySet.class, paragraph).getDirectPropertyValuesTolerant(sorted).length
                    > 0;
        }

        /** Whether some of them have several values within a range of text. */
        public boolean areMixedIn(Object range) {
            return List.of(Uno.call(() -> Uno.as(XPropertyState.class, range).getPropertyStates(sorted)))
                    .contains(PropertyState.AMBIGUOUS_VALUE);
        }

        /** The names of the properties that are set on the object itself, and not by a style. */
        public List<String> directOn(Object object) {
            PropertyState[] states =
                    Uno.call(() -> Uno.as(XPropertyState.class, object).getPropertyStates(sorted));
            return IntStream.range(0, sorted.length)
                    .filter(i -> states[i] == PropertyState.DIRECT_VALUE)
                    .mapToObj(i -> sorted[i])
                    .toList();
        }
    }

    public @Nullable Object get(String name) {
        return byName.get(name);
    }

    public String string(String name) {
        return get(name) instanceof String text ? text : "";
    }

    public boolean flag(String name) {
        return Boolean.TRUE.equals(get(name));
    }

    public int integer(String name) {
        return get(name) instanceof Number number ? number.intValue() : 0;
    }

    public float decimal(String name) {
        return get(name) instanceof Number number ? number.floatValue() : 0;
    }

    public static PropertyValue[] asProperties(Map<String, Object> values) {
        return values.entrySet().stream()
                .map(it -> new PropertyValue(it.getKey(), 0, it.getValue(), PropertyState.DIRECT_VALUE))
                .toArray(PropertyValue[]::new);
    }

    /** Writer keeps lengths in twips, so a property that is one comes back a little off. */
    public static boolean near(String property, Object wanted, @Nullable Object found) {
        return same(wanted, found)
                || (wanted instanceof Integer one
                        && found instanceof Integer other
                        && Math.abs(one - other) <= 1
                        && property.matches(".*(Margin|Indent|Width|Height|Distance)"));
    }

    /** UNO's structs have no equals of their own. */
    public static boolean same(@Nullable Object a, @Nullable Object b) {
        return Objects.equals(a, b)
                || (a != null
                        && b != null
                        && !(a instanceof String || a instanceof Number)
                        && UnoRuntime.areSame(a, b));
    }
}

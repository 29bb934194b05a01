package org.deckle.tools.builtin;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.text.Excerpt;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.ToolSpec;

/** No argument is passed over in silence. A write that ignored one would do something other than was asked. */
public final class UnusedArguments {
    private static final int MOST_NAMED = 5;

    private UnusedArguments() {}

    /** Refuses a write with an argument that it does not know, unless that is empty. */
    public static void refuse(ToolSpec spec, List<String> unlisted, Arguments arguments) {
        List<String> unknown = unknown(spec, unlisted, arguments).stream()
                .filter(name -> !arguments.isEmpty(name))
                .toList();
        if (!unknown.isEmpty()) {
            throw Arguments.bad(spec.name() + " has no argument " + named(unknown)
                    + ", so nothing was changed. Its arguments are " + String.join(", ", listed(spec)) + ".");
        }
    }

    /** What a call that goes ahead says of the arguments that have no effect on it. */
    public static Optional<String> note(Tool tool, Arguments arguments) {
        List<String> unknown = unknown(tool.spec(), tool.unlisted(), arguments);
        List<String> idle = tool.idle(arguments);
        String note = (unknown.isEmpty() ? "" : "Ignored, because there is no such argument: " + named(unknown) + ". ")
                + (idle.isEmpty() ? "" : "Ignored, because this kind of call has no use for it: " + named(idle) + ".");
        return Optional.of(note.strip()).filter(it -> !it.isEmpty());
    }

    /** Those of some arguments that have a value. */
    public static List<String> among(Arguments arguments, String... names) {
        return Stream.of(names)
                .filter(name ->
                        arguments.given(name).filter(it -> !it.equals("0")).isPresent())
                .toList();
    }

    private static List<String> unknown(ToolSpec spec, List<String> unlisted, Arguments arguments) {
        return arguments.unknown(
                Stream.concat(listed(spec).stream(), unlisted.stream()).toList());
    }

    private static List<String> listed(ToolSpec spec) {
        return spec.parameters()
                .path("properties")
                .propertyStream()
                .map(Map.Entry::getKey)
                .toList();
    }

    private static String named(List<String> names) {
        return names.stream()
                        .limit(MOST_NAMED)
                        .map(name -> "\"" + Excerpt.opening(name, 40) + "\"")
                        .collect(Collectors.joining(", "))
                + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
    }
}

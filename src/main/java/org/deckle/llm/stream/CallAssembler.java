package org.deckle.llm.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ToolCall;
import org.jspecify.annotations.Nullable;

/** Joins streamed fragments into tool calls. No one of index, id and name is reliable on every server. */
public final class CallAssembler {
    private static final int NO_INDEX = -1;

    /** What a call counts for by itself, so that empty ones cannot come without end. */
    private static final int LENGTH_OF_CALL = 100;

    private final List<Partial> calls = new ArrayList<>();
    private long length;
    private int words;

    private static final class Partial {
        int index = NO_INDEX;
        String id = "";
        String name = "";
        final StringBuilder arguments = new StringBuilder();

        @Nullable
        JsonNode extra;
    }

    public void accept(JsonNode fragment) {
        int index = fragment.path("index").asInt(NO_INDEX);
        String id = Json.string(fragment, "id");
        String name = Json.string(fragment.path("function"), "name");
        String arguments = Json.arguments(fragment.at("/function/arguments"));
        Partial call = latest(index);
        if (call == null || startsAnother(call, id, name, arguments)) {
            call = new Partial();
            call.index = index;
            length += LENGTH_OF_CALL;
            calls.add(call);
        }
        if (call.id.isEmpty()) {
            call.id = id;
            length += id.length();
        }
        if (!name.equals(call.name)) {
            call.name += name;
            length += name.length();
        }
        call.arguments.append(arguments);
        count(arguments);
        length += arguments.length();
        if (fragment.hasNonNull("extra_content")) {
            call.extra = fragment.get("extra_content");
            length += call.extra.toString().length();
        }
    }

    public void add(ToolCall whole) {
        Partial call = new Partial();
        call.id = whole.id();
        call.name = whole.name();
        call.arguments.append(whole.arguments());
        calls.add(call);
        length += LENGTH_OF_CALL + call.id.length() + call.name.length() + call.arguments.length();
    }

    /** Counts the words in a fragment of some call's arguments. */
    public void count(String fragment) {
        words += (int) fragment.codePoints()
                .filter(it -> it == ' ' || Character.isIdeographic(it))
                .count();
    }

    int words() {
        return words;
    }

    /** In characters. */
    long length() {
        return length;
    }

    boolean isEmpty() {
        return calls.isEmpty();
    }

    /** Gives each call an id that is new to the conversation, and files its signature in {@code extras} by that id. */
    List<ToolCall> finish(List<Message> history, ObjectNode extras) {
        Set<String> taken = new HashSet<>(Set.of(""));
        for (Message message : history) {
            if (message instanceof Message.ToolOutput output) {
                taken.add(output.call().id());
            }
        }
        List<ToolCall> finished = new ArrayList<>();
        for (Partial call : calls) {
            String id = taken.add(call.id) ? call.id : newId();
            String arguments = call.arguments.toString();
            finished.add(new ToolCall(id, call.name, arguments.isBlank() ? "{}" : arguments));
            if (call.extra != null) {
                extras.set(id, call.extra);
            }
        }
        return finished;
    }

    private @Nullable Partial latest(int index) {
        for (int i = calls.size() - 1; i >= 0; i--) {
            if (index == NO_INDEX || calls.get(i).index == index) {
                return calls.get(i);
            }
        }
        return null;
    }

    private static boolean startsAnother(Partial call, String id, String name, String arguments) {
        if (name.isEmpty() || call.name.isEmpty()) {
            return false;
        }
        boolean newId = !id.isEmpty() && !call.id.isEmpty() && !id.equals(call.id);
        boolean opensMore = arguments.startsWith("{") || !name.equals(call.name);
        return newId || (opensMore && Json.parse(call.arguments.toString()).isObject());
    }

    /** Nine letters and digits: the only form that Mistral takes. */
    private static String newId() {
        return UUID.randomUUID().toString().replace("-", "").substring(0, 9);
    }
}

package org.deckle.tools.call;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Refusal;

/** A call's arguments, read leniently where the meaning is certain. */
public final class Arguments {
    public static final int LONGEST = 5_000_000;
    private static final int LONGEST_IDS = 100_000;
    private static final int DEEPEST = 20;
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .enable(
                            JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                            JsonReadFeature.ALLOW_TRAILING_COMMA,
                            JsonReadFeature.ALLOW_SINGLE_QUOTES)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            // Section 7.10 is not section 7.1.
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .configure(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES, false);

    private final Map<String, JsonNode> values = new HashMap<>();
    private final List<String> names = new ArrayList<>();

    public Arguments(String json) {
        if (json.length() > LONGEST) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    "The arguments are longer than " + LONGEST + " characters. Send one section at a time.");
        }
        JsonNode root = parse(json.isBlank() ? "{}" : json);
        // Some servers encode the object twice.
        root = root.isTextual() && root.asText().stripLeading().startsWith("{") ? parse(root.asText()) : root;
        if (!root.isObject() && !root.isNull()) {
            throw bad("The arguments must be one JSON object, such as {\"search\": \"rent\"}.");
        }
        root.properties().stream().filter(entry -> !entry.getValue().isNull()).forEach(entry -> {
            values.put(plain(entry.getKey()), entry.getValue());
            names.add(entry.getKey());
        });
    }

    private Arguments(Arguments shared, List<String> inherited, JsonNode own) {
        this(own.toString());
        inherited.forEach(name -> shared.value(name).ifPresent(value -> values.putIfAbsent(plain(name), value)));
    }

    /** A list of argument objects. Each takes those of some arguments from this one that it lacks. */
    public List<Arguments> each(String name, List<String> inherited) {
        if (isEmpty(name)) {
            return List.of();
        }
        JsonNode sent = value(name).orElseThrow();
        JsonNode list = sent.isTextual() ? parse(sent.asText()) : sent;
        return (list.isArray() ? list.valueStream() : Stream.of(list))
                .map(own -> new Arguments(this, inherited, own))
                .toList();
    }

    public static Refusal bad(String message) {
        return new Refusal(Refusal.Code.BAD_ARGUMENTS, message);
    }

    /** The names, as they were sent, that are not among the known ones. */
    public List<String> unknown(Collection<String> known) {
        Set<String> plain = known.stream().map(Arguments::plain).collect(Collectors.toSet());
        return names.stream().filter(name -> !plain.contains(plain(name))).toList();
    }

    /** Whether a value says nothing at all. False and 0 do say something. */
    public boolean isEmpty(String name) {
        return value(name)
                .filter(value -> !List.of("\"\"", "[]", "{}").contains(value.toString()))
                .isEmpty();
    }

    /** Whether there is a number other than 0, with which models fill in those that they do not use. */
    public boolean hasOffsets() {
        return number("start").orElse(0) != 0 || number("end").orElse(0) != 0;
    }

    /** Text, which may be empty. A list of lines is joined. */
    public Optional<String> text(String name) {
        return value(name)
                .map(value -> value.isArray()
                        ? value.valueStream().map(line -> scalar(name, line)).collect(Collectors.joining("\n"))
                        : scalar(name, value));
    }

    /** Text that is not empty, since models fill in the arguments that they do not use. */
    public Optional<String> given(String name) {
        return text(name).filter(text -> !text.isEmpty());
    }

    public Optional<String> choice(String name, List<String> choices) {
        Optional<String> choice = given(name).map(text -> text.strip().toLowerCase(Locale.ROOT));
        if (choice.isPresent() && !choices.contains(choice.get())) {
            throw bad("\"" + name + "\" must be one of " + String.join(", ", choices) + ".");
        }
        return choice;
    }

    public Optional<Integer> number(String name) {
        return given(name).map(String::strip).map(text -> {
            if (!text.matches("[-+]?\\d{1,9}(\\.0*)?")) {
                throw bad("\"" + name + "\" must be a whole number of at most nine digits.");
            }
            return Integer.valueOf(text.replaceFirst("\\.0*", ""));
        });
    }

    public boolean flag(String name, boolean otherwise) {
        return flag(name).orElse(otherwise);
    }

    public Optional<Boolean> flag(String name) {
        return given(name).map(text -> switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "1" -> true;
            case "false", "no", "0" -> false;
            default -> throw bad("\"" + name + "\" must be true or false.");
        });
    }

    /** Ids, whether they come bare or as the tags that carry them. */
    public Set<String> ids(String name) {
        String sent = text(name).orElse("");
        if (sent.length() > LONGEST_IDS) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    "\"" + name + "\" can have " + LONGEST_IDS + " characters. Send bare ids, a section at a time.");
        }
        String text = sent.replaceAll("\\b\\w++=\"[^\"]*\"", "");
        return Pattern.compile("[\\^\\w]+")
                .matcher(text)
                .results()
                .map(id -> id.group().matches("\\d+")
                        ? "^" + id.group()
                        : id.group().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    private Optional<JsonNode> value(String name) {
        return Optional.ofNullable(values.get(plain(name)));
    }

    private static String scalar(String name, JsonNode value) {
        if (value.isContainerNode()) {
            throw bad("\"" + name + "\" must be a plain value, not an object or a list of lists.");
        }
        return value.asText("");
    }

    /** So that "allMatches" is "all_matches". */
    private static String plain(String name) {
        return name.replaceAll("[\\s_-]", "").toLowerCase(Locale.ROOT);
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (StreamConstraintsException tooMuch) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    "The arguments are nested more than " + DEEPEST
                            + " deep, or hold a huge number. Send a flat object.");
        } catch (JsonProcessingException broken) {
            throw bad("The arguments are not valid JSON (" + broken.getOriginalMessage()
                    + "). Send the call again as one complete JSON object, with each backslash and quote escaped.");
        }
    }

    /** Whether some values are empty strings, as when a model fills in every argument. Its false and 0 then ask for nothing. */
    public boolean isFilledIn() {
        return values.values().stream()
                .anyMatch(value -> value.isTextual() && value.asText().isEmpty());
    }
}

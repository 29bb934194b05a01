package org.deckle.laws.sitting;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.laws.sitting.Reader.Passage;

/** Turns one step into the call that a model would make. */
final class Planner {
    private static final List<String> WORDS =
            List.of("acorn", "brook", "clover", "dune", "elm", "fern", "gorse", "hazel", "inlet", "larch");
    private static final List<Map<String, Object>> LOOKS = List.of(
            Map.of("highlight", "yellow"), Map.of("color", "red"), Map.of("size", 15), Map.of("align", "center"));
    private static final List<Map<String, Object>> LAYOUTS = List.of(
            Map.of("line_spacing", 1.5),
            Map.of("space_after", 18),
            Map.of("indent", "1cm"),
            Map.of("italic", true),
            Map.of("shading", "#eeeeee"));
    private static final Pattern NO_PROSE = Pattern.compile("(?m)^(\\||</?(t[adr]|frame|header|footer))");
    private static final Pattern ITEM = Pattern.compile("\\s*([-*]|\\d+[.)]) ");
    private static final Pattern OPEN_MARKUP = Pattern.compile("[*\\[]|<[a-z]+\\d*[ >](?![^>]*/>)");

    private final Reader reader;
    private final Step step;
    private final Random random;
    private final String fresh;

    private Planner(Reader reader, Step step) {
        this.reader = reader;
        this.step = step;
        this.random = new Random(step.seed() * 0x9E3779B97F4A7C15L);
        var suffix = new StringBuilder();
        random.ints(3, 'a', 'z' + 1).forEach(suffix::appendCodePoint);
        this.fresh = any(WORDS) + " " + any(WORDS) + suffix;
    }

    /** Empty if the step does not fit its place. */
    static Optional<Call> plan(Reader reader, Step step) {
        return reader.only(step.anchor()).flatMap(new Planner(reader, step)::call);
    }

    private Optional<Call> call(JsonNode found) {
        String anchor = step.anchor();
        List<String> words = List.of(anchor.split(" ", -1));
        return switch (step.kind()) {
            case REWORD, AGAIN ->
                replace(any(List.of(fresh, words.get(0) + " " + fresh, fresh + " " + words.get(words.size() - 1))));
            case BOLD -> replace("**" + anchor + "**");
            case COMMENT -> onAnchor("comment", Map.of("action", "add", "text", fresh));
            case FORMAT -> onAnchor("format_text", any(LOOKS));
            case ADD_ROW, REMOVE_ROW -> reader.isNearATable(found) ? row() : Optional.empty();
            case MOVE_TEXT ->
                reader.paragraphs(found, 0)
                        .flatMap(first -> reader.paragraphs(found, 1 + random.nextInt(2))
                                .filter(all -> !NO_PROSE.matcher(all.markdown()).find())
                                .map(all -> new Call(
                                        "move_text",
                                        Map.of(
                                                "start",
                                                first.start(),
                                                "end",
                                                first.end(),
                                                "to",
                                                all.end(),
                                                "revision",
                                                all.revision()),
                                        all.markdown(),
                                        "the first goes last")));
            case NEW_TABLE ->
                inProse(found)
                        .flatMap(unused ->
                                after(any(List.of("", "See " + fresh + ".\n\n")) + "| Part | Cost |\n|---|--:|\n| "
                                        + fresh + " | 3 |" + any(List.of("", "\n\nThen " + fresh + "."))));
            case COLUMN -> reader.isNearATable(found) ? column() : Optional.empty();
            case OBJECT -> inProse(found).flatMap(unused -> object());
            case LAYOUT ->
                random.nextInt(4) > 0
                        ? onAnchor("format_text", any(LAYOUTS))
                        : Optional.of(
                                random.nextBoolean()
                                        ? new Call(
                                                "format_page",
                                                Map.of("margins", (40 + random.nextInt(40)) + "pt"),
                                                "",
                                                "margins")
                                        : new Call(
                                                "format_text",
                                                Map.of(
                                                        "style",
                                                        "Headings",
                                                        "define",
                                                        true,
                                                        "color",
                                                        "#00008" + random.nextInt(10)),
                                                "",
                                                "headings"));
            case JOIN -> reader.paragraphs(found, 1).flatMap(this::rewrite);
            case MOVE -> reader.paragraphs(found, 1 + random.nextInt(2)).flatMap(this::rewrite);
            case DELETE, INSERT, SPLIT, LEVEL, FOOTNOTE ->
                reader.paragraphs(found, 0).flatMap(this::rewrite);
        };
    }

    private Optional<Call> replace(String markdown) {
        Map<String, Object> arguments = Map.of("search", step.anchor(), "markdown", markdown);
        return Optional.of(new Call("apply_markdown", arguments, step.anchor(), markdown));
    }

    /** Empty in a table, and outside the body. */
    private Optional<Passage> inProse(JsonNode found) {
        return reader.paragraphs(found, 0)
                .filter(it -> reader.all()
                        .lines()
                        .anyMatch(line -> line.contains(step.anchor())
                                && !line.matches("\\s*(\\||<(t[dr]|frame|header|footer)|\\[\\^).*")))
                .filter(it -> !NO_PROSE.matcher(reader.near(it.start(), found)).find());
    }

    private Optional<Call> after(String markdown) {
        return Optional.of(new Call(
                "apply_markdown",
                Map.of("target", "after", "search", step.anchor(), "markdown", markdown),
                step.anchor(),
                markdown));
    }

    private Optional<Call> object() {
        return switch (random.nextInt(6)) {
            case 0 -> after("<caption label=\"Plate\">" + fresh + "</caption>\n\nSee <ref to=\"Plate 1\"/>.");
            case 1 -> replace(step.anchor() + " \\(x_" + random.nextInt(10) + "\\)");
            case 2 -> replace(step.anchor() + " <field type=\"pages\"/>");
            case 3 -> after("<bookmark name=\"mark" + step.seed() + "\"/>New " + fresh + ".");
            case 4 -> after("<pagebreak/>\n\nNew " + fresh + ".");
            default ->
                reader.all().contains("<footer")
                        ? Optional.empty()
                        : after("<footer>" + fresh + " <field type=\"page\"/></footer>");
        };
    }

    /** Adds a last column to the table around the anchor. */
    private Optional<Call> column() {
        String all = reader.all();
        return Pattern.compile("(?m)(?:^\\| .*\\n)++")
                .matcher(all)
                .results()
                .filter(table -> table.group().contains(step.anchor()))
                .findFirst()
                .map(table -> {
                    String wider = table.group()
                            .lines()
                            .map(row -> row + (row.matches("[-|: ]*-[-|: ]*") ? " --- |\n" : " " + fresh + " |\n"))
                            .collect(Collectors.joining());
                    return new Call(
                            "apply_markdown",
                            Map.of(
                                    "target",
                                    "full",
                                    "markdown",
                                    all.substring(0, table.start()) + wider + all.substring(table.end())),
                            table.group(),
                            wider);
                });
    }

    private Optional<Call> onAnchor(String command, Map<String, Object> more) {
        Map<String, Object> arguments = new HashMap<>(more);
        arguments.put("search", step.anchor());
        return Optional.of(new Call(command, arguments, step.anchor(), more.toString()));
    }

    private Optional<Call> row() {
        String all = reader.all();
        return all.lines()
                .filter(line -> line.contains(step.anchor()) && line.matches("\\| .*|<tr>.*</tr>"))
                .filter(row -> !row.contains("rowspan") && all.contains(row + "\n"))
                .findFirst()
                .map(row -> {
                    String added = row.startsWith("|")
                            ? row.replaceAll("(?<=\\|)(?:\\\\.|[^|\\\\])++(?=\\|)", " " + fresh + " ")
                            : row.replaceAll("(<td[^>]*>).*?</td>", "$1" + fresh + "</td>");
                    String rows = step.kind() == Step.Kind.ADD_ROW ? row + "\n" + added + "\n" : "";
                    int at = all.indexOf(row + "\n");
                    String sent = all.substring(0, at) + rows + all.substring(at + row.length() + 1);
                    return new Call("apply_markdown", Map.of("target", "full", "markdown", sent), row + "\n", rows);
                });
    }

    private Optional<Call> rewrite(Passage passage) {
        int notesAt = passage.markdown().indexOf("\n\n[^");
        String old = notesAt < 0 ? passage.markdown() : passage.markdown().substring(0, notesAt);
        String notes = passage.markdown().substring(old.length());
        List<String> lines = old.lines().filter(line -> !line.isBlank()).toList();
        if (lines.size() > 1 && NO_PROSE.matcher(old).find()) {
            return Optional.empty();
        }
        return rewritten(old, lines)
                .map(text -> text.isEmpty() ? text : text + notes)
                .map(sent -> {
                    Map<String, Object> arguments = Map.of(
                            "target", "range",
                            "markdown", sent,
                            "start", passage.start(),
                            "end", passage.end(),
                            "revision", passage.revision());
                    return new Call("apply_markdown", arguments, passage.markdown(), sent);
                });
    }

    private Optional<String> rewritten(String old, List<String> lines) {
        String lead = Phrases.lead(old);
        String sibling = lead.replaceAll("<n [^>]*/> ?", "");
        String gap = ITEM.matcher(old).lookingAt() ? "\n" : "\n\n";
        String added = sibling + "New " + fresh + " here.";
        String label = "[^n" + step.seed() + "]";
        return switch (step.kind()) {
            case DELETE -> Optional.of("");
            case INSERT -> Optional.of(random.nextBoolean() ? old + gap + added : added + gap + old);
            case SPLIT ->
                splitPoint(old, lead.length()).map(at -> old.substring(0, at - 1) + gap + sibling + old.substring(at));
            case JOIN ->
                Optional.of(lines)
                        .filter(two -> two.size() == 2)
                        .map(two -> two.get(0) + " "
                                + two.get(1).substring(Phrases.lead(two.get(1)).length()));
            case MOVE -> {
                List<String> moved = new ArrayList<>(lines);
                Collections.rotate(moved, random.nextInt(3) == 0 ? 1 : -1);
                yield lines.size() < 2 ? Optional.empty() : Optional.of(joined(moved));
            }
            case LEVEL ->
                Optional.of(old.startsWith("#") ? "#" + old : any(List.of("## ", "- ")) + old.substring(lead.length()));
            case FOOTNOTE ->
                Optional.of(old.indexOf(step.anchor()))
                        .filter(at -> at >= 0)
                        .map(at ->
                                new StringBuilder(old).insert(at + step.anchor().length(), label) + "\n\n" + label
                                        + ": See " + fresh + ".");
            default -> throw new IllegalArgumentException(step + " rewrites no paragraph.");
        };
    }

    /** Items follow each other directly, and all else after an empty line. */
    private static String joined(List<String> lines) {
        var text = new StringBuilder(lines.get(0));
        for (int at = 1; at < lines.size(); at++) {
            boolean items = ITEM.matcher(lines.get(at - 1)).lookingAt()
                    && ITEM.matcher(lines.get(at)).lookingAt();
            text.append(items ? "\n" : "\n\n").append(lines.get(at));
        }
        return text.toString();
    }

    /** The start of a word that has a space, and no emphasis, link or span, before it. */
    private Optional<Integer> splitPoint(String old, int from) {
        List<Integer> points = Phrases.in(old).stream()
                .skip(1)
                .map(MatchResult::start)
                .filter(at -> at > from
                        && old.charAt(at - 1) == ' '
                        && !OPEN_MARKUP.matcher(old).region(from, at).find())
                .toList();
        return points.isEmpty() ? Optional.empty() : Optional.of(any(points));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

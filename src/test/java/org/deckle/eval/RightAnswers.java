package org.deckle.eval;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.deckle.testing.ScriptedServer;

/** What a faultless model does for each task. */
final class RightAnswers {
    /** A call, whose arguments may depend on the result of the one before. */
    record Move(String tool, Function<JsonNode, Map<String, Object>> arguments) {
        boolean writes() {
            return !tool.matches("get_markdown|find_text|list");
        }

        String name() {
            return tool.equals("list") ? "comment" : tool;
        }
    }

    record Play(List<Move> moves, String reply) {}

    private RightAnswers() {}

    static Play to(Task task) {
        return switch (task.name()) {
            case "translate/summary" ->
                section(
                        "Summary",
                        "Summary",
                        "Zusammenfassung",
                        "An engineer with",
                        "Ein Ingenieur mit",
                        "twenty years",
                        "zwanzig Jahren",
                        "of experience",
                        "Erfahrung",
                        ", who writes",
                        ", der",
                        "a free book",
                        "ein freies Buch",
                        "for students",
                        "für Studenten schreibt",
                        "Counted from the first bridge",
                        "Seit der ersten Brücke",
                        "The team has won",
                        "Das Team gewann",
                        "three prizes",
                        "drei Preise",
                        "and has never closed a road",
                        "und sperrte nie eine Straße");
            case "translate/interests" ->
                section(
                        "Interests",
                        "Interests",
                        "Loisirs",
                        "I make paper by hand. On Sundays I play the trumpet",
                        "Je fais du papier à la main. Le dimanche, je joue de la trompette");
            case "translate/clause" ->
                section(
                        "Notice",
                        "Notice",
                        "Aviso",
                        "Either side may end this lease within 30 days of a breach",
                        "Cada parte puede resolver este contrato en los 30 días tras un incumplimiento",
                        "An obsolete reference",
                        "Una referencia obsoleta");
            case "fix/spelling" -> found("enginers", "engineers");
            case "fix/one-of-two" ->
                play(call(
                        "apply_markdown",
                        "target",
                        "search",
                        "section",
                        "Rent",
                        "search",
                        "30 days",
                        "markdown",
                        "45 days"));
            case "fix/everywhere" ->
                play(call("apply_markdown", "search", "Renter", "markdown", "Tenant", "all_matches", true));
            case "fix/footer" -> found("Draft for discussion", "Final");
            case "fix/in-long-text" -> found("green", "blue");
            case "structure/split" -> section("Interests", "hand. ", "hand.\n\n");
            case "structure/list" ->
                section("Languages", "English, French and Finnish.", "- English\n- French\n- Finnish");
            case "structure/new-section" ->
                play(call("apply_markdown", "target", "end", "markdown", "# References\n\nOn request."));
            case "structure/delete" ->
                play(call("apply_markdown", "target", "section", "section", "Languages", "markdown", ""));
            case "structure/reorder" ->
                section(
                        "Experience",
                        "\n- Wrote the safety manual.",
                        "",
                        "- Built",
                        "- Wrote the safety manual.\n- Built");
            case "table/cell" -> found("50", "65");
            case "table/add-row" -> section("Rent", "120 |", "120 |\n| Cleaning | 80 |");
            case "table/delete-row" -> section("Rent", "| Parking | 50 |\n", "");
            case "footnote/edit" -> section("Rent", "by post", "by email");
            case "footnote/add" -> section("Parties", "Mill Lane.", "Mill Lane.[^new]\n\n[^new]: See the site plan.");
            case "footnote/remove" ->
                play(
                        call("get_markdown", "section", "Notice"),
                        new Move(
                                "apply_markdown",
                                read -> map(
                                        "section",
                                        "Notice",
                                        "markdown",
                                        read.path("markdown").asText().replaceAll("\\[\\^1](:.*)?", ""),
                                        "remove",
                                        List.of("^1"))));
            case "comment/add" ->
                play(call("comment", "action", "add", "search", "unlimited liability", "text", "Cap this."));
            case "comment/address" ->
                play(
                        call("apply_markdown", "search", "two months", "markdown", "three months"),
                        call("list", "action", "list"),
                        new Move(
                                "comment",
                                list -> map(
                                        "action",
                                        "reply",
                                        "id",
                                        list.at("/comments/0/id").asText(),
                                        "text",
                                        "Done.")));
            case "comment/resolve" ->
                play(
                        call("list", "action", "list"),
                        new Move(
                                "comment",
                                list -> map(
                                        "action",
                                        "resolve",
                                        "id",
                                        list.at("/comments/1/id").asText())));
            case "author/move" -> play(call("move_text", "section", "Notice", "before", "Repairs"));
            case "author/column" ->
                section("Rent", "Price |", "Price | Due |", "--- |\n", "--- | --- |\n", "0 |", "0 | Monthly |");
            case "author/caption" ->
                play(call(
                        "apply_markdown",
                        "target",
                        "after",
                        "search",
                        "deposit",
                        "markdown",
                        "<caption label=\"Table\">Charges</caption>"));
            case "author/reference" -> found("however caused", "however caused (see <ref to=\"Notice\"/>)");
            case "author/formula" -> play(call("apply_markdown", "target", "end", "markdown", "$$A = \\pi r^2$$"));
            case "layout/headings" -> play(call("format_text", "style", "Headings", "define", true, "color", "red"));
            case "layout/spacing" -> play(call("format_text", "search", "Safety", "line_spacing", 2));
            case "layout/landscape" -> play(call("format_page", "orientation", "landscape"));
            case "style/headings" ->
                play(
                        call("format_text", "search", "Budget", "style", "Heading 1", "clear", true),
                        call("format_text", "search", "Staff", "style", "Heading 1", "clear", true));
            case "style/character" ->
                play(call("format_text", "section", "Parties", "search", "Renter", "style", "Defined"));
            case "style/highlight" -> play(call("format_text", "search", "Friday", "highlight", "yellow"));
            case "style/centre" -> play(call("format_text", "search", "Safety", "align", "center"));
            case "question/find" -> new Play(List.of(call("find_text", "search", "otter")), "At station 47.");
            case "question/figure" ->
                new Play(List.of(call("get_markdown", "section", "Station 61")), "457 centimetres.");
            case "question/why" -> new Play(List.of(call("find_text", "search", "gauge")), "After a lightning strike.");
            default -> throw new IllegalArgumentException(task.name());
        };
    }

    /** Plays any task, which it knows by its request. */
    static ScriptedServer.Step model() {
        return ScriptedServer.computed(request -> {
            String message = request.messages().get(1).path("content").asText();
            Play play = to(Tasks.all().stream()
                    .filter(task -> message.endsWith(task.request()))
                    .findFirst()
                    .orElseThrow());
            int done = (request.messages().size() - 2) / 2;
            if (done == play.moves.size()) {
                return ScriptedServer.say(play.reply);
            }
            return ScriptedServer.call(
                    play.moves.get(done).name(),
                    play.moves.get(done).arguments.apply(done == 0 ? null : request.lastResult()));
        });
    }

    /** One read and one write, with each old text replaced by the new one after it. */
    private static Play section(String name, String... replacements) {
        return play(call("get_markdown", "section", name), new Move("apply_markdown", read -> {
            String markdown = read.path("markdown").asText();
            for (int i = 0; i < replacements.length; i += 2) {
                markdown = markdown.replace(replacements[i], replacements[i + 1]);
            }
            return name.length() % 2 == 0
                    ? map("target", "section", "section", name, "markdown", markdown)
                    : map(
                            "target",
                            "range",
                            "start",
                            read.path("start").asInt(),
                            "end",
                            read.path("end").asInt(),
                            "markdown",
                            markdown);
        }));
    }

    private static Play found(String search, String markdown) {
        return play(
                call("find_text", "search", search),
                new Move(
                        "apply_markdown",
                        found -> map(
                                "start",
                                found.at("/matches/0/start").asInt(),
                                "end",
                                found.at("/matches/0/end").asInt(),
                                "markdown",
                                markdown)));
    }

    private static Play play(Move... moves) {
        return new Play(List.of(moves), "Done.");
    }

    private static Move call(String tool, Object... arguments) {
        return new Move(tool, unused -> map(arguments));
    }

    private static Map<String, Object> map(Object... pairs) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            map.put((String) pairs[i], pairs[i + 1]);
        }
        return map;
    }
}

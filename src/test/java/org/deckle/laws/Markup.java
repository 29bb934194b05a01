package org.deckle.laws;

import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.testing.ScriptedServer;
import org.deckle.text.Words;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Check 6: what Deckle lists agrees with the export, and a comment and a style can be added and undone. */
final class Markup {
    private Markup() {}

    static List<String> listingFaults(Trial trial) {
        Element export = Xml.parse(trial.document.flatOdt());
        List<String> faults = new ArrayList<>();
        compare(
                "comments",
                Xml.descendants(export, "office:annotation").stream()
                        .map(it -> author(it) + "|"
                                + letters(Xml.descendants(it, "text:p").stream()
                                        .map(Element::getTextContent)
                                        .collect(Collectors.joining())))
                        .toList(),
                trial.succeed("comment", Map.of("action", "list"))
                        .path("comments")
                        .valueStream()
                        .flatMap(first -> Stream.concat(
                                Stream.of(first), first.path("replies").valueStream()))
                        .map(row -> row.path("author").asText() + "|"
                                + letters(row.path("text").asText()))
                        .toList(),
                faults);
        List<JsonNode> changes = trial.succeed("get_markdown", Map.of("scope", "changes"))
                .path("changes")
                .valueStream()
                .toList();
        List<Element> exported = Xml.descendants(export, "text:changed-region").stream()
                .flatMap(region -> Xml.children(region).stream())
                .toList();
        // The export splits and joins changes, and a row can stand for several, so each kind and author counts once.
        List<String> kinds = exported.stream()
                .map(it -> kind(it) + "|" + author(it))
                .distinct()
                .toList();
        compare(
                "tracked changes",
                kinds,
                changes.stream()
                        .flatMap(row -> {
                            String type = row.path("type").asText();
                            return (type.matches("replacement|white_space")
                                            ? Stream.of("insertion", "deletion")
                                            : Stream.of(type))
                                    .map(kind -> kind + "|" + row.path("author").asText())
                                    .filter(it -> !type.equals("white_space") || kinds.contains(it));
                        })
                        .distinct()
                        .toList(),
                faults);
        List<String> minutes = exported.stream()
                .map(it -> author(it) + "|" + minute(first(it, "dc:date")))
                .toList();
        changes.stream()
                .map(row -> row.path("author").asText() + "|"
                        + minute(row.path("date").asText()))
                .filter(it -> !minutes.contains(it))
                .limit(3)
                .forEach(it -> faults.add("no change is by " + it));
        String listed = letters(changes.stream()
                .map(row -> row.path(row.path("type").asText().equals("deletion") ? "text" : "was")
                        .asText())
                .collect(Collectors.joining()));
        Xml.descendants(export, "text:deletion").stream()
                .flatMap(deletion -> Xml.children(deletion, "text:p").stream())
                .flatMap(Markup::ownTexts)
                .map(Markup::letters)
                .filter(text -> !listed.contains(text))
                .limit(3)
                .forEach(text -> faults.add("the deleted text " + text + " is not listed"));
        return faults;
    }

    /** Returns how many of the two edits were made, on the first editable word of the body. */
    static int commentAndStyle(Trial trial, List<String> faults) {
        for (String word : Words.of(trial.document.text()).stream()
                .filter(it -> it.length() > 1)
                .distinct()
                .limit(300)
                .toList()) {
            for (JsonNode match : trial.succeed("find_text", Map.of("search", word, "limit", 3))
                    .path("matches")) {
                if (!match.has("locked") && !match.has("in") && !match.has("number")) {
                    return edit(trial, match, faults);
                }
            }
        }
        return 0;
    }

    private static int edit(Trial trial, JsonNode match, List<String> faults) {
        try (var server = new ScriptedServer()) {
            server.script(
                    call(
                            "comment",
                            Map.of(
                                    "action",
                                    "add",
                                    "start",
                                    match.get("start"),
                                    "end",
                                    match.get("end"),
                                    "text",
                                    "Checked by six")),
                    call(
                            "format_text",
                            Map.of("start", match.get("start"), "end", match.get("end"), "style", "Heading 7")),
                    say("Done."));
            trial.set(Map.of("url", server.url()));
            int edits =
                    trial.succeed("chat", Map.of("message", "Go")).path("edits").asInt();
            String export = trial.document.flatOdt();
            if (edits != 2 || !export.contains("Checked by six") || !export.contains("style-name=\"Heading_20_7\"")) {
                faults.add("the comment or the style is missing: "
                        + server.requests().stream()
                                .skip(1)
                                .map(ScriptedServer.Request::lastContent)
                                .toList());
            }
            return edits;
        }
    }

    private static void compare(String what, List<String> exported, List<String> listed, List<String> faults) {
        if (!exported.stream().sorted().toList().equals(listed.stream().sorted().toList())) {
            faults.add("the " + what + " differ (" + exported.size() + " exported, " + listed.size()
                    + " listed). Only exported: "
                    + exported.stream()
                            .filter(it -> !listed.contains(it))
                            .limit(5)
                            .toList() + ". Only listed: "
                    + listed.stream()
                            .filter(it -> !exported.contains(it))
                            .limit(5)
                            .toList());
        }
    }

    private static Stream<String> ownTexts(Element parent) {
        NodeList children = parent.getChildNodes();
        return IntStream.range(0, children.getLength())
                .mapToObj(children::item)
                .flatMap(node -> node instanceof Element child
                        ? (child.getTagName().matches("text:(span|a)") ? ownTexts(child) : Stream.empty())
                        : Stream.of(node.getTextContent()));
    }

    private static String kind(Element change) {
        return change.getTagName().matches("text:(insertion|deletion)")
                ? change.getTagName().substring("text:".length())
                : "formatting";
    }

    private static String author(Element element) {
        return first(element, "dc:creator");
    }

    private static String first(Element element, String name) {
        return Xml.descendants(element, name).stream()
                .map(Element::getTextContent)
                .findFirst()
                .orElse("");
    }

    private static String minute(String date) {
        return date.startsWith("0000") ? "" : date.replaceFirst(":\\d\\d(\\.\\d+)?$", "");
    }

    private static String letters(String text) {
        return text.replaceAll("[^\\p{L}\\p{N}]", "");
    }
}

package org.deckle.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.deckle.platform.AtomicFiles;

/** The findings of {@code deckle check} as CSV, one in a row. */
final class CheckTable {
    private final List<Path> files = new ArrayList<>();
    private final Optional<Path> output;

    CheckTable(List<String> names, String output, boolean force) throws Failure {
        for (String name : names) {
            files.add(Input.readable(name));
        }
        this.output = output.isEmpty() ? Optional.empty() : Optional.of(Input.path(output));
        if (this.output
                .filter(it -> (Files.exists(it) && !(force && output.matches("(?i).*\\.csv")))
                        || !Files.isDirectory(Objects.requireNonNull(it.getParent())))
                .isPresent()) {
            throw Failure.badFile(
                    output + " exists, or its folder does not. Give another --output, or --force for a .csv file.");
        }
    }

    List<Path> files() {
        return files;
    }

    /** Writes the table, and returns the result of the whole run. A file that failed has a row that says why. */
    JsonNode written(JsonNode results, HeadlessOffice office) throws IOException {
        List<JsonNode> failed =
                results.valueStream().filter(it -> it.has("code")).toList();
        if (failed.size() == results.size()) {
            return failed.get(failed.size() - 1);
        }
        ObjectNode all = JsonNodeFactory.instance.objectNode().put("status", failed.isEmpty() ? "ok" : "error");
        List<List<String>> rows = new ArrayList<>(List.of(List.of("file", "rule", "verdict", "quotation", "reason")));
        for (int i = 0; i < files.size(); i++) {
            String name = files.get(i).toString();
            JsonNode result = results.path(i);
            all.withArrayProperty("files")
                    .addObject()
                    .put("file", name)
                    .set("result", result.isMissingNode() ? null : result);
            if (!result.path("status").asText().equals("ok")) {
                rows.add(List.of(name, "", "error", "", result.path("message").asText("Not reached.")));
            }
            result.path("findings")
                    .forEach(it -> rows.add(
                            it.has("verdict")
                                    ? List.of(
                                            name,
                                            it.path("rule").asText(),
                                            it.path("verdict").asText(),
                                            it.path("quotation").asText(),
                                            it.path("text").asText())
                                    : List.of(
                                            name,
                                            it.path("type").asText(),
                                            "not_met",
                                            it.path("text").asText(),
                                            it.path("excerpt").asText())));
        }
        failed.stream()
                .findFirst()
                .ifPresent(first -> all.put("code", first.path("code").asText())
                        .put(
                                "message",
                                failed.size() + " of the files could not be checked. "
                                        + first.path("message").asText()));
        String table = csv(rows);
        if (output.isEmpty()) {
            return all.put("table", table.stripTrailing());
        }
        // By the mark, Excel knows UTF-8.
        AtomicFiles.write(office.scratch("table"), ("\uFEFF" + table).getBytes(StandardCharsets.UTF_8));
        office.workspace().deliver(office.scratch("table"), output.get(), files.get(0));
        return all.put("output", output.get().toString());
    }

    static String csv(List<List<String>> rows) throws IOException {
        return new CsvMapper()
                .writer(CsvSchema.emptySchema())
                .with(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS)
                .writeValueAsString(rows.stream()
                        .map(row -> row.stream().map(CheckTable::inert).toList())
                        .toList());
    }

    /** A spreadsheet takes these signs for the start of a formula, also after a separator that it may split a row at. */
    private static String inert(String cell) {
        return cell.replaceAll("\\p{Cc}", " ").replaceAll("(^|;)(?=[\\s\\p{Z}\\p{Cf}\"]*+[-=+@＝＋－＠])", "$1'");
    }
}

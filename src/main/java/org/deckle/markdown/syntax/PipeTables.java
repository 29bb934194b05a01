package org.deckle.markdown.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Mends the pipe tables that commonmark would read as a paragraph of bars. Editing the rows of one easily leaves its
 * line of dashes in the wrong place, too short or out, or a blank line between two rows.
 */
final class PipeTables {

    static final Pattern CELL_BORDER = Pattern.compile("(?<!\\\\)\\|");

    private static final Pattern FENCE = Pattern.compile("\\s*(`{3,}(?!.*`)|~{3,}).*");
    private static final Pattern ROW = Pattern.compile("\\s*\\|.*");

    /** With the spaces, so that an absolute value is not one. */
    private static final Pattern SPACED_ROW = Pattern.compile("\\s*\\| .* \\|\\s*");

    private final Predicate<String> isLiteral;
    private final List<String> out = new ArrayList<>();

    /** Where the last table ends among the lines so far. */
    private int tableEnd = -1;

    private int tableWidth;

    private PipeTables(Predicate<String> isLiteral) {
        this.isLiteral = isLiteral;
    }

    /** The predicate says whether a line with bars is text that is there already. */
    static String mended(String markdown, Predicate<String> isLiteral) {
        var tables = new PipeTables(isLiteral);
        long sent = markdown.strip().lines().count();
        List<String> lines = List.of(markdown.split("\n", -1));
        for (int at = 0; at < lines.size(); ) {
            int end = endOfBlock(lines, at);
            if (ROW.matcher(lines.get(at)).matches()) {
                tables.add(lines.subList(at, end), sent == end - at);
            } else {
                tables.addOther(lines.subList(at, end));
            }
            at = end;
        }
        return String.join("\n", tables.out);
    }

    /** The end of a code block, of a run of lines with bars, or of one other line. */
    private static int endOfBlock(List<String> lines, int start) {
        Matcher fence = FENCE.matcher(lines.get(start));
        int end = start + 1;
        if (fence.matches()) {
            return IntStream.range(end, lines.size())
                            .filter(i -> lines.get(i).strip().startsWith(fence.group(1)))
                            .findFirst()
                            .orElse(lines.size() - 1)
                    + 1;
        }
        if (hasBar(lines.get(start))) {
            boolean isTable =
                    ROW.matcher(lines.get(start)).matches() || (end < lines.size() && isDashes(lines.get(end), 1));
            while (isTable && end < lines.size() && hasBar(lines.get(end))) {
                end++;
            }
        }
        return end;
    }

    /** Text right under a table would become a row of it. */
    private void addOther(List<String> lines) {
        if (tableEnd == out.size() && !lines.get(0).isBlank()) {
            out.add("");
        }
        out.addAll(lines);
    }

    /** @param isAll whether nothing else was sent, so that rows without dashes may be meant for a table that is there */
    private void add(List<String> lines, boolean isAll) {
        List<String> rows = new ArrayList<>(lines);
        OptionalInt dashes = IntStream.concat(IntStream.of(1), IntStream.range(0, lines.size()))
                .filter(i -> i < lines.size() && isDashes(lines.get(i), i == 1 ? 1 : 2))
                .findFirst();
        if (isLiteral.test(lines.get(0).strip())) {
            addOther(lines);
        } else if (dashes.isPresent()) {
            String line = rows.remove(dashes.getAsInt());
            if (!rows.isEmpty()) {
                addTable(rows, cells(line));
            }
        } else if (!lines.stream().allMatch(it -> SPACED_ROW.matcher(it).matches())) {
            addOther(lines);
        } else if (followsTable() && lines.stream().allMatch(it -> cells(it).size() == tableWidth)) {
            out.subList(tableEnd, out.size()).clear();
            out.addAll(lines);
            tableEnd = out.size();
        } else if (lines.size() > 1 && !isAll) {
            addTable(rows, List.of());
        } else {
            throw InlineReader.bad(
                    "Rows stand outside a table. To add or change a row, send the whole table, with its first row and "
                            + "the line of dashes under that. Write \\| for a | in the text.");
        }
    }

    private boolean followsTable() {
        return tableEnd >= 0 && out.subList(tableEnd, out.size()).stream().allMatch(String::isBlank);
    }

    private void addTable(List<String> rows, List<String> alignments) {
        String header = rows.get(0);
        tableWidth = cells(header).size();
        // Where all the other rows are short, the first has a new column.
        List<String> body = rows.subList(1, rows.size());
        if (body.stream().anyMatch(row -> cells(row).size() == tableWidth) || body.size() == 1) {
            body.stream()
                    .filter(row -> cells(row).size() < tableWidth)
                    .findFirst()
                    .ifPresent(row -> {
                        throw InlineReader.bad("Row " + (rows.indexOf(row) + 1)
                                + " of a table has fewer cells than its first row. Give every row " + tableWidth
                                + " cells, on one line, and leave a cell empty where it has nothing.");
                    });
        }
        out.add(header);
        out.add(IntStream.range(0, tableWidth)
                .mapToObj(i -> i < alignments.size() ? alignments.get(i) : "---")
                .collect(Collectors.joining("|", header.substring(0, header.indexOf('|') + 1), "|")));
        out.addAll(body);
        tableEnd = out.size();
    }

    /** A lone dash is a common value, so it counts only right under the first row. */
    private static boolean isDashes(String line, int least) {
        return hasBar(line) && cells(line).stream().allMatch(it -> it.strip().matches(":?-{" + least + ",}:?"));
    }

    private static boolean hasBar(String line) {
        return CELL_BORDER.matcher(line).find();
    }

    private static List<String> cells(String line) {
        String inner = line.strip().replaceFirst("^\\|", "").replaceFirst("(?<!\\\\)\\|$", "");
        return List.of(CELL_BORDER.split(inner, -1));
    }
}

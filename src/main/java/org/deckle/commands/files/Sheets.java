package org.deckle.commands.files;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.github.miachm.sods.SodsException;
import com.github.miachm.sods.SpreadSheet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads the rows of a CSV, TSV, XLSX or ODS file. No formula is worked out: a cell is what it showed when it was saved. */
public final class Sheets {
    private static final int LARGEST_MEGABYTES = 10;
    private static final int MOST_ROWS = 100_000;
    private static final int MOST_COLUMNS = 200;
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',');
    private static final Pattern NAMED_SEPARATOR = Pattern.compile("(?i)\\Asep=(.)\\R");

    /** It has no empty rows. */
    public record Sheet(String name, List<List<String>> rows) {
        /** Those with at least two cells. */
        public List<List<String>> pairs() {
            return rows.stream()
                    .filter(row -> row.stream().filter(cell -> !cell.isEmpty()).count() > 1)
                    .toList();
        }
    }

    private Sheets() {}

    /** With the rows that a filter hides, and each cell on one line. */
    public static List<Sheet> of(UserFile file) throws UnusableFile {
        return of(file, true).stream()
                .map(sheet -> new Sheet(
                        sheet.name,
                        sheet.rows.stream()
                                .map(row -> row.stream()
                                        .map(it -> it.replace('\n', ' '))
                                        .toList())
                                .toList()))
                .toList();
    }

    /** Without hidden rows and columns, which may hold what is not for others. */
    public static List<Sheet> shownIn(UserFile file) throws UnusableFile {
        return of(file, false);
    }

    private static List<Sheet> of(UserFile file, boolean withHidden) throws UnusableFile {

        byte[] bytes = file.bytes(LARGEST_MEGABYTES);
        if (file.hasExtension("xls")) {
            throw file.unusable("malformed", null);
        }
        List<Sheet> sheets;
        try {
            sheets = file.hasExtension("xls[xm]")
                    ? ofExcel(bytes, withHidden)
                    : file.hasExtension("ods") ? ofCalc(bytes, withHidden) : List.of(ofText(UserFile.text(bytes)));
        } catch (IOException | ExcelReaderException | SodsException e) {
            throw file.unusable("malformed", e);
        }
        if (sheets.stream()
                .anyMatch(it -> it.rows.size() > MOST_ROWS
                        || it.rows.stream()
                                .anyMatch(row -> row.size() > MOST_COLUMNS
                                        && !row.get(MOST_COLUMNS).isEmpty()))) {
            throw file.unusable("too_long", null, MOST_ROWS, MOST_COLUMNS);
        }
        return sheets;
    }

    /** The separator is the one that parts most rows. Text holds commas far more often than tabs. */
    private static Sheet ofText(String text) throws IOException {
        Matcher named = NAMED_SEPARATOR.matcher(text);
        List<Sheet> readings = new ArrayList<>();
        IOException malformed = null;
        for (char separator : named.find() ? List.of(named.group(1).charAt(0)) : SEPARATORS) {
            try (MappingIterator<List<String>> reader = new CsvMapper()
                    .readerForListOf(String.class)
                    .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                    .with(CsvParser.Feature.WRAP_AS_ARRAY)
                    .readValues(named.replaceFirst(""))) {
                readings.add(filled("", reader.readAll().stream()));
            } catch (IOException e) {
                // Quoted cells are malformed under every separator but their own.
                malformed = e;
            }
        }
        if (malformed != null && readings.stream().allMatch(it -> it.pairs().isEmpty())) {
            throw malformed;
        }
        return readings.stream()
                .reduce((best, next) -> next.pairs().size() > best.pairs().size() ? next : best)
                .orElseThrow();
    }

    private static List<Sheet> ofExcel(byte[] bytes, boolean withHidden) throws IOException {
        List<Sheet> sheets = new ArrayList<>();
        // A workbook need not have a part with formats, and the reader fails if it is asked for one that is missing.
        boolean hasFormats = new String(bytes, StandardCharsets.ISO_8859_1).contains("styles.xml");
        try (var book = new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(hasFormats, false))) {
            for (var sheet : book.getSheets()
                    .filter(it -> it.getVisibility() == SheetVisibility.VISIBLE)
                    .toList()) {
                IntPredicate hidden = withHidden ? column -> false : HiddenColumns.of(bytes, sheet.getId());
                try (Stream<Row> rows = sheet.openStream()) {
                    sheets.add(filled(
                            sheet.getName(),
                            rows.filter(row -> withHidden || !row.isHidden())
                                    .map(row -> IntStream.range(0, Math.min(MOST_COLUMNS + 1, row.getCellCount()))
                                            .filter(hidden.negate())
                                            .mapToObj(i -> row.getOptionalCell(i)
                                                    .map(CellText::of)
                                                    .orElse(""))
                                            .toList())));
                }
            }
        }
        return sheets;
    }

    /** Calc counts the empty rows of a formatted column, all million of them. */
    private static List<Sheet> ofCalc(byte[] bytes, boolean withHidden) throws IOException {
        return new SpreadSheet(new ByteArrayInputStream(bytes))
                .getSheets().stream()
                        .filter(it -> !it.isHidden())
                        .map(sheet -> filled(
                                sheet.getName(),
                                IntStream.range(0, sheet.getMaxRows())
                                        .filter(row -> withHidden || !sheet.rowIsHidden(row))
                                        .mapToObj(row -> cells(sheet, row, withHidden))
                                        .takeWhile(new Gap()::isNotReached)))
                        .toList();
    }

    private static List<String> cells(com.github.miachm.sods.Sheet sheet, int row, boolean withHidden) {
        return IntStream.range(0, Math.min(MOST_COLUMNS + 1, sheet.getMaxColumns()))
                .filter(column -> withHidden || !sheet.columnIsHidden(column))
                .mapToObj(column -> CellText.ofValue(sheet.getRange(row, column).getValue()))
                .toList();
    }

    /** A run of empty rows so long that the table has ended. */
    private static final class Gap {
        private static final int LENGTH = 1000;
        private int empty;

        boolean isNotReached(List<String> row) {
            empty = row.stream().allMatch(String::isEmpty) ? empty + 1 : 0;
            return empty < LENGTH;
        }
    }

    private static Sheet filled(String name, Stream<List<String>> rows) {
        return new Sheet(
                name,
                rows.map(row -> row.stream().map(cell -> tidy(cell)).toList())
                        .filter(row -> !row.stream().allMatch(String::isEmpty))
                        .limit(MOST_ROWS + 1)
                        .toList());
    }

    /** ="007" is how a CSV file keeps leading zeros from Excel. */
    private static String tidy(String cell) {
        return cell.replaceAll("[\\h\\p{Z}]+", " ")
                .replaceAll(" ?\\R\\s*", "\n")
                .strip()
                .replaceFirst("^=\"([^\"]*)\"$", "$1");
    }
}

package org.deckle.commands.glossary;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.github.miachm.sods.SodsException;
import com.github.miachm.sods.SpreadSheet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.files.UserFile;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.mozilla.universalchardet.ReaderFactory;

/** Reads the rows of a CSV, TSV, XLSX or ODS file that have at least two cells. */
final class Sheets {
    private static final int LARGEST_MEGABYTES = 10;
    private static final int MOST_ROWS = 100_000;
    private static final int MOST_COLUMNS = 100;
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',');

    private Sheets() {}

    /** Of a workbook, those of the sheet with the most. */
    static List<List<String>> rows(UserFile file) throws UnusableFile {
        byte[] bytes = file.bytes(LARGEST_MEGABYTES);
        if (file.hasExtension("xls")) {
            throw file.unusable("malformed", null);
        }
        List<List<String>> rows;
        try {
            rows = (file.hasExtension("xls[xm]")
                            ? ofExcel(bytes)
                            : file.hasExtension("ods") ? ofCalc(bytes) : ofText(bytes))
                    .stream().reduce(List.of(), (best, next) -> next.size() > best.size() ? next : best);
        } catch (IOException | ExcelReaderException | SodsException e) {
            throw file.unusable("malformed", e);
        }
        if (rows.size() > MOST_ROWS) {
            throw file.unusable("too_long", null, MOST_ROWS);
        }
        return rows;
    }

    /** One reading for each separator. Terms hold commas far more often than tabs. */
    private static List<List<List<String>>> ofText(byte[] bytes) throws IOException {
        List<List<List<String>>> readings = new ArrayList<>();
        IOException malformed = null;
        for (char separator : SEPARATORS) {
            try (Reader text = ReaderFactory.createBufferedReader(bytes, UTF_8);
                    MappingIterator<List<String>> reader = new CsvMapper()
                            .readerForListOf(String.class)
                            .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                            .with(CsvParser.Feature.WRAP_AS_ARRAY)
                            .readValues(text)) {
                readings.add(filled(reader.readAll().stream()));
            } catch (IOException e) {
                // Quoted cells are malformed under every separator but their own.
                malformed = e;
            }
        }
        if (malformed != null && readings.stream().allMatch(List::isEmpty)) {
            throw malformed;
        }
        return readings;
    }

    private static List<List<List<String>>> ofExcel(byte[] bytes) throws IOException {
        List<List<List<String>>> sheets = new ArrayList<>();
        try (var book = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
            for (var sheet : book.getSheets().toList()) {
                try (Stream<Row> rows = sheet.openStream()) {
                    sheets.add(filled(rows.map(row -> IntStream.range(0, Math.min(MOST_COLUMNS, row.getCellCount()))
                            .mapToObj(row::getCellText)
                            .toList())));
                }
            }
        }
        return sheets;
    }

    /** Calc counts the empty rows of a formatted column, all million of them. */
    private static List<List<List<String>>> ofCalc(byte[] bytes) throws IOException {
        return new SpreadSheet(new ByteArrayInputStream(bytes))
                .getSheets().stream()
                        .map(sheet -> filled(IntStream.range(0, sheet.getMaxRows())
                                .mapToObj(row -> cells(sheet, row))
                                .takeWhile(new Gap()::isNotReached)))
                        .toList();
    }

    private static List<String> cells(com.github.miachm.sods.Sheet sheet, int row) {
        return IntStream.range(0, Math.min(MOST_COLUMNS, sheet.getMaxColumns()))
                .mapToObj(column -> Objects.toString(sheet.getRange(row, column).getValue(), ""))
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

    private static List<List<String>> filled(Stream<List<String>> rows) {
        return rows.map(row -> row.stream()
                        .map(cell -> cell.replaceAll("[\\s\\p{Z}]+", " ").strip())
                        .toList())
                .filter(row -> row.stream().filter(cell -> !cell.isEmpty()).count() > 1)
                .limit(MOST_ROWS + 1)
                .toList();
    }
}

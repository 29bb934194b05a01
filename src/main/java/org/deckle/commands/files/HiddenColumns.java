package org.deckle.commands.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Finds the hidden columns of an XLSX sheet, of which its reader does not tell. */
final class HiddenColumns {
    private static final int LONGEST_HEAD = 1_000_000;

    private HiddenColumns() {}

    /** They count from 0. The sheet is named by the id of its relationship. */
    static IntPredicate of(byte[] workbook, String sheet) throws IOException {
        String part = elements("Relationship", head(workbook, "workbook.xml.rels"))
                .filter(it -> attribute("Id", it).equals(sheet))
                .map(it -> attribute("Target", it))
                .findFirst()
                .orElseThrow(() -> new IOException("The workbook lacks a sheet"));
        List<String> hidden = elements("col", head(workbook, part.substring(part.lastIndexOf('/') + 1)))
                .filter(it -> attribute("hidden", it).matches("1|true")
                        && (attribute("min", it) + " " + attribute("max", it)).matches("\\d{1,5} \\d{1,5}"))
                .toList();
        var columns = new BitSet();
        hidden.forEach(it -> IntStream.rangeClosed(
                        Integer.parseInt(attribute("min", it)), Integer.parseInt(attribute("max", it)))
                .forEach(columns::set));
        return column -> columns.get(column + 1);
    }

    /** The columns come before the cells. */
    private static String head(byte[] workbook, String name) throws IOException {
        try (var zip = ZipFile.builder().setByteArray(workbook).get()) {
            for (var entry : Collections.list(zip.getEntries())) {
                if (entry.getName().endsWith("/" + name)) {
                    return new String(zip.getInputStream(entry).readNBytes(LONGEST_HEAD), StandardCharsets.UTF_8);
                }
            }
            return "";
        }
    }

    private static Stream<String> elements(String name, String xml) {
        return Pattern.compile("<(?:\\w+:)?" + name + "\\s[^<>]*>")
                .matcher(xml)
                .results()
                .map(MatchResult::group);
    }

    private static String attribute(String name, String element) {
        Matcher value = Pattern.compile("\\s" + name + "=[\"']([^\"']*)").matcher(element);
        return value.find() ? value.group(1) : "";
    }
}

package org.deckle.testing;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Wraps snippets of ODF into a whole flat document. Every usual prefix is declared, and so are the styles Standard,
 * Text_20_body, Heading_20_1 to Heading_20_3 and Footnote, and a page layout named Page.
 */
public record FlatOdt(String body, String automaticStyles, String styles, String masterPage) {
    private static final String OASIS = "urn:oasis:names:tc:opendocument:xmlns:";
    private static final Map<String, String> NAMESPACES = new TreeMap<>(Map.ofEntries(
            Map.entry("office", OASIS + "office:1.0"),
            Map.entry("text", OASIS + "text:1.0"),
            Map.entry("style", OASIS + "style:1.0"),
            Map.entry("table", OASIS + "table:1.0"),
            Map.entry("draw", OASIS + "drawing:1.0"),
            Map.entry("form", OASIS + "form:1.0"),
            Map.entry("number", OASIS + "datastyle:1.0"),
            Map.entry("meta", OASIS + "meta:1.0"),
            Map.entry("fo", OASIS + "xsl-fo-compatible:1.0"),
            Map.entry("svg", OASIS + "svg-compatible:1.0"),
            Map.entry("xlink", "http://www.w3.org/1999/xlink"),
            Map.entry("dc", "http://purl.org/dc/elements/1.1/"),
            Map.entry("ooow", "http://openoffice.org/2004/writer"),
            Map.entry("field", "urn:openoffice:names:experimental:ooo-ms-interop:xmlns:field:1.0"),
            Map.entry("loext", "urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0")));

    /** The body is the content of {@code office:text}. */
    public static FlatOdt of(String body) {
        return new FlatOdt(body, "", "", "");
    }

    public FlatOdt withAutomaticStyles(String more) {
        return new FlatOdt(body, automaticStyles + more, styles, masterPage);
    }

    public FlatOdt withStyles(String more) {
        return new FlatOdt(body, automaticStyles, styles + more, masterPage);
    }

    /** The content of the default master page, such as a {@code style:header}. */
    public FlatOdt withMasterPage(String content) {
        return new FlatOdt(body, automaticStyles, styles, content);
    }

    public OpenDocument open(Office office) {
        return office.openFlat(xml());
    }

    public String xml() {
        String prefixes = NAMESPACES.entrySet().stream()
                .map(entry -> "xmlns:" + entry.getKey() + "=\"" + entry.getValue() + "\"")
                .collect(Collectors.joining(" "));
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <office:document office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text" %s>
                <office:styles>
                <style:style style:name="Standard" style:family="paragraph"/>
                <style:style style:name="Text_20_body" style:display-name="Text body" style:family="paragraph"
                  style:parent-style-name="Standard"/>
                <style:style style:name="Footnote" style:family="paragraph" style:parent-style-name="Standard"/>
                %s
                </office:styles>
                <office:automatic-styles>
                <style:page-layout style:name="Page">
                <style:page-layout-properties fo:page-width="21cm" fo:page-height="29.7cm" fo:margin="2cm"/>
                </style:page-layout>
                %s
                </office:automatic-styles>
                <office:master-styles>
                <style:master-page style:name="Standard" style:page-layout-name="Page">%s</style:master-page>
                </office:master-styles>
                <office:body><office:text>%s</office:text></office:body>
                </office:document>
                """.formatted(
                        prefixes, heading(1) + heading(2) + heading(3) + styles, automaticStyles, masterPage, body);
    }

    private static String heading(int level) {
        return """
                <style:style style:name="Heading_20_%1$d" style:display-name="Heading %1$d" style:family="paragraph"
                  style:parent-style-name="Standard" style:default-outline-level="%1$d">
                <style:text-properties fo:font-size="%2$dpt" fo:font-weight="bold"/></style:style>
                """.formatted(level, 20 - 2 * level);
    }
}

package org.deckle.laws;

import org.deckle.testing.FlatOdt;

/** Documents with one of each feature that an edit must keep. Few words come twice, so most can be sampled. */
final class Specimens {
    private static final String PIXEL =
            "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

    private Specimens() {}

    static FlatOdt spansAndObjects() {
        return FlatOdt.of("""
                <text:h text:style-name="Heading_20_1" text:outline-level="1"><text:bookmark-start \
                text:name="terms"/>Payment schedule<text:bookmark-end text:name="terms"/></text:h>
                <text:p>Buyers settle <text:span text:style-name="Bold">every invoice</text:span> within \
                <text:span text:style-name="Red">thirty days</text:span><text:note text:id="ftn1" \
                text:note-class="footnote"><text:note-citation>1</text:note-citation><text:note-body><text:p \
                text:style-name="Footnote">Weekends count fully.</text:p></text:note-body></text:note> through \
                <text:a xlink:type="simple" xlink:href="https://example.org/pay">our portal</text:a>.</text:p>
                <text:p>Late sums <office:annotation office:name="c1"><dc:creator>Reviewer</dc:creator>\
                <dc:date>2024-01-02T03:04:05</dc:date><text:p>Too steep?</text:p></office:annotation>attract \
                interest<office:annotation-end office:name="c1"/> under <text:span text:style-name="Term">Governing \
                Statute</text:span>, printed <text:span text:style-name="Mono">using typewriter</text:span> \
                letters<text:note text:id="ftn2" text:note-class="endnote"><text:note-citation>i</text:note-citation>\
                <text:note-body><text:p>Repealed twice already.</text:p></text:note-body></text:note>.</text:p>
                <text:p>Consult <text:bookmark-ref text:reference-format="text" text:ref-name="terms">Payment \
                schedule</text:bookmark-ref>, drafted <text:bookmark text:name="point"/>lately beside \
                <text:author-name text:fixed="true">Anonymous Clerk</text:author-name>.</text:p>
                <text:p>Research agrees <text:reference-mark-start text:name="ZOTERO_ITEM CSL_CITATION {} RND1"/>\
                (Example 2020)<text:reference-mark-end text:name="ZOTERO_ITEM CSL_CITATION {} RND1"/> about \
                <text:alphabetical-index-mark text:string-value="debt"/>arrears<text:span text:style-name="Hidden"> \
                secret remark</text:span> overall.</text:p>
                <text:p>Logo <draw:frame draw:name="Logo" text:anchor-type="as-char" svg:width="1cm" svg:height="1cm">\
                <draw:image><office:binary-data>%s</office:binary-data></draw:image></draw:frame> precedes formula \
                <draw:frame draw:name="Sum" text:anchor-type="as-char" svg:width="1cm" svg:height="0.5cm"><draw:object>\
                <math xmlns="http://www.w3.org/1998/Math/MathML"><semantics><mi>x</mi><annotation \
                encoding="StarMath 5.0">x</annotation></semantics></math></draw:object></draw:frame> nicely.</text:p>
                <text:p text:style-name="NewPage">Signed<text:tab/>here: <loext:content-control>tenant surname\
                </loext:content-control>,<text:line-break/>literally *starred* &lt;angled&gt; 😀 smiling.</text:p>
                """.formatted(PIXEL))
                .withStyles("""
                <style:style style:name="Term" style:family="text"><style:text-properties \
                fo:font-variant="small-caps"/></style:style>""")
                .withAutomaticStyles(span("Bold", "fo:font-weight=\"bold\"")
                        + span("Red", "fo:color=\"#cc0000\"")
                        + span("Mono", "fo:font-family=\"Liberation Sans\"")
                        + span("Hidden", "text:display=\"none\"")
                        + """
                <style:style style:name="NewPage" style:family="paragraph" style:parent-style-name="Standard">\
                <style:paragraph-properties fo:break-before="page"/></style:style>""");
    }

    static FlatOdt structure() {
        return FlatOdt.of("""
                <text:table-of-content text:name="Contents" text:protected="true"><text:table-of-content-source \
                text:outline-level="2"/><text:index-body><text:p>Outdated listing<text:tab/>1</text:p></text:index-body>\
                </text:table-of-content>
                <text:h text:style-name="Heading_20_1" text:outline-level="1">General duties</text:h>
                <text:p text:style-name="HandMade">Handmade title</text:p>
                <text:list xml:id="clauses" text:style-name="Clauses"><text:list-item><text:p>Suppliers deliver goods</text:p>
                <text:list><text:list-item><text:p>packed safely</text:p></text:list-item></text:list></text:list-item>
                </text:list>
                <text:p>Ordinary prose interrupts.<draw:frame draw:name="Aside" text:anchor-type="char" svg:width="4cm" \
                svg:x="12cm"><draw:text-box fo:min-height="1cm"><text:p>Framed sidebar</text:p></draw:text-box>\
                </draw:frame></text:p>
                <text:list text:continue-list="clauses" text:style-name="Clauses"><text:list-item><text:p>Customers \
                inspect promptly</text:p></text:list-item></text:list>
                <text:list text:style-name="Bullets"><text:list-item><text:p>Bulleted reminder</text:p></text:list-item>
                </text:list>
                <table:table table:name="Outer"><table:table-column table:number-columns-repeated="2"/>
                <table:table-row><table:table-cell table:number-columns-spanned="2"><text:p>Merged banner</text:p>
                </table:table-cell><table:covered-table-cell/></table:table-row>
                <table:table-row><table:table-cell table:protected="true"><text:p>Locked price</text:p></table:table-cell>
                <table:table-cell><table:table table:name="Inner"><table:table-column/><table:table-row><table:table-cell>
                <text:p>Deeply nested</text:p></table:table-cell></table:table-row></table:table>
                <text:p>Trailing words</text:p></table:table-cell></table:table-row></table:table>
                <text:section text:name="Open"><text:p>Sectioned passage</text:p></text:section>
                <text:section text:name="Closed" text:protected="true"><text:p>Untouchable boilerplate</text:p></text:section>
                <text:p><draw:custom-shape draw:style-name="Box" \
                text:anchor-type="paragraph" draw:name="Box" svg:width="5cm" svg:height="2cm" \
                svg:x="8cm" svg:y="1cm"><text:p>Boxed warning</text:p><draw:enhanced-geometry draw:type="rectangle"/>\
                </draw:custom-shape>Closing sentence ends.</text:p>
                """).withAutomaticStyles("""
                <style:style style:name="HandMade" style:family="paragraph" style:parent-style-name="Standard">
                <style:text-properties fo:font-weight="bold" fo:font-size="15pt"/></style:style>
                <style:style style:name="Box" style:family="graphic"><style:graphic-properties draw:fill="none"
                draw:auto-grow-width="false" draw:auto-grow-height="false" fo:wrap-option="wrap"/></style:style>
                <text:list-style style:name="Clauses">
                <text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/>
                <text:list-level-style-number text:level="2" style:num-format="a" style:num-prefix="(" style:num-suffix=")"/>
                </text:list-style>
                <text:list-style style:name="Bullets"><text:list-level-style-bullet text:level="1" text:bullet-char="•"/>
                </text:list-style>""").withMasterPage("""
                <style:header><text:p>Running masthead</text:p></style:header>
                <style:footer><text:p>Confidential sheet <text:page-number>1</text:page-number></text:p></style:footer>""");
    }

    /** Records changes, and holds some by another author. */
    static FlatOdt underReview() {
        String author = """
                <office:change-info><dc:creator>Reviewer</dc:creator><dc:date>2024-01-02T03:04:00</dc:date>\
                </office:change-info>""";
        return FlatOdt.of("""
                <text:tracked-changes text:track-changes="true">
                <text:changed-region text:id="in"><text:insertion>%1$s</text:insertion></text:changed-region>
                <text:changed-region text:id="out"><text:deletion>%1$s<text:p>struck wording </text:p></text:deletion>
                </text:changed-region></text:tracked-changes>
                <text:p>Landlords repair <text:change-start text:change-id="in"/>leaking <text:change-end \
                text:change-id="in"/>roofs quickly.</text:p>
                <text:p>Tenants keep <text:change text:change-id="out"/>gardens tidy.</text:p>
                """.formatted(author));
    }

    /** The body of a DOCX. LibreOffice 7.4 opens the first control as an input field, and saves it as a control. */
    static String wordControls() {
        return """
                <w:p><w:r><w:t>Standard terms apply.</w:t></w:r></w:p>
                <w:sdt><w:sdtPr><w:id w:val="1"/><w:alias w:val="Terms"/></w:sdtPr><w:sdtContent>
                <w:p><w:r><w:t>Standard terms apply.</w:t></w:r></w:p></w:sdtContent></w:sdt>
                <w:p><w:r><w:t>Client:</w:t></w:r><w:sdt><w:sdtPr><w:id w:val="2"/>
                <w:dataBinding w:xpath="/deal[1]/client[1]" w:storeItemID="{11111111-2222-3333-4444-555555555555}"/>
                </w:sdtPr><w:sdtContent><w:r><w:t>Example Trading</w:t></w:r></w:sdtContent></w:sdt></w:p>
                <w:p><w:r><w:t>Signed below.</w:t></w:r></w:p>""";
    }

    static FlatOdt captions() {
        String caption = """
                <text:p>Table <text:sequence text:ref-name="refTable%d" text:name="Table" text:formula="ooow:Table+1" \
                style:num-format="1">%d</text:sequence>: %s</text:p>""";
        return FlatOdt.of("""
                <text:p>Compare <text:sequence-ref text:reference-format="text" text:ref-name="refTable0">Table 1: \
                Yearly prices</text:sequence-ref> with number <text:sequence-ref text:reference-format="value" \
                text:ref-name="refTable1">2</text:sequence-ref> below.</text:p>""" + caption.formatted(0, 1, "Yearly prices") + caption.formatted(1, 2, "Common sizes"));
    }

    /** Every word comes too often to be found by its neighbours. */
    static FlatOdt repetitive() {
        return FlatOdt.of("<text:p>Sales rose, and costs rose too.</text:p>".repeat(3 * Sample.MOST_MATCHES));
    }

    private static String span(String name, String properties) {
        return "<style:style style:name=\"%s\" style:family=\"text\"><style:text-properties %s/></style:style>"
                .formatted(name, properties);
    }
}

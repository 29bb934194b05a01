package org.deckle.cli;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.deckle.testing.FlatOdt;

/** Documents that link to a server in each way that their format has. They are written by hand, so nothing is fetched. */
final class LinkedDocuments {
    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private LinkedDocuments() {}

    static void flatOdt(Path file, String server) throws IOException {
        String xml = FlatOdt.of("""
<text:p text:style-name="Back">Some words.</text:p>
<text:p><draw:frame SIZE><draw:image LINK/image.png"/></draw:frame>
<draw:frame SIZE><draw:image LINK/drawing.svg"/></draw:frame>
<draw:frame SIZE><draw:image xlink:href="local.svg"/></draw:frame>
<draw:frame SIZE><draw:floating-frame LINK/frame.html"/></draw:frame>
<draw:frame SIZE><draw:object LINK/object.ods"/></draw:frame>
<draw:frame SIZE><draw:plugin LINK/video.webm" draw:mime-type="application/vnd.sun.star.media"/></draw:frame>
<draw:rect SIZE draw:style-name="Filled"/></text:p>
<text:list text:style-name="Bullets"><text:list-item><text:p>An item.</text:p></text:list-item></text:list>
<text:section text:name="Linked"><text:section-source LINK/section.odt"/><text:p>Kept words.</text:p></text:section>
""")
                .withStyles("<draw:fill-image draw:name=\"Fill\" LINK/fill.png\"/>")
                .withAutomaticStyles("""
<style:style style:name="Back" style:family="paragraph"><style:paragraph-properties>
<style:background-image LINK/background.png"/></style:paragraph-properties></style:style>
<style:style style:name="Filled" style:family="graphic">
<style:graphic-properties draw:fill="bitmap" draw:fill-image-name="Fill"/></style:style>
<text:list-style style:name="Bullets"><text:list-level-style-image text:level="1" LINK/bullet.png"/></text:list-style>
""")
                .xml();
        Files.writeString(
                file,
                xml.replace("SIZE", "text:anchor-type=\"as-char\" svg:width=\"2cm\" svg:height=\"2cm\"")
                        .replace("LINK", "xlink:type=\"simple\" xlink:href=\"" + server));
        Files.writeString(file.resolveSibling("local.svg"), """
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="9" height="9">
<image width="9" height="9" xlink:href="%s/inside.png"/></svg>""".formatted(server));
    }

    static void docx(Path file, String server) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("create", "true"))) {
            Files.writeString(zip.getPath("[Content_Types].xml"), """
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/word/document.xml"
 ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>""");
            relations(
                    zip.getPath("_rels/.rels"),
                    "<Relationship Id=\"main\" Type=\"" + RELATIONS
                            + "/officeDocument\" Target=\"word/document.xml\"/>");
            relations(zip.getPath("word/_rels/document.xml.rels"), """
<Relationship Id="image" Type="%1$s/image" Target="%2$s/image.png" TargetMode="External"/>
<Relationship Id="old" Type="%1$s/image" Target="%2$s/old.png" TargetMode="External"/>""".formatted(RELATIONS, server));
            Files.writeString(zip.getPath("word/document.xml"), """
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="%1$s"
 xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" xmlns:v="urn:schemas-microsoft-com:vml"
 xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
 xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture"><w:body>
<w:p><w:r><w:t>Some words.</w:t></w:r></w:p>
<w:p><w:r><w:drawing><wp:inline><wp:extent cx="720000" cy="720000"/><wp:docPr id="1" name="Image"/><a:graphic>
<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>
<pic:nvPicPr><pic:cNvPr id="1" name="Image"/><pic:cNvPicPr/></pic:nvPicPr>
<pic:blipFill><a:blip r:link="image"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="720000" cy="720000"/></a:xfrm><a:prstGeom prst="rect"/></pic:spPr>
</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>
<w:p><w:r><w:pict><v:shape style="width:50pt;height:50pt"><v:imagedata r:id="old"/></v:shape></w:pict></w:r></w:p>
<w:p><w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText>INCLUDEPICTURE "%2$s/field.png" \\d</w:instrText></w:r>
<w:r><w:fldChar w:fldCharType="separate"/></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r></w:p>
<w:p><w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText>INCLUDETEXT "%2$s/text.docx"</w:instrText></w:r>
<w:r><w:fldChar w:fldCharType="separate"/></w:r><w:r><w:t>Kept</w:t></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r></w:p>
</w:body></w:document>""".formatted(RELATIONS, server));
        }
    }

    static void rtf(Path file, String server) throws IOException {
        Files.writeString(file, """
{\\rtf1\\ansi Some words.\\par
{\\field{\\*\\fldinst INCLUDEPICTURE "%1$s/field.png" \\\\d}{\\fldrslt }}\\par
{\\field{\\*\\fldinst INCLUDETEXT "%1$s/text.rtf"}{\\fldrslt Kept}}\\par}""".formatted(server));
    }

    private static void relations(Path part, String content) throws IOException {
        Files.createDirectories(part.getParent());
        Files.writeString(
                part,
                "<Relationships xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\">" + content
                        + "</Relationships>");
    }
}

package org.deckle.writer;

import com.sun.star.awt.FontSlant;
import com.sun.star.awt.FontWeight;
import com.sun.star.beans.XMultiPropertySet;
import com.sun.star.text.XTextDocument;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Edit;
import org.deckle.document.Emphasis;
import org.deckle.document.Format;
import org.deckle.document.Formatting;
import org.deckle.document.Look;
import org.deckle.document.Paragraph;
import org.deckle.document.Snapshot;
import org.deckle.document.Splice;

/** Reads the character formatting of a line. */
final class FormatReader {
    static final String CODE_STYLE = "Source Text";
    static final List<String> LINK = List.of(
            "HyperLinkURL", "HyperLinkTarget", "HyperLinkName", "UnvisitedCharStyleName", "VisitedCharStyleName");

    /** What a reader can see, apart from fonts, sizes, colours and emphasis. */
    private static final List<String> EFFECTS = List.of(
            "CharCaseMap",
            "CharOverline",
            "CharContoured",
            "CharShadowed",
            "CharRelief",
            "CharEmphasis",
            "CharRotation");

    /** What new words take from old ones, in the order in which it must be set. */
    static final List<String> PROPERTIES = Stream.of(
                    Script.properties(
                            "CharFontName",
                            "CharFontFamily",
                            "CharFontPitch",
                            "CharFontCharSet",
                            "CharHeight",
                            "CharWeight",
                            "CharPosture",
                            "CharLocale"),
                    List.of(
                            "CharColor",
                            "CharBackColor",
                            "CharHighlight",
                            "CharStrikeout",
                            "CharUnderline",
                            "CharUnderlineColor",
                            "CharUnderlineHasColor",
                            "CharEscapement",
                            "CharEscapementHeight",
                            "CharKerning",
                            "CharAutoKerning",
                            "CharScaleWidth",
                            "CharWordMode",
                            "CharHidden",
                            "CharLeftBorder",
                            "CharRightBorder",
                            "CharTopBorder",
                            "CharBottomBorder"),
                    EFFECTS)
            .flatMap(List::stream)
            .toList();

    static final Values.Names OF_PARAGRAPH = new Values.Names(PROPERTIES);
    static final Values.Names OF_WORDS = new Values.Names(Stream.of(PROPERTIES, LINK, List.of("CharStyleName"))
            .flatMap(List::stream)
            .toList());

    private static final Values.Names OF_STYLE = new Values.Names(
            Stream.concat(Script.properties("CharWeight", "CharPosture").stream(), Stream.of("CharStrikeout"))
                    .toList());

    private static final Values.Names OWN_FORMATTING =
            new Values.Names("CharAutoStyleName", "CharStyleName", "HyperLinkURL");

    /** Styles that Markdown's own signs stand for. */
    private static final Set<String> SHOWN_AS_EMPHASIS = Set.of("Strong Emphasis", "Emphasis", CODE_STYLE);

    private final XTextDocument document;
    private final Map<String, Values> styles = new HashMap<>();
    private final Map<Long, Formatting> read = new HashMap<>();

    /** It remembers what it has read, so it serves only until someone else changes the document. */
    FormatReader(XTextDocument document) {
        this.document = document;
    }

    Formatting of(OffsetService offsets, Paragraph paragraph) {
        return read.computeIfAbsent(paragraph.line().key(), key -> read(offsets.locate(paragraph.index())));
    }

    /** Forgets the paragraphs in which edits have changed words. */
    FormatReader after(Snapshot before, List<Edit> edits) {
        edits.forEach(edit ->
                read.remove(before.paragraphAt(Splice.of(before, edit).range().start())
                        .line()
                        .key()));
        return this;
    }

    private Formatting read(Located line) {
        Physical lead = line.part().lead();
        String text = line.part().line().text();
        Set<Script> scripts = Script.in(text);
        Values baseline = OF_PARAGRAPH.of(lead.paragraph());
        Set<Emphasis> ambient =
                lead.drawn() ? Set.of() : emphasis(style(lead.line().role().style()), Script.of(text));
        List<Formatting.Run> runs = new ArrayList<>();
        List<Context> ends = line.part().paragraphs().stream()
                .flatMap(it -> Stream.of(it.entry(), it.exit()))
                .toList();
        boolean pendingLayout = Stream.concat(
                        ends.stream(), line.pieces().stream().map(Piece::context))
                .anyMatch(Context::hasPendingLayout);

        boolean seam = false;
        String lastStyle = null;
        for (Piece piece : line.pieces()) {
            if (piece.atoms().isEmpty()) {
                seam = true;
                continue;
            }
            boolean plainObject = piece.item() != null && piece.item().shown().isEmpty();
            Values values = plainObject ? baseline : values(piece, line, baseline);
            boolean hasLetters = piece.atoms().codePoints().anyMatch(Character::isLetterOrDigit);
            Set<Emphasis> emphasis = emphasis(values, Script.of(hasLetters ? piece.atoms() : text));
            Look look = new Look(
                    traits(values, scripts, ambient, emphasis),
                    Set.copyOf(piece.context().comments().values()),
                    piece.control());
            Format format = new Format(emphasis, values.string("HyperLinkURL"), look, template(values, baseline));
            // New words inherit a character style best: Undo spoils the words beside one that has been set.
            String style = plainObject ? lastStyle : values.string("CharStyleName");
            seam |= lastStyle != null && !lastStyle.equals(style);
            lastStyle = style;
            // In a drawing, new words can take their formatting only from the very words that they replace.
            runs.add(new Formatting.Run(
                    piece.atomCount(),
                    format,
                    seam || piece.isFloating() || lead.drawn(),
                    piece.marked(),
                    pendingLayout || piece.context().hasPendingFormatting()));
            seam = piece.isFloating();
        }
        return new Formatting(runs, ambient, ends.stream().anyMatch(Context::hasPendingFormatting));
    }

    static CharacterTemplate template(Values values, Values baseline) {
        Map<String, Object> overrides = new HashMap<>();
        for (String name : PROPERTIES) {
            Object value = values.get(name);
            if (value != null && !Values.same(value, baseline.get(name))) {
                overrides.put(name, value);
            }
        }
        Map<String, Object> link = values.string("HyperLinkURL").isEmpty()
                ? Map.of()
                : LINK.stream().collect(Collectors.toMap(name -> name, values::string));
        return new CharacterTemplate(values.string("CharStyleName"), overrides, link);
    }

    /** Three properties tell whether the other sixty are worth reading. Writer names a missing automatic style "0". */
    private static Values values(Piece piece, Located line, Values baseline) {
        XMultiPropertySet words = Uno.as(XMultiPropertySet.class, piece.first());
        if (piece.type() != Piece.Type.TEXT
                || line.part().paragraphs().size() > 1
                || line.part().lead().drawn()) {
            return OF_WORDS.of(words);
        }
        Values own = OWN_FORMATTING.of(words);
        boolean plain = own.string("CharAutoStyleName").equals("0")
                && own.string("CharStyleName").isEmpty()
                && own.string("HyperLinkURL").isEmpty();
        return plain ? baseline : OF_WORDS.of(words);
    }

    private Values style(String name) {
        return styles.computeIfAbsent(
                name, unused -> OF_STYLE.of(Uno.named(Uno.styles(document, "ParagraphStyles"), name)));
    }

    private static Set<Emphasis> emphasis(Values values, Script script) {
        Object posture = values.get(script.property("CharPosture"));
        Map<Emphasis, Boolean> has = Map.of(
                Emphasis.BOLD,
                values.decimal(script.property("CharWeight")) > FontWeight.NORMAL,
                Emphasis.ITALIC,
                posture == FontSlant.ITALIC || posture == FontSlant.OBLIQUE,
                Emphasis.STRIKE,
                values.integer("CharStrikeout") != 0,
                Emphasis.CODE,
                values.string("CharStyleName").equals(CODE_STYLE),
                Emphasis.UNDERLINE,
                values.integer("CharUnderline") != 0,
                Emphasis.SUPERSCRIPT,
                values.integer("CharEscapement") > 0,
                Emphasis.SUBSCRIPT,
                values.integer("CharEscapement") < 0);
        Set<Emphasis> found = EnumSet.allOf(Emphasis.class);
        found.removeIf(emphasis -> !has.getOrDefault(emphasis, false));
        return found;
    }

    /** Fonts count only for the scripts in the paragraph, and black and white are as good as no colour. */
    private static Map<String, Object> traits(
            Values values, Set<Script> scripts, Set<Emphasis> ambient, Set<Emphasis> emphasis) {
        Map<String, Object> traits = new HashMap<>();
        traits.put(
                Look.FONT,
                scripts.stream()
                        .map(it -> values.string(it.property("CharFontName")).split(";", -1)[0])
                        .toList());
        traits.put(
                "size",
                scripts.stream()
                        .map(it -> values.decimal(it.property("CharHeight")))
                        .toList());
        traits.put(Look.COLOUR, Math.max(0, values.integer("CharColor")));
        traits.put(
                "background",
                Stream.of("CharHighlight", "CharBackColor")
                        .map(name -> values.get(name) == null ? -1 : values.integer(name))
                        .filter(colour -> colour != -1 && colour != 0xFFFFFF)
                        .findFirst()
                        .orElse(-1));
        traits.put(Look.UNDERLINE, values.integer("CharUnderline"));
        traits.put("position", Integer.signum(values.integer("CharEscapement")));
        String style = values.string("CharStyleName");
        traits.put(Look.STYLE, SHOWN_AS_EMPHASIS.contains(style) ? "" : style);
        traits.put(
                "effects",
                EFFECTS.stream()
                        .map(name -> values.flag(name) ? 1 : values.integer(name))
                        .toList());
        traits.put(
                "without",
                ambient.stream()
                        .filter(it -> it.inMarkdown() && !emphasis.contains(it))
                        .toList());
        return traits;
    }
}

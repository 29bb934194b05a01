package org.deckle.writer.read;

import com.sun.star.beans.XMultiPropertySet;
import com.sun.star.table.BorderLine;
import com.sun.star.text.XTextDocument;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.FormField;
import org.deckle.document.format.Format;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.OpenRanges;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.index.WriterParagraph;
import org.deckle.writer.uno.Script;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/** Reads the character formatting of a line. */
public final class FormatReader {
    public static final String CODE_STYLE = "Source Text";
    public static final List<String> LINK = List.of(
            "HyperLinkURL", "HyperLinkTarget", "HyperLinkName", "UnvisitedCharStyleName", "VisitedCharStyleName");

    /** What new words take from old ones, in the order in which it must be set. */
    public static final List<String> PROPERTIES = Stream.of(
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
                    CharacterProperties.EFFECTS)
            .flatMap(List::stream)
            .toList();

    public static final Values.Names OF_PARAGRAPH = new Values.Names(PROPERTIES);
    public static final Values.Names OF_WORDS = new Values.Names(Stream.of(PROPERTIES, LINK, List.of("CharStyleName"))
            .flatMap(List::stream)
            .toList());

    private static final Values.Names OF_STYLE = new Values.Names(
            Stream.concat(Script.properties("CharWeight", "CharPosture").stream(), Stream.of("CharStrikeout"))
                    .toList());

    private static final Values.Names SETTING =
            new Values.Names("ParaStyleName", "ParaConditionalStyleName", "ParaBackColor", "LeftBorder", "ListId");
    private static final int WHITE = 0xFFFFFF;
    private static final Values.Names OWN_FORMATTING =
            new Values.Names("CharAutoStyleName", "CharStyleName", "HyperLinkURL");

    private final XTextDocument document;
    private final Map<String, CharacterProperties> styles = new HashMap<>();
    private final Map<Long, Formatting> read = new HashMap<>();
    private final Map<List<String>, Ground> grounds = new HashMap<>();

    /** A paragraph's own character formatting, and that of the words met in it so far, by their automatic style. */
    private record Ground(CharacterProperties own, Map<String, CharacterProperties> automatic) {
        Ground(Values values) {
            this(new CharacterProperties(values, values), new HashMap<>());
        }
    }

    /** It remembers what it has read, so it serves only until someone else changes the document. */
    public FormatReader(XTextDocument document) {
        this.document = document;
    }

    public synchronized Formatting of(OffsetService offsets, Paragraph paragraph) {
        return read.computeIfAbsent(paragraph.content().key(), key -> read(offsets.locate(paragraph.index())));
    }

    /** A reader that has forgotten some paragraphs. This one stays as it is, for those who still use its index. */
    synchronized FormatReader without(Set<Long> keys) {
        var rest = new FormatReader(document);
        rest.styles.putAll(styles);
        rest.grounds.putAll(grounds);
        rest.read.putAll(read);
        rest.read.keySet().removeAll(keys);
        return rest;
    }

    private Formatting read(ParagraphPortions line) {
        WriterParagraph lead = line.node().lead();
        String text = line.node().content().text();
        Set<Script> scripts = Script.in(text);
        Optional<Values> setting = lead.drawn() ? Optional.empty() : Optional.of(SETTING.of(lead.paragraph()));
        Ground ground = ground(lead, setting);
        Set<Emphasis> ambient =
                lead.drawn() ? Set.of() : style(lead.content().role().style()).emphasis(Script.of(text));
        List<Formatting.Run> runs = new ArrayList<>();
        List<OpenRanges> ends = line.node().paragraphs().stream()
                .flatMap(it -> Stream.of(it.entry(), it.exit()))
                .toList();
        boolean pendingLayout = Stream.concat(
                        ends.stream(), line.portions().stream().map(Portion::context))
                .anyMatch(OpenRanges::hasPendingLayout);

        boolean pinned = line.portions().stream().anyMatch(piece -> piece.isOthersChange() || piece.goesByName());
        boolean seam = false;
        String lastStyle = null;
        int rubies = 0;
        int ruby = 0;
        for (Portion piece : line.portions()) {
            if (piece.isRuby()) {
                ruby = piece.type() == Portion.Type.MARK_START ? ++rubies : 0;
            }
            if (piece.atoms().isEmpty()) {
                seam = true;
                continue;
            }
            boolean plainObject = piece.item() != null && piece.item().shown().isEmpty();
            CharacterProperties characters = plainObject ? ground.own : characters(piece, line, ground);
            boolean hasLetters = piece.atoms().codePoints().anyMatch(Character::isLetterOrDigit);
            Set<Emphasis> emphasis = characters.emphasis(Script.of(hasLetters ? piece.atoms() : text));
            SpanStyle look = new SpanStyle(
                    characters.traits(scripts, ambient, emphasis),
                    Set.copyOf(piece.context().comments().values()),
                    piece.control());
            Format format = new Format(emphasis, characters.link(), look, characters.template());
            // New words inherit a character style best: Undo spoils the words beside one that has been set.
            String style = plainObject ? lastStyle : characters.template().style();
            seam |= lastStyle != null && !lastStyle.equals(style);
            lastStyle = style;
            String insertedBy = piece.context().changes().stream()
                    .filter(change -> change.type().equals("Insert") && !change.byDeckle())
                    .map(OpenRanges.OpenChange::author)
                    .findFirst()
                    .orElse("");
            // In a drawing, new words can take their formatting only from the very words that they replace.
            runs.add(new Formatting.Run(
                    piece.atomCount(),
                    format,
                    seam || piece.isFloating() || lead.drawn(),
                    piece.marked() || !insertedBy.isEmpty(),
                    pendingLayout || piece.context().hasPendingFormatting(),
                    pinned,
                    ruby,
                    insertedBy));
            seam = piece.isFloating();
        }
        Map<Long, FormField> fields = ObjectHints.fields(line);
        return new Formatting(
                runs,
                ambient,
                ends.stream().anyMatch(OpenRanges::hasPendingFormatting),
                setting.filter(FormatReader::isSetApart).isPresent(),
                ObjectHints.of(line, fields),
                fields,
                Referents.of(line));
    }

    private static boolean isSetApart(Values setting) {
        // No colour is -1, which is white too.
        return (setting.integer("ParaBackColor") & WHITE) != WHITE
                || (setting.get("LeftBorder") instanceof BorderLine line && line.OuterLineWidth > 0)
                || !setting.string("ListId").isEmpty();
    }

    /** Paragraphs of one style share it, unless they format their own text. */
    private Ground ground(WriterParagraph lead, Optional<Values> setting) {
        Object paragraph = Uno.as(XMultiPropertySet.class, lead.paragraph());
        if (setting.isEmpty() || OF_PARAGRAPH.anyDirectOn(paragraph)) {
            return new Ground(OF_PARAGRAPH.of(paragraph));
        }
        Values styles = setting.get();
        return grounds.computeIfAbsent(
                List.of(styles.string("ParaStyleName"), styles.string("ParaConditionalStyleName")),
                unused -> new Ground(OF_PARAGRAPH.of(paragraph)));
    }

    /** Three properties tell whether the other sixty are worth reading. Writer names a missing automatic style "0". */
    private static CharacterProperties characters(Portion piece, ParagraphPortions line, Ground ground) {
        XMultiPropertySet words = Uno.as(XMultiPropertySet.class, piece.first());
        Supplier<CharacterProperties> read = () -> new CharacterProperties(OF_WORDS.of(words), ground.own.values());
        if (piece.type() != Portion.Type.TEXT
                || line.node().paragraphs().size() > 1
                || line.node().lead().drawn()) {
            return read.get();
        }
        Values own = OWN_FORMATTING.of(words);
        String automatic = own.string("CharAutoStyleName");
        if (automatic.isEmpty()
                || !own.string("CharStyleName").isEmpty()
                || !own.string("HyperLinkURL").isEmpty()) {
            return read.get();
        }
        return automatic.equals("0") ? ground.own : ground.automatic.computeIfAbsent(automatic, unused -> read.get());
    }

    private CharacterProperties style(String name) {
        return styles.computeIfAbsent(name, unused -> {
            Values values = OF_STYLE.of(Uno.named(Uno.styles(document, "ParagraphStyles"), name));
            return new CharacterProperties(values, values);
        });
    }
}

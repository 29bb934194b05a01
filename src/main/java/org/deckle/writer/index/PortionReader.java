package org.deckle.writer.index;

import com.sun.star.awt.FontWeight;
import com.sun.star.container.XContentEnumerationAccess;
import com.sun.star.container.XNamed;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextField;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.Item;
import org.deckle.writer.history.Authorship;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Handles;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Script;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;
import org.jspecify.annotations.Nullable;

/** Reads one paragraph of Writer as pieces. */
final class PortionReader {
    private static final Values.Names PORTION =
            new Values.Names("TextPortionType", "CharHidden", "CharWeight", "CharHeight");

    private final Identities identities;
    private final long paragraphKey;
    private final List<Piece> pieces = new ArrayList<>();
    private final Set<String> openMarks = new HashSet<>();
    private final List<Runnable> floatsIfDeletionEnds = new ArrayList<>();
    private final Map<String, Integer> fieldsSeen = new HashMap<>();
    private Context context;
    private long control;
    private int controls;
    private boolean hidden;
    private boolean bold = true;
    private float size = Float.MAX_VALUE;

    private @Nullable Gathering gathering;

    /** A Word field, citation or choice control, whose portions are being gathered into one object. */
    private record Gathering(XTextRange first, long key, StringBuilder shown) {}

    /** The floats are the objects anchored to the paragraph as a whole, which are in no portion. */
    PortionReader(Identities identities, Object paragraph, long paragraphKey, Context entry, List<Object> floats) {
        this.identities = identities;
        this.paragraphKey = paragraphKey;
        this.context = entry;
        XTextRange last = null;
        List<Object> portions = Uno.elements(paragraph);
        Handles.notePortions(portions.size());
        for (Object element : portions) {
            XTextRange portion = Uno.as(XTextRange.class, element);
            if (last == null) {
                floats.forEach(
                        content -> addItem(portion, Items.anchored(identities.of(content), content), content, false));
                if (!entry.fields().isEmpty()) {
                    startGathering(portion, -paragraphKey);
                }
            }
            read(portion);
            last = portion;
        }
        if (last != null && !context.fields().isEmpty()) {
            endGathering(
                    last,
                    context.fields().get(0).citation() ? Item.Type.CITATION : Item.Type.FIELD,
                    Item.Mobility.FIXED,
                    null);
        }
        // What floats by a paragraph goes with it when it is deleted.
        if (context.isDeleted()
                && pieces.stream().allMatch(piece -> piece.atoms().isEmpty() || piece.isAmong(floats))) {
            hidden = true;
        }
        if (hidden) {
            pieces.replaceAll(it ->
                    new Piece(Piece.Type.UNSEEN, it.first(), it.last(), "", null, null, 0, it.context(), 0, false));
        }
    }

    List<Piece> pieces() {
        return pieces;
    }

    Context exit() {
        return context;
    }

    boolean isBold() {
        return bold && size < Float.MAX_VALUE;
    }

    float size() {
        return size < Float.MAX_VALUE ? size : 0;
    }

    private void read(XTextRange portion) {
        Values values = PORTION.of(portion);
        boolean unseen = values.flag("CharHidden") || context.isDeleted();
        switch (values.string("TextPortionType")) {
            case "Text" -> text(portion, portion.getString(), values, unseen);
            case "LineBreak" -> text(portion, "\n", values, unseen);
            case "SoftPageBreak" -> {}
            case "Redline" -> change(portion);
            case "Bookmark" -> mark(portion, Uno.get(portion, "Bookmark"), true);
            case "ReferenceMark" -> mark(portion, Uno.get(portion, "ReferenceMark"), false);
            case "DocumentIndexMark" -> edge(portion, Uno.identity(Uno.get(portion, "DocumentIndexMark")));
            case "Ruby" -> edge(portion, "ruby");
            case "Annotation" -> comment(portion);
            case "AnnotationEnd" -> commentEnd(portion);
            case "TextField" -> field(portion, unseen);
            case "Footnote" -> {
                Object note = Uno.get(portion, "Footnote");
                addItem(
                        portion,
                        new Item(identities.ofNote(note), Item.Type.NOTE, "", "", Item.Mobility.MOVABLE),
                        note,
                        unseen);
            }
            case "Frame" -> frame(portion, values.flag("CharHidden"));

            case "ContentControl" -> control(portion, Uno.get(portion, "ContentControl"));
            case "InContentMetadata" -> {
                add(Piece.Type.MARK_START, portion, null, 0);
                Uno.elements(Uno.get(portion, "InContentMetadata"))
                        .forEach(inner -> read(Uno.as(XTextRange.class, inner)));
                add(Piece.Type.MARK_END, portion, null, 0);
            }
            case "TextFieldStart" -> {
                Object mark = Uno.get(portion, "Bookmark");
                open(portion, mark, new Context.Field("", true, false));
            }
            case "TextFieldSeparator" -> {
                if (!context.fields().isEmpty()) {
                    context = context.withFields(
                            fields -> fields.set(fields.size() - 1, new Context.Field("", false, false)));
                }
            }

            case "TextFieldEnd" -> close(portion, "");
            case "TextFieldStartEnd" -> {
                Object mark = Uno.get(portion, "Bookmark");
                addItem(
                        portion,
                        new Item(
                                identities.of(mark),
                                Item.Type.CONTROL,
                                "",
                                portion.getString().strip(),
                                Item.Mobility.FIXED),
                        mark,
                        unseen);
            }
            default -> add(Piece.Type.UNSEEN, portion, null, 0);
        }
    }

    private void text(XTextRange portion, String text, Values values, boolean unseen) {
        if (text.isEmpty()) {
            return;
        }
        floatsIfDeletionEnds.clear();
        if (unseen || context.isInCommand()) {
            add(Piece.Type.UNSEEN, portion, null, 0);
            return;
        }
        if (text.codePoints().anyMatch(Character::isLetter)) {
            Script script = Script.of(text);
            bold = bold
                    && (script == Script.WESTERN
                                    ? values.decimal("CharWeight")
                                    : ((Number) Uno.get(portion, script.property("CharWeight"))).floatValue())
                            > FontWeight.NORMAL;
            size = Math.min(size, values.decimal("CharHeight"));
        }
        // Imports leave stray noncharacters, which would be taken for objects.
        String atoms = text.replace(Item.PLACEHOLDER, '\uFFFD').replace('\uFFFE', '\uFFFD');
        if (gathering != null) {
            gathering.shown.append(atoms);
        } else {
            pieces.add(new Piece(
                    Piece.Type.TEXT, portion, portion, atoms, null, null, 0, context, control, !openMarks.isEmpty()));
        }
    }

    private void field(XTextRange portion, boolean unseen) {
        Object field = Uno.get(portion, "TextField");
        String text = portion.getString();
        hidden |= text.isEmpty() && Items.hidesParagraph(field);
        long key = context.inBody() ? identities.of(field) : keyWithoutHolding(field);

        addItem(portion, Items.field(key, field, text), field, unseen);
    }

    /** A field outside the body must not be held (see {@link Handles}), so it goes by its command and its place. */
    private long keyWithoutHolding(Object field) {
        Handles.noteFragile();
        String command = Uno.as(XTextField.class, field).getPresentation(true);
        return identities.named(
                "field " + paragraphKey + " " + fieldsSeen.merge(command, 1, Integer::sum) + " " + command);
    }

    /** What floats at the very end of a deletion is reported before that end, but is not deleted. */
    private void frame(XTextRange portion, boolean unseen) {
        for (Object content : Uno.drain(Uno.as(XContentEnumerationAccess.class, portion)
                .createContentEnumeration("com.sun.star.text.TextContent"))) {
            Item item = Items.anchored(identities.of(content), content);
            if (context.isDeleted() && item.mobility() == Item.Mobility.FLOATING) {
                floatsIfDeletionEnds.add(() -> addItem(portion, item, content, false));
            } else {
                addItem(
                        portion,
                        item,
                        content,
                        unseen ? item.mobility() != Item.Mobility.FLOATING : context.isDeleted());
            }
        }
    }

    private void change(XTextRange portion) {
        boolean wasDeleted = context.isDeleted();
        String id = Uno.string(portion, "RedlineIdentifier");
        if (Uno.flag(portion, "IsStart") && !Uno.flag(portion, "IsCollapsed")) {
            Context.TrackedChange change = new Context.TrackedChange(
                    id,
                    Uno.string(portion, "RedlineType"),
                    Uno.string(portion, "RedlineAuthor"),
                    Authorship.isDeckles(portion));
            context = context.withChanges(open -> open.add(change));
        } else {
            context = context.withChanges(
                    open -> open.removeIf(change -> change.id().equals(id)));
        }

        if (wasDeleted && !context.isDeleted()) {
            floatsIfDeletionEnds.forEach(Runnable::run);
            floatsIfDeletionEnds.clear();
        }
        add(Piece.Type.EDGE, portion, null, 0);
    }

    private void mark(XTextRange portion, Object mark, boolean isBookmark) {
        String name = Uno.name(mark);
        boolean point = Uno.flag(portion, "IsCollapsed");
        if (!point && Items.isCitation(name)) {
            if (Uno.flag(portion, "IsStart")) {
                open(portion, mark, new Context.Field(name, false, true));
            } else {
                close(portion, name);
            }
        } else if (!isBookmark) {
            edge(portion, name);
        } else {
            add(Piece.Type.BOOKMARK, portion, name, 0);
            if (!point && Uno.flag(portion, "IsStart")) {
                openMarks.add(name);
            } else {
                openMarks.remove(name);
            }
        }
    }

    private void edge(XTextRange portion, String name) {
        if (Uno.flag(portion, "IsCollapsed")) {
            add(Piece.Type.UNSEEN, portion, name, 0);
        } else if (Uno.flag(portion, "IsStart")) {
            add(Piece.Type.MARK_START, portion, name, 0);
            openMarks.add(name);
        } else {
            add(Piece.Type.MARK_END, portion, name, 0);
            openMarks.remove(name);
        }
    }

    /** A comment on a range starts with a portion of no width, and one at a point is a character. */
    private void comment(XTextRange portion) {
        Object comment = Uno.get(portion, "TextField");
        if (!context.inBody()) {
            Handles.noteFragile();
        }
        if (portion.getText().createTextCursorByRange(portion).isCollapsed()) {
            long key = Comments.key(comment, identities);
            context = context.withComments(open -> open.put(Uno.string(comment, "Name"), key));
            add(Piece.Type.COMMENT_START, portion, comment, key);
        } else {
            add(Piece.Type.UNSEEN, portion, comment, 0);
        }
    }

    private void commentEnd(XTextRange portion) {
        String name = Uno.maybe(XNamed.class, Uno.get(portion, "Bookmark"))
                .map(XNamed::getName)
                .orElse("");
        add(Piece.Type.CLOSE, portion, null, context.comments().getOrDefault(name, 0L));
        context = context.withComments(open -> open.remove(name));
    }

    private void control(XTextRange portion, Object content) {
        Handles.noteFragile();
        long key = -((paragraphKey << 12) + ++controls) - (1L << 60);
        List<XTextRange> inner = Uno.elements(content).stream()
                .map(it -> Uno.as(XTextRange.class, it))
                .toList();
        if (Items.isChoice(content)
                || inner.stream()
                        .allMatch(it -> it.getString().isEmpty()
                                && Uno.string(it, "TextPortionType").equals("Text"))) {
            boolean outermost = gathering == null;
            // The anchor itself cannot be asked for its formatting as a portion can, but a cursor can.
            startGathering(Cursors.over(Uno.as(XTextContent.class, content).getAnchor()), key);
            inner.forEach(this::read);
            if (outermost) {
                endGathering(portion, Item.Type.CONTROL, Item.Mobility.FIXED, null);
            }
            return;
        }
        long outer = control;
        add(Piece.Type.CONTROL_START, portion, null, key);
        control = key;
        inner.forEach(this::read);
        control = outer;
        add(Piece.Type.CLOSE, portion, null, key);
    }

    private void open(XTextRange portion, Object mark, Context.Field field) {
        startGathering(portion, identities.of(mark));
        context = context.withFields(fields -> fields.add(field));
    }

    private void close(XTextRange portion, String name) {
        boolean wasOpen = !context.fields().isEmpty();
        context = context.withFields(fields -> IntStream.iterate(fields.size() - 1, i -> i >= 0, i -> i - 1)
                .filter(i -> fields.get(i).name().equals(name))
                .findFirst()
                .ifPresent(fields::remove));
        if (wasOpen && context.fields().isEmpty() && gathering != null) {
            Item.Mobility mobility = gathering.key < 0 ? Item.Mobility.FIXED : Item.Mobility.MOVABLE;
            endGathering(
                    portion,
                    name.isEmpty() ? Item.Type.FIELD : Item.Type.CITATION,
                    mobility,
                    name.isEmpty() ? null : name);
        }
    }

    private void startGathering(XTextRange portion, long key) {
        if (gathering == null) {
            gathering = new Gathering(portion, key, new StringBuilder());
        }
    }

    private void endGathering(XTextRange portion, Item.Type type, Item.Mobility mobility, @Nullable String mark) {
        Gathering whole = gathering;
        gathering = null;
        if (whole == null) {
            return;
        }
        if (whole.shown.isEmpty() && (type != Item.Type.CONTROL || context.isDeleted())) {
            add(Piece.Type.UNSEEN, portion, null, 0);
        } else {
            addObject(whole.first, portion, new Item(whole.key, type, whole.shown.toString(), "", mobility), mark);
        }
    }

    private void addItem(XTextRange portion, Item item, Object subject, boolean unseen) {
        if (unseen || context.isInCommand()) {
            add(Piece.Type.UNSEEN, portion, subject, 0);
        } else if (gathering != null) {
            gathering.shown.append(item.shown());
        } else {
            addObject(portion, portion, item, subject);
        }
    }

    private void addObject(XTextRange first, XTextRange last, Item item, @Nullable Object subject) {
        pieces.add(new Piece(
                Piece.Type.ITEM,
                first,
                last,
                String.valueOf(Item.PLACEHOLDER),
                item,
                subject,
                0,
                context,
                control,
                !openMarks.isEmpty()));
    }

    private void add(Piece.Type type, XTextRange portion, @Nullable Object subject, long enclosure) {
        if (gathering == null) {
            pieces.add(new Piece(type, portion, portion, "", null, subject, enclosure, context, control, false));
        }
    }
}

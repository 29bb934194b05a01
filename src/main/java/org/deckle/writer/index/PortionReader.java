package org.deckle.writer.index;

import com.sun.star.awt.FontWeight;
import com.sun.star.container.XContentEnumerationAccess;
import com.sun.star.container.XNamed;
import com.sun.star.text.XFormField;
import com.sun.star.text.XTextField;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.deckle.document.Unshown;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.writer.history.Authorship;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Script;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;
import org.jspecify.annotations.Nullable;

/** Reads one paragraph of Writer as pieces. */
public final class PortionReader {
    private static final Values.Names PORTION =
            new Values.Names("TextPortionType", "CharHidden", "CharWeight", "CharHeight", "HyperLinkURL");

    private final Identities identities;
    private final long paragraphKey;
    private final List<Portion> portions = new ArrayList<>();
    private final Set<String> openMarks = new HashSet<>();
    private final List<Runnable> floatsIfDeletionEnds = new ArrayList<>();
    private final Map<String, Integer> fieldsSeen = new HashMap<>();
    private final Set<String> authors = new HashSet<>();
    private final Set<String> links = new HashSet<>();
    private final StringBuilder deleted = new StringBuilder();
    private OpenRanges context;
    private long control;
    private int controls;
    private boolean hidden;
    private boolean hasHiddenText;
    private int changesStarted;
    private boolean bold = true;
    private float size = Float.MAX_VALUE;

    private @Nullable Gathering gathering;

    /** A Word field, citation or choice control, whose portions are being gathered into one object. */
    private record Gathering(XTextRange first, long key, StringBuilder shown) {}

    /** The floats are the objects anchored to the paragraph as a whole, which are in no portion. */
    PortionReader(Identities identities, Object paragraph, long paragraphKey, OpenRanges entry, List<Object> floats) {
        this.identities = identities;
        this.paragraphKey = paragraphKey;
        this.context = entry;
        XTextRange last = null;
        List<Object> elements = Uno.elements(paragraph);
        ProxyRelease.notePortions(elements.size());
        for (Object element : elements) {
            XTextRange portion = Uno.as(XTextRange.class, element);
            if (last == null) {
                floats.forEach(content ->
                        addItem(portion, InlineObjects.anchored(identities.of(content), content), content, false));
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
                    context.fields().get(0).citation() ? InlineObject.Type.CITATION : InlineObject.Type.FIELD,
                    InlineObject.Mobility.FIXED,
                    null);
        }
        // What floats by a paragraph goes with it when it is deleted.
        if (context.isDeleted()
                && portions.stream().allMatch(piece -> piece.atoms().isEmpty() || piece.isAmong(floats))) {
            hidden = true;
        }
        if (hidden) {
            portions.replaceAll(it ->
                    new Portion(Portion.Type.UNSEEN, it.first(), it.last(), "", null, null, 0, it.context(), 0, false));
        }
    }

    public List<Portion> portions() {
        return portions;
    }

    /** Its index is not known yet. */
    Unshown.InParagraph unshown() {
        return new Unshown.InParagraph(0, Set.copyOf(authors), Set.copyOf(links), deleted.toString());
    }

    OpenRanges exit() {
        return context;
    }

    boolean hidesText() {
        return hidden || hasHiddenText;
    }

    int changesStarted() {
        return changesStarted;
    }

    boolean isBold() {
        return bold && size < Float.MAX_VALUE;
    }

    float size() {
        return size < Float.MAX_VALUE ? size : 0;
    }

    private void read(XTextRange portion) {
        Values values = PORTION.of(portion);
        hasHiddenText |= values.flag("CharHidden");
        boolean unseen = values.flag("CharHidden") || context.isDeleted();
        switch (values.string("TextPortionType")) {
            case "Text" -> text(portion, portion.getString(), values, unseen);
            case "LineBreak" -> text(portion, "\n", values, unseen);
            case "SoftPageBreak" -> {}
            case "Redline" -> change(portion);
            case "Bookmark" -> mark(portion, Uno.get(portion, "Bookmark"), true);
            case "ReferenceMark" -> mark(portion, Uno.get(portion, "ReferenceMark"), false);
            case "DocumentIndexMark" -> edge(portion, Uno.identity(Uno.get(portion, "DocumentIndexMark")));
            case "Ruby" -> edge(portion, Portion.RUBY);
            case "Annotation" -> comment(portion);
            case "AnnotationEnd" -> commentEnd(portion);
            case "TextField" -> field(portion, unseen);
            case "Footnote" -> {
                Object note = Uno.get(portion, "Footnote");
                addItem(
                        portion,
                        new InlineObject(
                                identities.ofNote(note), InlineObject.Type.NOTE, "", "", InlineObject.Mobility.MOVABLE),
                        note,
                        unseen);
            }
            case "Frame" -> frame(portion, values.flag("CharHidden"));

            case "ContentControl" -> control(portion, Uno.get(portion, "ContentControl"));
            case "InContentMetadata" -> {
                ProxyRelease.noteFragile();
                add(Portion.Type.MARK_START, portion, null, 0);
                Uno.elements(Uno.get(portion, "InContentMetadata"))
                        .forEach(inner -> read(Uno.as(XTextRange.class, inner)));
                add(Portion.Type.MARK_END, portion, null, 0);
            }
            case "TextFieldStart" -> {
                Object mark = Uno.get(portion, "Bookmark");
                open(portion, mark, new OpenRanges.Field("", true, false));
            }
            case "TextFieldSeparator" -> {
                if (!context.fields().isEmpty()) {
                    context = context.withFields(
                            fields -> fields.set(fields.size() - 1, new OpenRanges.Field("", false, false)));
                }
            }

            case "TextFieldEnd" -> close(portion, "");
            case "TextFieldStartEnd" -> {
                Object mark = Uno.get(portion, "Bookmark");
                addItem(
                        portion,
                        new InlineObject(
                                identities.of(mark),
                                InlineObject.Type.CONTROL,
                                "",
                                portion.getString().strip(),
                                InlineObject.Mobility.FIXED),
                        mark,
                        unseen);
            }
            default -> add(Portion.Type.UNSEEN, portion, null, 0);
        }
    }

    private void text(XTextRange portion, String text, Values values, boolean unseen) {
        if (text.isEmpty()) {
            return;
        }
        floatsIfDeletionEnds.clear();
        if (!values.flag("CharHidden")) {
            noteUnshown(text, values.string("HyperLinkURL"));
        }
        if (unseen || context.isInCommand()) {
            add(Portion.Type.UNSEEN, portion, null, 0);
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
        String atoms = text.replace(InlineObject.PLACEHOLDER, '\uFFFD').replace('\uFFFE', '\uFFFD');
        if (gathering != null) {
            gathering.shown.append(atoms);
        } else {
            portions.add(new Portion(
                    Portion.Type.TEXT, portion, portion, atoms, null, null, 0, context, control, !openMarks.isEmpty()));
        }
    }

    private void noteUnshown(String text, String link) {
        context.changes().forEach(change -> authors.add(change.author()));
        if (!link.isEmpty()) {
            links.add(link);
        }
        if (context.isDeleted()) {
            deleted.append(text);
        }
    }

    private void field(XTextRange portion, boolean unseen) {
        Object field = Uno.get(portion, "TextField");
        String text = portion.getString();
        hidden |= text.isEmpty() && InlineObjects.hidesParagraph(field);
        long key = context.inBody() ? identities.of(field) : keyWithoutHolding(field);

        addItem(portion, InlineObjects.field(key, field, text), field, unseen);
    }

    /** A field outside the body must not be held (see {@link ProxyRelease}), so it goes by its command and its place. */
    private long keyWithoutHolding(Object field) {
        ProxyRelease.noteFragile();
        String command = Uno.as(XTextField.class, field).getPresentation(true);
        return identities.named(
                "field " + paragraphKey + " " + fieldsSeen.merge(command, 1, Integer::sum) + " " + command);
    }

    /** What floats at the very end of a deletion is reported before that end, but is not deleted. */
    private void frame(XTextRange portion, boolean unseen) {
        for (Object content : Uno.drain(Uno.as(XContentEnumerationAccess.class, portion)
                .createContentEnumeration("com.sun.star.text.TextContent"))) {
            InlineObject item = InlineObjects.anchored(identities.of(content), content);
            if (context.isDeleted() && item.mobility() == InlineObject.Mobility.FLOATING) {
                floatsIfDeletionEnds.add(() -> addItem(portion, item, content, false));
            } else {
                addItem(
                        portion,
                        item,
                        content,
                        unseen ? item.mobility() != InlineObject.Mobility.FLOATING : context.isDeleted());
            }
        }
    }

    private void change(XTextRange portion) {
        boolean wasDeleted = context.isDeleted();
        String id = Uno.string(portion, "RedlineIdentifier");
        if (Uno.flag(portion, "IsStart") && !Uno.flag(portion, "IsCollapsed")) {
            OpenRanges.OpenChange change = new OpenRanges.OpenChange(
                    id,
                    Uno.string(portion, "RedlineType"),
                    Uno.string(portion, "RedlineAuthor"),
                    Authorship.isDeckles(portion));
            context = context.withChanges(open -> open.add(change));
            changesStarted++;
            authors.add(change.author());
        } else if (context.changes().stream().anyMatch(change -> change.id().equals(id))) {
            context = context.withChanges(
                    open -> open.removeIf(change -> change.id().equals(id)));
        } else if (!Uno.flag(portion, "IsCollapsed")) {
            // An edit anywhere can make Writer merge two changes, so the one that was open may have another id by now.
            String type = Uno.string(portion, "RedlineType");
            String author = Uno.string(portion, "RedlineAuthor");
            context = context.withChanges(open -> open.removeIf(
                    change -> change.type().equals(type) && change.author().equals(author)));
        }

        if (wasDeleted && !context.isDeleted()) {
            floatsIfDeletionEnds.forEach(Runnable::run);
            floatsIfDeletionEnds.clear();
        }
        add(Portion.Type.EDGE, portion, null, 0);
    }

    private void mark(XTextRange portion, Object mark, boolean isBookmark) {
        String name = Uno.name(mark);
        boolean point = Uno.flag(portion, "IsCollapsed");
        if (!point && InlineObjects.isCitation(name)) {
            if (Uno.flag(portion, "IsStart")) {
                open(portion, mark, new OpenRanges.Field(name, false, true));
            } else {
                close(portion, name);
            }
        } else if (!isBookmark) {
            edge(portion, name);
        } else {
            add(Portion.Type.BOOKMARK, portion, name, 0);
            if (!point && Uno.flag(portion, "IsStart")) {
                openMarks.add(name);
            } else {
                openMarks.remove(name);
            }
        }
    }

    private void edge(XTextRange portion, String name) {
        if (Uno.flag(portion, "IsCollapsed")) {
            add(Portion.Type.UNSEEN, portion, name, 0);
        } else if (Uno.flag(portion, "IsStart")) {
            add(Portion.Type.MARK_START, portion, name, 0);
            openMarks.add(name);
        } else {
            add(Portion.Type.MARK_END, portion, name, 0);
            openMarks.remove(name);
        }
    }

    /** A comment on a range starts with a portion of no width, and one at a point is a character. */
    private void comment(XTextRange portion) {
        Object comment = Uno.get(portion, "TextField");
        if (!context.inBody()) {
            ProxyRelease.noteFragile();
        }
        if (Cursors.over(portion).isCollapsed()) {

            long key = Comments.key(comment, identities);
            context = context.withComments(open -> open.put(Uno.string(comment, "Name"), key));
            add(Portion.Type.COMMENT_START, portion, comment, key);
        } else {
            add(Portion.Type.UNSEEN, portion, comment, 0);
        }
    }

    private void commentEnd(XTextRange portion) {
        String name = Uno.maybe(XNamed.class, Uno.get(portion, "Bookmark"))
                .map(XNamed::getName)
                .orElse("");
        add(Portion.Type.CLOSE, portion, null, context.comments().getOrDefault(name, 0L));
        context = context.withComments(open -> open.remove(name));
    }

    private void control(XTextRange portion, Object content) {
        ProxyRelease.noteFragile();
        long key = -((paragraphKey << 12) + ++controls) - (1L << 60);
        List<XTextRange> inner = Uno.elements(content).stream()
                .map(it -> Uno.as(XTextRange.class, it))
                .toList();
        if (InlineObjects.isChoice(content)
                || inner.stream()
                        .allMatch(it -> it.getString().isEmpty()
                                && Uno.string(it, "TextPortionType").equals("Text"))) {
            boolean outermost = gathering == null;
            // The anchor itself cannot be asked for its formatting as a portion can, but a cursor can.
            startGathering(Cursors.over(Uno.anchor(content)), key);
            inner.forEach(this::read);
            if (outermost) {
                endGathering(portion, InlineObject.Type.CONTROL, InlineObject.Mobility.FIXED, null);
            }
            return;
        }
        long outer = control;
        add(Portion.Type.CONTROL_START, portion, null, key);
        control = key;
        inner.forEach(this::read);
        control = outer;
        add(Portion.Type.CLOSE, portion, null, key);
    }

    private void open(XTextRange portion, Object mark, OpenRanges.Field field) {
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
            InlineObject.Mobility mobility =
                    gathering.key < 0 ? InlineObject.Mobility.FIXED : InlineObject.Mobility.MOVABLE;
            endGathering(
                    portion,
                    name.isEmpty() ? InlineObject.Type.FIELD : InlineObject.Type.CITATION,
                    mobility,
                    name.isEmpty() ? null : name);
        }
    }

    private void startGathering(XTextRange portion, long key) {
        if (gathering == null) {
            gathering = new Gathering(portion, key, new StringBuilder());
        }
    }

    private void endGathering(
            XTextRange portion, InlineObject.Type type, InlineObject.Mobility mobility, @Nullable String mark) {
        Gathering whole = gathering;
        gathering = null;
        if (whole == null) {
            return;
        }
        Optional<XFormField> field =
                type == InlineObject.Type.FIELD ? InlineObjects.wordField(whole.first) : Optional.empty();
        boolean takesText =
                field.filter(it -> it.getFieldType().endsWith("FORMTEXT")).isPresent();
        if (whole.shown.isEmpty() && (!(type == InlineObject.Type.CONTROL || takesText) || context.isDeleted())) {
            add(Portion.Type.UNSEEN, portion, null, 0);
        } else {
            addObject(
                    whole.first,
                    portion,
                    InlineObjects.gathered(whole.key, type, whole.shown.toString(), field, mobility),
                    mark);
        }
    }

    private void addItem(XTextRange portion, InlineObject item, Object subject, boolean unseen) {
        if (unseen || context.isInCommand()) {
            add(Portion.Type.UNSEEN, portion, subject, 0);
        } else if (gathering != null) {
            gathering.shown.append(item.shown());
        } else {
            addObject(portion, portion, item, subject);
        }
    }

    private void addObject(XTextRange first, XTextRange last, InlineObject item, @Nullable Object subject) {
        portions.add(new Portion(
                Portion.Type.ITEM,
                first,
                last,
                String.valueOf(InlineObject.PLACEHOLDER),
                item,
                subject,
                0,
                context,
                control,
                !openMarks.isEmpty()));
    }

    private void add(Portion.Type type, XTextRange portion, @Nullable Object subject, long enclosure) {
        if (gathering == null) {
            portions.add(new Portion(type, portion, portion, "", null, subject, enclosure, context, control, false));
        }
    }
}

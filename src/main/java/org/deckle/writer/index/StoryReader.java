package org.deckle.writer.index;

import com.sun.star.container.XNameAccess;
import com.sun.star.drawing.XDrawPageSupplier;
import com.sun.star.style.XStyle;
import com.sun.star.text.TextContentAnchorType;
import com.sun.star.text.XText;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextFrame;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.ParagraphContent;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Story;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Uno;

/** Finds and reads every story of a document: the body, then the notes, frames, headers and footers. */
public final class StoryReader {
    private static final long BODY_KEY = 0;

    /** The lock is the one that the story has from outside, as from the paragraph that cites a note. */
    public record Content(Story.Type type, long key, XText text, Protection lock, List<IndexNode> parts) {}

    private final XTextDocument document;
    private final Identities identities;
    private final RoleReader roles;
    private final Map<Long, List<Object>> floats = new HashMap<>();
    private final List<Content> stories = new ArrayList<>();

    /** The paragraph that shows each object met so far. */
    private final Map<Long, ParagraphContent> shownIn = new LinkedHashMap<>();

    private final Map<Long, Object> shapes = new LinkedHashMap<>();
    private final Set<Long> onPage = new HashSet<>();
    private final WorkQueue queue = new WorkQueue();

    public StoryReader(XTextDocument document, Identities identities) {
        this.document = document;
        this.identities = identities;
        this.roles = new RoleReader(identities);
        identities.startRenewal();
        queue.next(List.of(
                this::findShapes, this::readBody, this::readNotes, this::readHeadersAndFooters, this::readShapes));
    }

    public static List<Content> read(XTextDocument document, Identities identities) {
        return new StoryReader(document, identities).readOn(() -> true).orElseThrow();
    }

    /** Empty if the time ran out first. Then call it again. */
    public Optional<List<Content>> readOn(BooleanSupplier hasTime) {
        if (!queue.workOff(hasTime)) {
            return Optional.empty();
        }
        identities.endRenewal();
        stories.sort(Comparator.comparing(Content::type));
        return Optional.of(stories);
    }

    private void findShapes() {
        for (Object shape :
                Uno.indexed(Uno.as(XDrawPageSupplier.class, document).getDrawPage())) {
            // What is anchored in a header is listed once for each page.
            if (shapes.put(identities.of(shape), shape) != null) {
                continue;
            }
            Object anchorType = Uno.get(shape, "AnchorType");
            XTextRange anchor = anchorType == TextContentAnchorType.AT_PARAGRAPH
                    ? Uno.as(XTextContent.class, shape).getAnchor()
                    : null;
            if (anchor != null) {
                floats.computeIfAbsent(identities.of(Cursors.paragraph(anchor)), key -> new ArrayList<>())
                        .add(shape);
            } else if (anchorType != TextContentAnchorType.AS_CHARACTER
                    && anchorType != TextContentAnchorType.AT_CHARACTER) {
                onPage.add(identities.of(shape));
            }
        }
    }

    private void readBody() {
        add(Story.Type.BODY, BODY_KEY, document.getText(), FormProtection.of(document));
    }

    /** A frame counts only once the text that it is anchored in has, which leaves out hidden and deleted ones. */
    private void readShapes() {
        Map<Long, Integer> order = new HashMap<>();
        shownIn.keySet().forEach(key -> order.put(key, order.size()));
        List<Runnable> steps = new ArrayList<>();
        shapes.keySet().stream()
                .filter(key -> onPage.contains(key) || shownIn.containsKey(key))
                .sorted(Comparator.comparingInt(key -> order.getOrDefault(key, -1)))
                .forEach(key -> steps.add(() -> readShape(Objects.requireNonNull(shapes.remove(key)), lockAt(key))));
        if (!steps.isEmpty()) {
            steps.add(this::readShapes);
            queue.next(steps);
        }
    }

    private void readNotes() {
        if (stories.isEmpty()) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED, "All of the document's text is hidden. Show a section, and try again.");
        }
        queue.next(shownIn.entrySet().stream()
                .filter(shown -> shown.getValue().objects().stream()
                        .anyMatch(item -> item.key() == shown.getKey() && item.type() == InlineObject.Type.NOTE))
                .map(Map.Entry::getKey)
                .<Runnable>map(
                        key -> () -> add(Story.Type.NOTE, key, Uno.as(XText.class, identities.note(key)), lockAt(key)))
                .toList());
    }

    private void readHeadersAndFooters() {
        XNameAccess styles = Uno.styles(document, "PageStyles");
        List<Runnable> steps = new ArrayList<>();
        for (String name : styles.getElementNames()) {
            XStyle style = Uno.as(XStyle.class, Uno.named(styles, name));
            if (style.isInUse()) {
                steps.add(() -> readPageTexts(style, Story.Type.HEADER, "Header"));
                steps.add(() -> readPageTexts(style, Story.Type.FOOTER, "Footer"));
            }
        }
        queue.next(steps);
    }

    private void readPageTexts(XStyle style, Story.Type type, String part) {
        if (!Uno.flag(style, part + "IsOn")) {
            return;
        }
        List<String> properties = new ArrayList<>(List.of(part + "Text"));
        if (!Uno.flag(style, part + "IsShared")) {
            properties.add(part + "TextLeft");
        }
        if (!Uno.flag(style, "FirstIsShared")) {
            properties.add(part + "TextFirst");
        }
        queue.next(properties.stream()
                .<Runnable>map(property -> () -> Uno.maybe(XText.class, Uno.get(style, property))
                        .filter(text -> stories.stream().noneMatch(story -> story.key == identities.of(text)))
                        .ifPresent(text -> add(type, identities.of(text), text, FormProtection.of(document))))
                .toList());
    }

    private void readShape(Object shape, Protection outer) {
        long key = identities.of(shape);
        Optional<XText> text = Uno.maybe(XText.class, shape);
        if (Uno.maybe(XTextFrame.class, shape).isPresent()) {
            add(
                    Story.Type.FRAME,
                    key,
                    text.orElseThrow(),
                    Uno.flag(shape, "ContentProtected") ? Protection.PROTECTED : outer);
        } else if (Uno.is(shape, "com.sun.star.drawing.GroupShape")) {
            queue.next(Uno.indexed(shape).stream()
                    .<Runnable>map(member -> () -> readShape(member, outer))
                    .toList());
        } else if (text.isPresent() && Uno.has(shape, "TextBox") && Uno.flag(shape, "TextBox")) {
            add(Story.Type.FRAME, key, text.get().getStart().getText(), outer);
        } else if (text.isPresent() && !text.get().getString().isBlank()) {
            stories.add(new Content(
                    Story.Type.FRAME,
                    key,
                    text.get(),
                    outer,
                    reader(Story.Type.FRAME).readDrawn(text.get(), key, outer)));
        }
    }

    private void add(Story.Type type, long key, XText text, Protection lock) {
        reader(type).read(text, lock, parts -> {
            if (!parts.isEmpty()) {
                stories.add(new Content(type, key, text, lock, parts));
                IndexNode.writerParagraphs(parts)
                        .map(WriterParagraph::content)
                        .forEach(line -> line.objects().forEach(item -> shownIn.put(item.key(), line)));
            }
        });
    }

    private Protection lockAt(long key) {
        ParagraphContent line = shownIn.get(key);
        return line == null ? FormProtection.of(document) : line.placement().lock();
    }

    private TextReader reader(Story.Type story) {
        return new TextReader(identities, roles, floats, OpenRanges.startOf(story), TextReader.KnownTables.NONE, queue);
    }
}

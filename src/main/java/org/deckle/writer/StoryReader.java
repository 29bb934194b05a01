package org.deckle.writer;

import com.sun.star.container.XNameAccess;
import com.sun.star.drawing.XDrawPageSupplier;
import com.sun.star.style.XStyle;
import com.sun.star.text.TextContentAnchorType;
import com.sun.star.text.XEndnotesSupplier;
import com.sun.star.text.XFootnotesSupplier;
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
import java.util.stream.Stream;
import org.deckle.document.Line;
import org.deckle.document.Lock;
import org.deckle.document.Refusal;
import org.deckle.document.Story;

/** Finds and reads every story of a document: the body, then the notes, frames, headers and footers. */
final class StoryReader {
    private static final long BODY_KEY = 0;

    record Content(Story.Type type, long key, List<Part> parts) {}

    private final XTextDocument document;
    private final Identities identities;
    private final Roles roles;
    private final Map<Long, List<Object>> floats = new HashMap<>();
    private final List<Content> stories = new ArrayList<>();

    /** The paragraph that shows each object met so far. */
    private final Map<Long, Line> shownIn = new LinkedHashMap<>();

    private StoryReader(XTextDocument document, Identities identities) {
        this.document = document;
        this.identities = identities;
        this.roles = new Roles(identities);
    }

    static List<Content> read(XTextDocument document, Identities identities) {
        return identities.renewing(() -> new StoryReader(document, identities).read());
    }

    private List<Content> read() {
        Map<Long, Object> shapes = new LinkedHashMap<>();
        Set<Long> onPage = new HashSet<>();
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
        add(Story.Type.BODY, BODY_KEY, document.getText(), Lock.NONE);
        if (stories.isEmpty()) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED, "All of the document's text is hidden. Show a section, and try again.");
        }
        readNotes();
        readHeadersAndFooters();
        // A frame counts only once the text that it is anchored in has, which leaves out hidden and deleted ones.
        for (boolean found = true; found; ) {
            List<Long> ready = shapes.keySet().stream()
                    .filter(key -> onPage.contains(key) || shownIn.containsKey(key))
                    .toList();
            found = !ready.isEmpty();
            List<Long> order = List.copyOf(shownIn.keySet());
            ready.stream()
                    .sorted(Comparator.comparingInt(order::indexOf))
                    .forEach(key -> readShape(Objects.requireNonNull(shapes.remove(key)), lockAt(key)));
        }
        stories.sort(Comparator.comparing(Content::type));
        return stories;
    }

    private void readNotes() {
        Map<Long, Object> notes = new HashMap<>();
        Stream.of(
                        Uno.as(XFootnotesSupplier.class, document).getFootnotes(),
                        Uno.as(XEndnotesSupplier.class, document).getEndnotes())
                .flatMap(all -> Uno.indexed(all).stream())
                .forEach(note -> notes.put(identities.of(note), note));
        for (long key : List.copyOf(shownIn.keySet())) {
            if (notes.containsKey(key)) {
                add(Story.Type.NOTE, key, Uno.as(XText.class, notes.get(key)), lockAt(key));
            }
        }
    }

    private void readHeadersAndFooters() {
        XNameAccess styles = Uno.styles(document, "PageStyles");
        for (String name : styles.getElementNames()) {
            XStyle style = Uno.as(XStyle.class, Uno.named(styles, name));
            if (style.isInUse()) {
                readPageTexts(style, Story.Type.HEADER, "Header");
                readPageTexts(style, Story.Type.FOOTER, "Footer");
            }
        }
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
        for (String property : properties) {
            Uno.maybe(XText.class, Uno.get(style, property))
                    .filter(text -> stories.stream().noneMatch(story -> story.key == identities.of(text)))
                    .ifPresent(text -> add(type, identities.of(text), text, Lock.NONE));
        }
    }

    private void readShape(Object shape, Lock outer) {
        long key = identities.of(shape);
        Optional<XText> text = Uno.maybe(XText.class, shape);
        if (Uno.maybe(XTextFrame.class, shape).isPresent()) {
            add(
                    Story.Type.FRAME,
                    key,
                    text.orElseThrow(),
                    Uno.flag(shape, "ContentProtected") ? Lock.PROTECTED : outer);
        } else if (Uno.is(shape, "com.sun.star.drawing.GroupShape")) {
            Uno.indexed(shape).forEach(member -> readShape(member, outer));
        } else if (text.isPresent() && Uno.has(shape, "TextBox") && Uno.flag(shape, "TextBox")) {
            add(Story.Type.FRAME, key, text.get().getStart().getText(), outer);
        } else if (text.isPresent() && !text.get().getString().isBlank()) {
            stories.add(
                    new Content(Story.Type.FRAME, key, reader(Story.Type.FRAME).readDrawn(text.get(), key, outer)));
        }
    }

    private void add(Story.Type type, long key, XText text, Lock lock) {
        List<Part> parts = reader(type).read(text, lock);
        if (!parts.isEmpty()) {
            stories.add(new Content(type, key, parts));
            Part.physicals(parts)
                    .map(Physical::line)
                    .forEach(line -> line.items().forEach(item -> shownIn.put(item.key(), line)));
        }
    }

    private Lock lockAt(long key) {
        Line line = shownIn.get(key);
        return line == null ? Lock.NONE : line.setting().lock();
    }

    private TextReader reader(Story.Type story) {
        return new TextReader(identities, roles, floats, story);
    }
}

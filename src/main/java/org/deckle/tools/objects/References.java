package org.deckle.tools.objects;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.NewObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.document.snapshot.TypedNumber;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.syntax.InlineReader;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.Tag;
import org.deckle.text.Folding;
import org.deckle.tools.locate.Sections;
import org.deckle.tools.session.Session;

/** Finds what each new cross-reference points to, in the document or in the new text, and names a bookmark for it. */
final class References {
    private static final Pattern CAPTION = Pattern.compile("(\\p{L}[\\p{L}\\p{M}]*)[\\s\\u00A0]+(\\S{1,12})");
    /** Word hides bookmarks that are named so. */
    private static final String PREFIX = "_Ref";

    /** A caption as it will be. It is an old one, or else the paragraph of the new text at an index. */
    private record Caption(Optional<Slice> old, int index) {}

    private record Mark(int paragraph, NewObject.Cover cover) {}

    private final Session session;
    private final Snapshot snapshot;
    private final Map<Slice, String> ofOld = new HashMap<>();
    private final Map<Mark, String> ofNew = new LinkedHashMap<>();
    private int number = 900_000_000;

    References(Session session) {
        this.session = session;
        this.snapshot = session.snapshot();
    }

    ParsedMarkdown resolved(ParsedMarkdown draft, Range range) {
        ofNew.clear();
        List<Block.Text> sent = Block.texts(draft.page().blocks()).toList();
        ParsedMarkdown linked = draft.map(text -> text.with(text.atoms().stream()
                .map(atom -> atom.made() instanceof NewObject.NamedReference named
                        ? Atom.of(Tag.of(reference(named, sent, range)), atom.marks())
                        : atom)
                .toList()));
        var index = new AtomicInteger();
        return linked.withBlocks(Block.map(linked.page().blocks(), text -> marked(text, index.getAndIncrement())));
    }

    private NewObject reference(NewObject.NamedReference named, List<Block.Text> sent, Range range) {
        if (named.to().isEmpty()) {
            throw InlineReader.bad(
                    "<ref/> needs \"to\": a heading, a clause's number, or a caption such as \"Table 1\".");
        }
        Optional<NewObject> toCaption = caption(named.to(), sent, range)
                .map(caption -> toCaption(caption, named.shown().orElse(NewObject.Shown.TEXT)));
        return toCaption.or(() -> toNewHeading(named, sent)).orElseGet(() -> toSection(named));
    }

    /** Its text is its label and its number. */
    private NewObject toCaption(Caption caption, NewObject.Shown shown) {
        boolean bare = shown == NewObject.Shown.NUMBER;
        NewObject.Shown part = bare ? NewObject.Shown.TEXT : shown;
        return caption.old
                .map(label -> toOld(
                        bare
                                ? new Slice(
                                        label.paragraph(),
                                        new Range(
                                                label.range().start() + labelLength(label),
                                                label.range().end()))
                                : label,
                        part))
                .orElseGet(() -> toNew(
                        new Mark(caption.index, bare ? NewObject.Cover.OBJECT : NewObject.Cover.PARAGRAPH), part));
    }

    private int labelLength(Slice label) {
        Matcher caption = CAPTION.matcher(snapshot.text(label.range()));
        return caption.matches() ? caption.start(2) : 0;
    }

    /** Where the new text adds captions, a plain number is the one that a caption will have. */
    private Optional<Caption> caption(String to, List<Block.Text> sent, Range range) {
        Matcher name = CAPTION.matcher(to);
        if (!name.matches()) {
            return Optional.empty();
        }
        String label = name.group(1);
        List<Slice> old = snapshot.paragraphs().stream()
                .flatMap(it -> labelOf(it, label).stream())
                .sorted(Comparator.comparingInt(this::place))
                .toList();
        Optional<Caption> asItIs = old.stream()
                .filter(it -> Folding.name(snapshot.text(it.range())).equals(Folding.name(to)))
                .findFirst()
                .map(it -> new Caption(Optional.of(it), -1));
        if (sent.stream().noneMatch(it -> counts(it, label)) || !name.group(2).matches("\\d{1,4}")) {
            return asItIs;
        }
        List<Caption> all = new ArrayList<>();
        old.stream().filter(it -> place(it) < range.start()).forEach(it -> all.add(new Caption(Optional.of(it), -1)));
        for (int i = 0; i < sent.size(); i++) {
            Set<Long> named = sent.get(i).atoms().stream()
                    .flatMap(atom -> session.ids().key(atom.id()).stream())
                    .collect(Collectors.toSet());
            old.stream()
                    .filter(it -> it.objects().stream().anyMatch(object -> named.contains(object.key())))
                    .forEach(it -> all.add(new Caption(Optional.of(it), -1)));
            if (counts(sent.get(i), label)) {
                all.add(new Caption(Optional.empty(), i));
            }
        }
        old.stream().filter(it -> place(it) >= range.end()).forEach(it -> all.add(new Caption(Optional.of(it), -1)));
        int wanted = Integer.parseInt(name.group(2));
        if (wanted < 1 || wanted > all.size()) {
            throw InlineReader.bad("There will be no \"" + to + "\". The new captions will be "
                    + IntStream.range(0, all.size())
                            .filter(i -> all.get(i).old.isEmpty())
                            .mapToObj(i -> label + " " + (i + 1))
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        return Optional.of(all.get(wanted - 1));
    }

    /** Where in the body a caption counts. One in a frame counts where that is anchored. */
    private int place(Slice label) {
        Story story = snapshot.storyAt(label.range().start());
        return story.type() != Story.Type.FRAME
                ? label.range().start()
                : snapshot.paragraphs().stream()
                        .filter(it -> it.content().objects().stream().anyMatch(object -> object.key() == story.key()))
                        .mapToInt(Paragraph::start)
                        .findFirst()
                        .orElse(label.range().start());
    }

    private static boolean counts(Block.Text text, String label) {
        return text.made()
                .anyMatch(it -> it instanceof NewObject.Counter counter
                        && counter.label().equalsIgnoreCase(label));
    }

    /** The label and the fields that number it, with which a caption starts. A sentence goes on in small letters. */
    private static Optional<Slice> labelOf(Paragraph paragraph, String label) {
        if (paragraph.content().objects().isEmpty() || paragraph.lock() == Protection.GENERATED) {
            return Optional.empty();
        }
        String atoms = paragraph.content().atoms();
        Matcher start = Pattern.compile("(?iu)(\\uFFFF*)" + Pattern.quote(label)
                        + "[\\s\\u00A0]+\\uFFFF([-.‑–]\\uFFFF)?(?!\\s+(?-i)\\p{Ll})")
                .matcher(atoms);
        return start.lookingAt()
                ? Optional.of(
                        new Slice(paragraph, paragraph.rangeOf(start.end(1), atoms.codePointCount(0, start.end()))))
                : Optional.empty();
    }

    private Optional<NewObject> toNewHeading(NewObject.NamedReference named, List<Block.Text> sent) {
        String wanted = Folding.name(named.to());
        if (snapshot.outline().headings().stream()
                .anyMatch(it -> Folding.name(it.paragraph().text()).equals(wanted))) {
            return Optional.empty();
        }
        return IntStream.range(0, sent.size())
                .filter(i -> sent.get(i).kind() == Kind.HEADING
                        && Folding.name(Atoms.text(sent.get(i).atoms())).equals(wanted))
                .boxed()
                .findFirst()
                .map(i -> {
                    boolean numbered = snapshot.outline().headings().stream()
                            .map(it -> it.paragraph().role())
                            .anyMatch(role -> role.level() == sent.get(i).depth()
                                    && !role.number().isEmpty());
                    if (!numbered && named.shown().equals(Optional.of(NewObject.Shown.NUMBER))) {
                        throw hasNoNumber(named);
                    }
                    return toNew(
                            new Mark(i, NewObject.Cover.PARAGRAPH),
                            named.shown().orElse(NewObject.Shown.TEXT));
                });
    }

    /** It shows what it was named by, a number or words, unless it says otherwise. */
    private NewObject toSection(NewObject.NamedReference named) {
        Paragraph target = new Sections(session).named(named.to());
        Slice whole = Slice.of(target, target.range());
        Optional<Slice> typed = TypedNumber.of(target.text())
                .map(it -> target.text()
                        .substring(0, target.text().length() - it.rest().length())
                        .replaceFirst("[\\s.:]+$", ""))
                .map(it -> Slice.of(
                        target, new Range(target.start(), target.start() + it.codePointCount(0, it.length()))));
        boolean automatic = !target.role().number().isEmpty();
        boolean byWords = Folding.name(target.text()).contains(Folding.name(named.to()))
                && typed.filter(it -> Folding.name(snapshot.text(it.range())).contains(Folding.name(named.to())))
                        .isEmpty();
        NewObject.Shown shown = named.shown()
                .orElse(
                        (automatic
                                                && (!byWords
                                                        || named.to().matches("[\\d.]+")
                                                        || snapshot.outline()
                                                                .heading(target)
                                                                .isEmpty()))
                                        || (!automatic && !byWords && typed.isPresent())
                                ? NewObject.Shown.NUMBER
                                : NewObject.Shown.TEXT);
        if (target.lock() != Protection.NONE) {
            throw new Refusal(
                    Refusal.Code.PROTECTED,
                    "\"" + named.to()
                            + "\" is protected, so it cannot take the bookmark that a reference needs. Write plain words.");
        }
        return shown != NewObject.Shown.NUMBER || automatic
                ? toOld(whole, shown)
                : toOld(typed.orElseThrow(() -> hasNoNumber(named)), NewObject.Shown.TEXT);
    }

    private static Refusal hasNoNumber(NewObject.NamedReference named) {
        return InlineReader.bad("\"" + named.to() + "\" has no number. Use show=\"text\" or show=\"page\".");
    }

    private NewObject toOld(Slice words, NewObject.Shown shown) {
        return new NewObject.Reference(ofOld.computeIfAbsent(words, unused -> freeName()), shown, Optional.of(words));
    }

    private NewObject toNew(Mark mark, NewObject.Shown shown) {
        return new NewObject.Reference(ofNew.computeIfAbsent(mark, unused -> freeName()), shown, Optional.empty());
    }

    private String freeName() {
        List<String> taken = session.document().places();
        do {
            number++;
        } while (taken.contains(PREFIX + number));
        return PREFIX + number;
    }

    /** A caption's bookmarks end after its number, and a heading's at its end. */
    private Block.Text marked(Block.Text text, int index) {
        List<Atom> atoms = new ArrayList<>(text.atoms());
        int end = IntStream.range(0, atoms.size())
                .filter(i -> atoms.get(i).made() instanceof NewObject.Counter)
                .map(i -> i + 1)
                .findFirst()
                .orElse(atoms.size());
        ofNew.forEach((mark, name) -> {
            if (mark.paragraph == index) {
                atoms.add(
                        end,
                        Atom.of(
                                Tag.of(new NewObject.Bookmark(name, mark.cover)),
                                atoms.get(end - 1).marks()));
            }
        });
        return text.with(atoms);
    }
}

package org.deckle.tools.apply;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.format.FormField;
import org.deckle.document.format.Formatting;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.syntax.InlineReader;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.Tag;
import org.deckle.markdown.view.Extent;
import org.deckle.markdown.view.Ids;
import org.deckle.markdown.view.Viewer;
import org.deckle.text.Excerpt;
import org.deckle.text.Folding;
import org.deckle.text.TagSyntax;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.locate.Target;
import org.deckle.tools.session.Session;

/**
 * The form fields to which Markdown gives a value.
 *
 * @param rest the Markdown without those changes. Empty if the write is about a field and nothing else.
 * @param replaced the ids of the placeholders that have given way to words
 */
record FieldFills(List<Edit> edits, Optional<ParsedMarkdown> rest, Set<String> replaced) {
    private static final int LONGEST = 10_000;

    /** A field in its place. A control's typed words are several atoms, and any other field is one. */
    private record Found(Paragraph paragraph, int from, int to, FormField field, String shown, boolean isTyped) {
        Range range() {
            return paragraph.rangeOf(from, to);
        }

        /** Typed words are edited as any others are, unless a protected form bars that. */
        boolean takesValue() {
            return isTyped ? paragraph.lock() == Protection.PROTECTED : field.kind() != FormField.Kind.PLACEHOLDER;
        }
    }

    static FieldFills in(Target.Text target, Session session, Viewer viewer, Set<String> remove) {
        Map<Long, Found> fields = fields(
                session.snapshot().slicesWithNotes(target.range()).stream().map(Slice::paragraph), session);
        ParsedMarkdown draft = target.draft();
        if (fields.isEmpty()) {
            return new FieldFills(List.of(), Optional.of(draft), Set.of());
        }
        // Their ids are given out as they are viewed.
        viewer.passage(Extent.of(target.range()));
        List<Block.Text> texts = draft.texts().toList();
        boolean isWords = remove.isEmpty()
                && texts.size() <= 1
                && texts.stream()
                        .allMatch(it -> it.kind() == Kind.PLAIN
                                && it.atoms().stream()
                                        .allMatch(atom -> atom.tag() == null
                                                && atom.marks().span().isEmpty()));
        for (Map.Entry<Long, Found> entry :
                isWords && !target.range().isEmpty() ? fields.entrySet() : Set.<Map.Entry<Long, Found>>of()) {
            Found found = entry.getValue();
            if (found.takesValue() && found.range().contains(target.range())) {
                Snapshot snapshot = session.snapshot();
                String value = snapshot.text(
                                new Range(found.range().start(), target.range().start()))
                        + texts.stream().map(it -> Atoms.text(it.atoms())).collect(Collectors.joining())
                        + snapshot.text(
                                new Range(target.range().end(), found.range().end()));
                return new FieldFills(fill(found, value).stream().toList(), Optional.empty(), Set.of());
            }
            if (!found.isTyped && found.range().equals(target.range())) {
                return new FieldFills(
                        List.of(),
                        Optional.of(draft),
                        viewer.ids().idOf(entry.getKey()).stream().collect(Collectors.toSet()));
            }
        }
        List<Edit> edits = new ArrayList<>();
        Set<String> replaced = new HashSet<>();
        ParsedMarkdown rest =
                draft.map(text -> text.with(withOldWords(text.atoms(), fields, viewer.ids(), edits).stream()
                        .flatMap(atom -> {
                            Tag tag = atom.tag();
                            Found found = tag == null
                                    ? null
                                    : viewer.ids()
                                            .key(tag.id())
                                            .map(fields::get)
                                            .orElse(null);
                            if (tag == null || found == null || !asksForValue(tag, found, viewer.ids())) {
                                return Stream.of(atom);
                            }
                            if (found.takesValue()) {
                                fill(found, tag.hint()).ifPresent(edits::add);
                                return Stream.of(atom);
                            }
                            replaced.add(tag.id());
                            return Atom.of(tag.hint(), atom.marks()).stream();
                        })
                        .toList()));
        return new FieldFills(edits, Optional.of(rest), replaced);
    }

    /** For Markdown of nothing but tags, which say where they belong. */
    static List<Edit> anywhere(String markdown, Session session) {
        List<Tag> tags = ParsedMarkdown.parse(TagSyntax.undescribed(markdown, session.ids()::description), List.of())
                .texts()
                .flatMap(it -> it.atoms().stream())
                .flatMap(it -> Stream.ofNullable(it.tag()))
                .toList();
        Set<Long> keys =
                tags.stream().flatMap(it -> session.ids().key(it.id()).stream()).collect(Collectors.toSet());
        Map<Long, Found> fields = fields(
                session.snapshot().paragraphs().stream()
                        .filter(it -> it.content().objects().stream().anyMatch(object -> keys.contains(object.key()))),
                session);
        List<Edit> edits = new ArrayList<>();
        for (Tag tag : tags) {
            Found found = session.ids()
                    .key(tag.id())
                    .map(fields::get)
                    .filter(Found::takesValue)
                    .orElseThrow(
                            () -> Arguments.bad(
                                    TagSyntax.written(tag.id())
                                            + " is no form field that can be filled by its tag alone. Say where with \"target\", and send its paragraph."));
            if (asksForValue(tag, found, session.ids())) {
                fill(found, tag.hint()).ifPresent(edits::add);
            }
        }
        return edits;
    }

    private static Map<Long, Found> fields(Stream<Paragraph> paragraphs, Session session) {
        Map<Long, Found> found = new LinkedHashMap<>();
        paragraphs.forEach(paragraph -> {
            Formatting formatting = session.formatting(paragraph);
            if (formatting.fields().isEmpty()) {
                return;
            }
            paragraph
                    .content()
                    .objectsByAtom()
                    .forEach((atom, object) -> Optional.ofNullable(
                                    formatting.fields().get(object.key()))
                            .ifPresent(field -> found.put(
                                    object.key(),
                                    new Found(
                                            paragraph,
                                            atom,
                                            atom + 1,
                                            field,
                                            object.shown().isEmpty() ? field.value() : object.shown(),
                                            false))));
            formatting
                    .controls()
                    .forEach((key, atoms) -> Optional.ofNullable(
                                    formatting.fields().get(key))
                            .ifPresent(field -> found.put(
                                    key,
                                    new Found(
                                            paragraph,
                                            atoms.from(),
                                            atoms.to(),
                                            field,
                                            session.snapshot().text(paragraph.rangeOf(atoms.from(), atoms.to())),
                                            true))));
        });
        return found;
    }

    /** In a protected form, other words in a control's span are its new value. */
    private static List<Atom> withOldWords(List<Atom> atoms, Map<Long, Found> fields, Ids ids, List<Edit> edits) {
        List<Atom> kept = new ArrayList<>();
        for (AtomRange stretch :
                Atoms.stretches(atoms.size(), i -> atoms.get(i).marks().span())) {
            List<Atom> words = atoms.subList(stretch.start(), stretch.end());
            Optional<Found> found = ids.span(words.get(0).marks().span())
                    .map(it -> fields.get(it.look().control()))
                    .filter(it -> it.isTyped && it.takesValue());
            found.flatMap(it -> fill(it, Atoms.text(words))).ifPresent(edits::add);
            kept.addAll(found.map(it -> Atom.of(it.shown.strip(), words.get(0).marks()))
                    .orElse(words));
        }
        return kept;
    }

    /** What a field showed when it was read asks for no change, unless what it shows now has been read since. */
    private static boolean asksForValue(Tag tag, Found found, Ids ids) {
        return !tag.attribute().isEmpty()
                && !(ids.wasShownAs(tag.id(), tag.hint()) && !ids.wasShownAs(tag.id(), found.shown))
                && !isSame(tag.hint(), found.shown);
    }

    /** Empty if it holds that value already. */
    private static Optional<Edit> fill(Found found, String sent) {
        FormField field = found.field;
        String text = sent.replaceAll("[\\p{Cc}\\uFFF9-\\uFFFF&&[^\\n\\t]]", "").strip();
        if (isSame(text, found.shown)) {
            return Optional.empty();
        }
        String name = "The field "
                + (field.name().isBlank()
                        ? "at " + found.range().start()
                        : "\"" + Excerpt.opening(field.name(), 60) + "\"");
        if (field.kind() == FormField.Kind.LOCKED || found.paragraph.lock() == Protection.GENERATED) {
            throw new Refusal(
                    Refusal.Code.PROTECTED,
                    name
                            + " is locked, or holds several paragraphs, so nothing was changed. Ask the user to fill it in.");
        }
        if (text.length() > LONGEST) {
            throw new Refusal(Refusal.Code.TOO_LARGE, "A field can have " + LONGEST + " characters. Shorten it.");
        }
        String value = switch (field.kind()) {
            case BOX -> {
                if (!text.matches("(?i)[☒☑✓✔x1☐0]?|true|false|yes|no")) {
                    throw InlineReader.bad(name + " is a check box. Send ☒ to tick it, or ☐.");
                }
                yield text.matches("(?i)[☐0]?|false|no") ? FormField.UNTICKED : FormField.TICKED;
            }
            case LIST ->
                field.choices().stream()
                        .filter(it -> Folding.name(it).equals(Folding.name(text)))
                        .min(Comparator.comparing(it -> !it.equals(text)))
                        .orElseThrow(() -> InlineReader.bad(
                                name + " takes only one of its choices: " + String.join("; ", field.choices()) + "."));
            case TEXT, DATE, PLACEHOLDER, LOCKED -> text;
        };
        return value.equals(field.value()) && !field.isBlank()
                ? Optional.empty()
                : Optional.of(new Edit.ChangeObject(found.paragraph.index(), found.from, value));
    }

    private static boolean isSame(String one, String other) {
        return one.replaceAll("(?U)\\s+", " ")
                .strip()
                .equals(other.replaceAll("(?U)\\s+", " ").strip());
    }
}

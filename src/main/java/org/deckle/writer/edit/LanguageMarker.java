package org.deckle.writer.edit;

import com.sun.star.text.XTextCursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Slice;
import org.deckle.text.Direction;
import org.deckle.text.Languages;
import org.deckle.writer.context.EditContext;
import org.deckle.writer.extras.Directions;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.journal.Formatted;
import org.deckle.writer.journal.WordsFormatted;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.ParagraphState;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.preserve.RunFormat;
import org.deckle.writer.uno.Script;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/** Gives translated text its proofing language and its direction. Writer tracks neither. */
final class LanguageMarker {
    private static final String LOCALE = "CharLocale";
    private static final String NO_LANGUAGE = "zxx";

    /** Writer keeps these apart for each script, and documents often set them for only one. */
    private static final List<String> BY_SCRIPT = List.of("CharWeight", "CharPosture", "CharHeight");

    private static final Values.Names PROPERTIES =
            new Values.Names(Script.properties(LOCALE, "CharWeight", "CharPosture", "CharHeight"));

    private final EditContext editing;
    private final Values plain;
    private final Directions directions;

    LanguageMarker(EditContext editing) {
        this.editing = editing;
        this.directions = new Directions(editing.document());
        this.plain = PROPERTIES.of(Uno.named(Uno.styles(editing.document(), "ParagraphStyles"), "Standard"));
    }

    /** The edit's slice is the original, and the context has the translation. */
    void mark(Edit.SetLanguage edit) {
        Slice slice = edit.slice()
                .in(editing.offsets()
                        .snapshot()
                        .paragraphs()
                        .get(edit.slice().paragraph().index()));
        ParagraphPortions line = editing.offsets().locate(slice.paragraph().index());
        // Writer cannot undo formatting in a drawing.
        if (line.node().lead().drawn()) {
            return;
        }
        Script script =
                Script.of(edit.language().map(it -> it.getDisplayLanguage(it)).orElseGet(slice::typed));
        List<Words> stretches = stretches(line, slice.atoms());
        String name = script.property(LOCALE);
        Object paragraph = line.node().lead().paragraph();
        Optional<com.sun.star.lang.Locale> locale =
                edit.language().flatMap(it -> unoLocale(it, Uno.get(paragraph, name)));
        List<Words> proofed = stretches.stream()
                .filter(words -> !hasNoLanguage(words.values, name))
                .toList();
        if (locale.isPresent()
                && !editing.isTracked()
                && slice.isWhole()
                && proofed.size() == stretches.size()
                && !line.node().content().placement().conceals()) {
            setIfOther(paragraph, name, locale.get());
        }
        locale.ifPresent(wanted -> proofed.forEach(words -> setLanguage(words, name, wanted, paragraph)));
        stretches.forEach(words -> carryOver(words, Script.of(edit.slice().typed()), script));
        if (slice.isWhole()) {
            direct(paragraph, edit, stretches.stream().anyMatch(this::isNew));
        }
    }

    private record Words(Portion piece, XTextCursor range, Values values) {}

    private List<Words> stretches(ParagraphPortions line, AtomRange atoms) {
        List<Words> found = new ArrayList<>();
        int start = 0;
        for (Portion piece : line.portions()) {
            AtomRange own = new AtomRange(start, start + piece.atomCount()).within(atoms);
            start += piece.atomCount();
            if (piece.type() == Portion.Type.TEXT
                    && !own.isEmpty()
                    && !(editing.isTracked() && editing.isOthersChange(piece))) {
                found.add(new Words(
                        piece, editing.offsets().over(line, own.start(), own.end()), PROPERTIES.of(piece.first())));
            }
        }
        return found;
    }

    private void setLanguage(Words words, String name, Object locale, Object paragraph) {
        if (isNew(words)) {
            setIfOther(words.range, name, locale);
            return;
        }
        // A word that both languages share. It can have its old language back only where a reset does no harm.
        Object was = Uno.get(words.range, name);
        if (words.piece.atoms().codePoints().anyMatch(Character::isLetter)
                && !Values.same(was, locale)
                && !Paragraphs.formatsItsText(paragraph)) {
            RunFormat before = RunFormat.of(words.range);
            Uno.set(words.range, name, locale);
            editing.journalQuietly(Entry.Kind.REPAIR, Place.of(words.range), WordsFormatted.since(before));
        }
    }

    private void carryOver(Words words, Script from, Script to) {
        if (from == to || !isNew(words) || !Script.in(words.piece.atoms()).contains(to)) {
            return;
        }
        for (String name : BY_SCRIPT) {
            Object value = words.values.get(from.property(name));
            if (value != null && !Values.same(value, plain.get(from.property(name)))) {
                setIfOther(words.range, to.property(name), value);
            }
        }
    }

    /** A paragraph with no new words, such as a figure in a cell, has no tracked change to go with. */
    private void direct(Object paragraph, Edit.SetLanguage edit, boolean hasNewWords) {
        boolean wordsWereRightToLeft = Direction.isRightToLeft(edit.slice().typed());
        if (!directions.mustTurn(paragraph, wordsWereRightToLeft, edit.rightToLeft())) {
            return;
        }
        ParagraphState before = ParagraphState.of(paragraph);
        directions.turn(paragraph, wordsWereRightToLeft, edit.rightToLeft());
        Formatted turned = Formatted.since(before, paragraph);
        // The layout of 7.4 can loop for ever on a note's marker beside deleted left-to-right words in such a
        // paragraph.
        if (editing.isTracked()
                && edit.rightToLeft()
                && hasNewWords
                && edit.slice().objects().stream().anyMatch(it -> it.type() == InlineObject.Type.NOTE)) {
            turned.restore(editing.window());
            editing.journalQuietly(
                    Entry.Kind.ON_ACCEPT,
                    turned.place(),
                    new Formatted(turned.place(), turned.now(), before, List.of()));
            return;
        }
        editing.journal(
                "a paragraph's direction",
                hasNewWords ? Entry.Kind.CARRIED : Entry.Kind.SEPARATE,
                turned.place(),
                List.of(turned));
    }

    /** A language with no country is given its usual one, unless the words are marked as that language already. */
    private static Optional<com.sun.star.lang.Locale> unoLocale(Locale language, Object marked) {
        if (!language.getCountry().isEmpty()) {
            return Optional.of(unoLocale(language));
        }
        return marked instanceof com.sun.star.lang.Locale own && own.Language.equals(language.getLanguage())
                ? Optional.of(own)
                : Languages.exactly(language.getLanguage()).map(LanguageMarker::unoLocale);
    }

    /** Whether nothing is left of the words when the edit is taken back. */
    private boolean isNew(Words words) {
        return !editing.isTracked() || editing.isOwnInsertion(words.piece);
    }

    private static void setIfOther(Object target, String name, Object value) {
        if (!Values.same(Uno.get(target, name), value)) {
            Uno.set(target, name, value);
        }
    }

    /** Code and names are marked so on purpose. A script that the document never used has no language either. */
    private boolean hasNoLanguage(Values values, String name) {
        return values.get(name) instanceof com.sun.star.lang.Locale locale
                && locale.Language.equals(NO_LANGUAGE)
                && !Values.same(locale, plain.get(name));
    }

    static com.sun.star.lang.Locale unoLocale(Locale locale) {
        return new com.sun.star.lang.Locale(locale.getLanguage(), locale.getCountry(), "");
    }
}

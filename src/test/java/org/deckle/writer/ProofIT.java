package org.deckle.writer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.sun.star.lang.EventObject;
import com.sun.star.util.XModifiable;
import com.sun.star.util.XModifyListener;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.EditIntents;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.Intent;
import org.deckle.document.edit.NewBlock;
import org.deckle.document.edit.NewInline;
import org.deckle.document.edit.ParagraphSpec;
import org.deckle.document.edit.Write;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.format.Style;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.laws.Export;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.RequestIntents;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.markdown.view.Extent;
import org.deckle.markdown.view.Ids;
import org.deckle.markdown.view.Viewer;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SharedOffice;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** For each thing that the proof covers, a plan or Writer goes wrong in that way. The write must be refused and leave no trace. */
@ExtendWith(SharedOffice.class)
class ProofIT {
    private static final String PLAIN = "<p>One two three.</p>";
    private static final Document.Tracking UNTRACKED = new Document.Tracking(false, "Deckle");
    private static final Edit RIGHT = replace(1, 0, 3, words("Uno"));

    /** The request is always to change the first word of the second paragraph. */
    static Stream<Arguments> wrongPlans() {
        return Stream.of(
                wrong("other words", PLAIN, "read as it was sent", replace(1, 0, 3, words("Eins"))),
                wrong("a word too many gone", PLAIN, "read as it was sent", replace(1, 0, 7, words("Uno"))),
                wrong("a split", PLAIN, "split", replace(1, 0, 3, words("Uno"), new NewInline.Break(null))),
                wrong("a neighbour's words", PLAIN, "outside the request", RIGHT, replace(2, 0, 3, words("X"))),
                wrong("a paragraph too many", PLAIN, "outside the request", RIGHT, after(1, words("More."))),
                wrong("an outline level", PLAIN, "kind|style", reshape(1, Kind.HEADING, 2, null, 0), RIGHT),
                wrong(
                        "a neighbour's outline level",
                        PLAIN,
                        "another style",
                        RIGHT,
                        reshape(2, Kind.HEADING, 1, null, 0)),
                wrong("a list", PLAIN, "another style", reshape(1, Kind.BULLET, 0, null, 1), RIGHT),
                wrong(
                        "a list level",
                        "{list Numbers One two three.}",
                        "another style",
                        reshape(1, Kind.NUMBERED, 1, 1, 0),
                        RIGHT),
                wrong("an indent", PLAIN, "another style", reshape(1, Kind.PLAIN, 0, 3, 0), RIGHT),
                restyled("a style", 1, new Style("Text body", "Text body", true, false, false, 0), null),
                restyled("an alignment", 1, null, FormatChange.Alignment.CENTER),
                restyled("a neighbour's alignment", 0, null, FormatChange.Alignment.RIGHT),
                retyped("a bookmark", "<p>One t<bookmark name=\"b\"/>wo three.</p>", "the bookmark \"b\""),
                retyped("a comment", "<p>One {comment c two} three.</p>", "the comment \"on two\""),
                retyped(
                        "a link",
                        "<p>One <a xlink:type=\"simple\" xlink:href=\"https://example.org/\">two</a> three.</p>",
                        "the link"),
                wrong("a note", "<p>One two three.{note N.}</p>", "a footnote", RIGHT, replace(1, 14, 15)),
                wrong(
                        "a note's kind",
                        "<p>One two three.<note note-class=\"endnote\"><note-citation>i</note-citation><note-body><p>N.</p></note-body></note></p>"
                                // Writer makes its styles for footnotes with the first one, and no Undo removes them.
                                + "<p>Four.<note note-class=\"footnote\"><note-body><p>F.</p></note-body></note></p>",
                        "an endnote",
                        RIGHT,
                        replace(1, 14, 15, new NewInline.Footnote(List.of(paragraph(words("N.")))))),
                wrong("a picture", "<p>One two three.{image i}</p>", "image", RIGHT, replace(1, 14, 15)),
                wrong(
                        "emphasis",
                        "<p>One <span style-name=\"B\">two</span> three.</p>",
                        "bold",
                        RIGHT,
                        new Edit.Emphasise(1, 4, 7, Emphasis.BOLD, false)),
                retyped(
                        "another's insertion",
                        "<p>One <change-start change-id=\"a\"/>two<change-end change-id=\"a\"/> three.</p>",
                        "Insert. by Other"),
                retyped("another's deletion", "<p>One two <change change-id=\"d\"/>three.</p>", "Delete. by Other"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("wrongPlans")
    void aWrongPlanIsRefused(
            String name, String paragraph, String said, Function<Snapshot, List<Edit>> plan, Office office) {
        try (OpenDocument open = open(office, paragraph)) {
            Document document = WriterDocument.of(office.context(), open.model());
            Export before = Export.of(open);
            Snapshot snapshot = document.snapshot();
            List<Intent> asked = firstWord(document, "Uno");

            assertRefused(() -> document.write(new Write(plan.apply(snapshot), asked), UNTRACKED), said);

            Export.of(open).assertSameAs(before);
            assertThat(open.undoManager().isUndoPossible()).isFalse();
            // The proof objects to the fault, and not to the request.
            document.write(new Write(List.of(RIGHT), firstWord(document, "Uno")), UNTRACKED);
            assertThat(open.text()).contains("Uno two");
        }
    }

    @ParameterizedTest
    @CsvSource({"**Uno**, bold", "[Uno](https://example.org), the link", "'Uno[^n]\n\n[^n]: Note.', read as it was sent"
    })
    void theTargetMustReadBackAsItsMarkdown(String markdown, String said, Office office) {
        OpenDocument open = open(office, PLAIN);
        Document document = WriterDocument.of(office.context(), open.model());
        Export before = Export.of(open);
        List<Intent> asked = firstWord(document, markdown);

        assertRefused(() -> document.write(new Write(List.of(RIGHT), asked), UNTRACKED), said);

        Export.of(open).assertSameAs(before);
    }

    @Test
    void aTrackedWriteThatCouldNotBeRejectedIsRefused(Office office) {
        OpenDocument open = open(office, PLAIN);
        Document document = WriterDocument.of(office.context(), open.model());
        Export before = Export.of(open);
        List<Intent> asked = firstWord(document, "Uno");
        onceWritten(open, () -> open.setRecording(false));

        assertRefused(
                () -> document.write(new Write(List.of(RIGHT), asked), new Document.Tracking(true, "Deckle")),
                "rejecting it");

        Export.of(open).assertSameAs(before);
    }

    @Test
    void aRollbackThatFailsSaysSo(Office office) {
        OpenDocument open = open(office, PLAIN);
        Document document = WriterDocument.of(office.context(), open.model());
        List<Intent> asked = firstWord(document, "Eins");
        onceWritten(open, () -> {
            open.undoManager().lock();
            Uno.set(open.find("Before."), "ParaAdjust", (short) 3);
            Uno.run(open.undoManager()::unlock);
        });

        assertThatThrownBy(() -> document.write(new Write(List.of(RIGHT), asked), UNTRACKED))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(Refusal.Code.NOT_RESTORED))
                .hasMessageNotContaining("nothing was changed");
    }

    /** Undoing and replaying the step, which may hold a whole job, would report changes. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aRefusalTouchesNothingOfWhatWasWrittenBeforeIt(int which, Office office) {
        OpenDocument open = open(
                office,
                "<p>One {comment c two} three.</p><p>Four <change-start change-id=\"a\"/>five<change-end change-id=\"a\"/>.</p>{table a,b}"
                        + "<section name=\"S\" protected=\"true\"><p>Locked.</p></section>");
        Document document = WriterDocument.of(office.context(), open.model());
        var asOther = new Document.Tracking(true, "Other");
        List<Edit> earlier = List.of(replace(0, 0, 6, words("Earlier")));
        document.write(new Write(earlier, EditIntents.of(document.snapshot(), earlier)), asOther);
        List<Edit> refused = List.of(List.of(
                        replace(2, 5, 9, words("six")),
                        after(0, new NewInline.Moved(2, 0, 10)),
                        new Edit.Insert(Edit.Side.AFTER_TABLE, 0, List.of(paragraph(words("New.")))))
                .get(which));
        var changes = new AtomicInteger();
        listen(open, changes::incrementAndGet);

        assertThatThrownBy(() ->
                        document.write(new Write(refused, EditIntents.of(document.snapshot(), refused)), asOther))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(Refusal.Code.UNSUPPORTED));

        assertThat(changes).hasValue(0);
    }

    private static void assertRefused(Runnable write, String said) {
        assertThatThrownBy(write::run)
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.code())
                                .as(refusal.getMessage())
                                .isEqualTo(Refusal.Code.WRITER_FAILED))
                .hasMessageFindingMatch("did not come out as asked: .*(" + said + ")");
    }

    /** Interferes in the middle of the write, once its new word is in the document. */
    private static void onceWritten(OpenDocument open, Runnable interfere) {
        var done = new AtomicBoolean();
        listen(open, () -> {
            if (open.text().contains("Uno") && !done.getAndSet(true)) {
                interfere.run();
            }
        });
    }

    private static void listen(OpenDocument open, Runnable modified) {
        open.as(XModifiable.class).addModifyListener(new XModifyListener() {
            @Override
            public void modified(EventObject event) {
                modified.run();
            }

            @Override
            public void disposing(EventObject event) {}
        });
    }

    private static List<Intent> firstWord(Document document, String markdown) {
        Snapshot snapshot = document.snapshot();
        Range word = snapshot.paragraphs().get(1).rangeOf(0, 3);
        var ids = new Ids(0, 0);
        return new RequestIntents(
                        new Viewer(snapshot, document::formatting, ids),
                        ParsedMarkdown.read(markdown, snapshot, word, ids),
                        Set.of())
                .ofRange(Extent.of(word), paragraph -> ShownFormatting.EVERYTHING);
    }

    private static OpenDocument open(Office office, String paragraph) {
        String changes = (paragraph.contains("\"a\"") ? "{insertion a}" : "")
                + (paragraph.contains("\"d\"") ? "{deletion d gone}" : "");
        return EditCase.document(
                        "<tracked-changes track-changes=\"false\">" + changes + "</tracked-changes><p>Before.</p>"
                                + paragraph + "<p>After it.</p><p style-name=\"Hand\">End.</p>")
                .open(office);
    }

    private static Arguments wrong(String name, String paragraph, String said, Edit... edits) {
        return arguments(name, paragraph, said, (Function<Snapshot, List<Edit>>) snapshot -> List.of(edits));
    }

    /** The words come out right, in a paragraph that is made anew. */
    private static Arguments retyped(String name, String paragraph, String said) {
        return wrong(
                name,
                paragraph,
                said,
                new Edit.Insert(Edit.Side.AFTER_PARAGRAPH, 0, List.of(paragraph(words("Uno two three.")))),
                new Edit.Delete(1));
    }

    private static Arguments restyled(String name, int index, Style style, FormatChange.Alignment alignment) {
        var change = new FormatChange(
                false,
                Optional.ofNullable(style),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.ofNullable(alignment),
                Optional.empty(),
                Map.of(),
                Map.of(),
                Optional.empty(),
                Optional.empty());
        return arguments(name, PLAIN, "another style", (Function<Snapshot, List<Edit>>) snapshot -> List.of(
                new Edit.Restyle(Slice.of(snapshot.paragraphs().get(index), snapshot.everything()), change), RIGHT));
    }

    private static Edit reshape(int paragraph, Kind kind, int level, Integer like, int newList) {
        return new Edit.Reshape(paragraph, new ParagraphSpec(kind, level, like, newList, 1));
    }

    private static Edit replace(int paragraph, int from, int to, NewInline... content) {
        return new Edit.Replace(paragraph, from, to, List.of(content), SpanStyle.NONE);
    }

    private static Edit after(int paragraph, NewInline content) {
        return new Edit.Insert(Edit.Side.AFTER_PARAGRAPH, paragraph, List.of(paragraph(content)));
    }

    private static NewBlock paragraph(NewInline content) {
        return new NewBlock.Text(new ParagraphSpec(Kind.PLAIN, 0, 0, 0, 1), List.of(content));
    }

    private static NewInline words(String text) {
        return new NewInline.Text(text, null, Set.of(), Set.of(), "", Set.of(), "");
    }
}

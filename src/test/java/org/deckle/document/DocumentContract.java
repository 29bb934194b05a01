package org.deckle.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.EditIntents;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.Intent;
import org.deckle.document.edit.NewBlock;
import org.deckle.document.edit.NewInline;
import org.deckle.document.edit.ParagraphSpec;
import org.deckle.document.edit.Write;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.Format;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.format.Style;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.document.snapshot.Table;
import org.deckle.testing.FlatOdt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the tools rely on in any {@link Document}. It runs on Writer, and on the document that stands in for it. */
abstract class DocumentContract {
    private static final String AUTHOR = "Deckle";
    private static final Document.Tracking UNTRACKED = new Document.Tracking(false, AUTHOR);
    private static final Document.Tracking TRACKED = new Document.Tracking(true, AUTHOR);
    private static final ParagraphSpec PLAIN = new ParagraphSpec(Kind.PLAIN, 0, null, 0, 1);
    private static final String TEXT =
            "Rent\nPay 🌉 monthly.\nKeep the receipt.\nSign here.\na\nb\nc\nd\nFirst\nSecond\nFixed.\nEnd.\nNet.\n";
    private static final FlatOdt LEASE = FlatOdt.of("""
            <text:h text:style-name="Heading_20_1" text:outline-level="1">Rent</text:h>
            <text:p>Pay 🌉 <text:span text:style-name="B">monthly</text:span>.<text:note text:note-class="footnote">\
            <text:note-citation>1</text:note-citation><text:note-body><text:p>Net.</text:p></text:note-body></text:note></text:p>
            <text:p>Keep the <office:annotation office:name="c"><dc:creator>Ann</dc:creator><text:p>Which?</text:p>\
            </office:annotation>receipt<office:annotation-end office:name="c"/>.</text:p>
            <text:p><text:bookmark text:name="mark"/>Sign <text:a xlink:href="https://example.org/">here</text:a>.</text:p>
            <table:table table:name="T"><table:table-column table:number-columns-repeated="2"/>
            <table:table-row><table:table-cell><text:p>a</text:p></table:table-cell>
            <table:table-cell><text:p>b</text:p></table:table-cell></table:table-row>
            <table:table-row><table:table-cell><text:p>c</text:p></table:table-cell>
            <table:table-cell><text:p>d</text:p></table:table-cell></table:table-row></table:table>
            <text:list text:style-name="L"><text:list-item><text:p>First</text:p></text:list-item>
            <text:list-item><text:p>Second</text:p></text:list-item></text:list>
            <text:section text:name="S" text:protected="true"><text:p>Fixed.</text:p></text:section>
            <text:p>End.</text:p>
            """).withAutomaticStyles("""
            <style:style style:name="B" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style>
            <text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="1"
                style:num-suffix="."/></text:list-style>
            """);

    protected Document document;

    abstract Document open(FlatOdt odt);

    abstract void typeOver(String place, String typed);

    abstract void undo();

    abstract void close();

    /** All of the content, and the number of undo steps, read without going through the interface. */
    abstract Object state();

    void openLease() {
        document = open(LEASE);
    }

    @Test
    void offsetsCountCodePointsThroughTheBodyAndThenTheNotes() {
        Snapshot snapshot = document.snapshot();

        assertThat(text()).isEqualTo(TEXT);
        assertThat(snapshot.paragraphs().get(1).range()).isEqualTo(new Range(5, 20));
        assertThat(snapshot.stories()).extracting(Story::type).containsExactly(Story.Type.BODY, Story.Type.NOTE);
        assertThat(paragraph(1).content().objects())
                .extracting(InlineObject::key)
                .containsExactly(snapshot.stories().get(1).key());
        assertThat(snapshot.tables().get(0).rows())
                .extracting(row -> snapshot.text(row.range()))
                .containsExactly("a\nb\n", "c\nd\n");
    }

    @Test
    void paragraphsHaveTheirRolesLocksAndFormatting() {
        assertThat(paragraph(0).role())
                .extracting(Role::kind, Role::level, Role::style)
                .containsExactly(Kind.HEADING, 1, "Heading 1");
        assertThat(paragraph(9).role())
                .extracting(Role::kind, Role::number, Role::list)
                .containsExactly(Kind.NUMBERED, "2.", paragraph(8).role().list());
        assertThat(paragraph(10).lock()).isEqualTo(Protection.PROTECTED);
        assertThat(paragraph(11).lock()).isEqualTo(Protection.NONE);
        assertThat(document.formatting(paragraph(0)).ambient()).containsExactly(Emphasis.BOLD);
        assertThat(words(1, format -> format.emphasis().contains(Emphasis.BOLD)))
                .isEqualTo("monthly");
        assertThat(words(3, format -> format.link().equals("https://example.org/")))
                .isEqualTo("here");
        assertThat(words(2, format -> !format.look().comments().isEmpty())).isEqualTo("receipt");
    }

    @Test
    void theSnapshotIsTheSameObjectUntilSomethingChanges() {
        Snapshot first = document.snapshot();
        assertThat(document.snapshot()).isSameAs(first);

        write(UNTRACKED, replace(0, 0, 4, "Fee"));
        Snapshot written = document.written();
        assertThat(document.snapshot()).isSameAs(written).isNotSameAs(first);
        assertThat(paragraph(2).content().key())
                .isEqualTo(first.paragraphs().get(2).content().key());

        typeOver("Keep", "File");
        assertThat(document.written()).isSameAs(written);
        assertThat(paragraph(2).text()).isEqualTo("File the receipt.");
        assertThat(first.text(first.everything())).isEqualTo(TEXT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void editsAllReferToTheOldSnapshotAndAreOneUndoStep(boolean tracked) {
        Object before = state();

        write(
                tracked ? TRACKED : UNTRACKED,
                new Edit.Insert(Edit.Side.AFTER_PARAGRAPH, 0, List.of(block("New."))),
                replace(1, 0, 3, "Settle"),
                new Edit.Emphasise(2, 0, 4, Emphasis.ITALIC, true),
                new Edit.InsertRows(0, 1, 1, List.of(new NewBlock.Cells(List.of(List.of(block("x")), List.of())))),
                new Edit.DeleteRow(0, 1),
                new Edit.Delete(8));

        assertThat(text())
                .isEqualTo(
                        "Rent\nNew.\nSettle 🌉 monthly.\nKeep the receipt.\nSign here.\na\nb\nx\n\nSecond\nFixed.\nEnd.\nNet.\n");
        assertThat(paragraph(1).role().kind()).isEqualTo(Kind.PLAIN);
        assertThat(words(3, format -> format.emphasis().contains(Emphasis.ITALIC)))
                .isEqualTo("Keep");
        undo();
        assertThat(state()).isEqualTo(before);
    }

    @Test
    void paragraphsAreSplitJoinedAndReshaped() {
        write(UNTRACKED, new Edit.Replace(2, 4, 5, List.of(new NewInline.Break(null)), SpanStyle.NONE));
        assertThat(text()).contains("\nKeep\nthe receipt.\n");

        write(UNTRACKED, new Edit.Reshape(2, new ParagraphSpec(Kind.HEADING, 2, null, 0, 1)));
        write(UNTRACKED, new Edit.Join(3));

        assertThat(text()).contains("\nKeep\nthe receipt.Sign here.\n");
        assertThat(paragraph(2).role())
                .extracting(Role::kind, Role::level, Role::style)
                .containsExactly(Kind.HEADING, 2, "Heading 2");
        assertThat(paragraph(3).role().kind()).isEqualTo(Kind.PLAIN);
    }

    @Test
    void tablesAndNotesComeAndGo() {
        var row = new NewBlock.Cells(List.of(List.of(block("x")), List.of(block("y"))));
        write(UNTRACKED, new Edit.DeleteTable(0));
        assertThat(document.snapshot().tables()).isEmpty();

        write(UNTRACKED, new Edit.Insert(Edit.Side.AFTER_PARAGRAPH, 0, List.of(new NewBlock.Grid(List.of(row)))));
        write(
                UNTRACKED,
                new Edit.Replace(0, 4, 4, List.of(new NewInline.Footnote(List.of(block("Gross.")))), SpanStyle.NONE));
        assertThat(text()).startsWith("Rent\nx\ny\nPay").endsWith("End.\nGross.\nNet.\n");
        assertThat(document.snapshot().tables()).extracting(Table::range).containsExactly(new Range(5, 9));

        write(UNTRACKED, new Edit.Delete(3));
        assertThat(text()).endsWith("End.\nGross.\n");
    }

    @Test
    void aNoteThatMovesTakesItsTextAlong() {
        write(
                UNTRACKED,
                new Edit.Replace(1, 3, 3, List.of(new NewInline.Moved(1, 14, 15)), SpanStyle.NONE),
                new Edit.Replace(1, 14, 15, List.of(), SpanStyle.NONE));

        assertThat(paragraph(1).content().atoms()).isEqualTo("Pay" + InlineObject.PLACEHOLDER + " 🌉 monthly.");
        assertThat(text()).isEqualTo(TEXT);
    }

    @Test
    void aRestyleCountsOnlyWhereItMakesADifference() {
        Style heading = document.styles().stream()
                .filter(it -> it.name().equals("Heading 2"))
                .findFirst()
                .orElseThrow();
        var change = new FormatChange(
                false,
                Optional.of(heading),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Map.of(),
                Map.of(),
                Optional.empty(),
                Optional.empty());

        assertThat(write(UNTRACKED, new Edit.Restyle(whole(11), change)).restyled())
                .isEqualTo(1);
        assertThat(paragraph(11).role().level()).isEqualTo(heading.level()).isEqualTo(2);
        assertThat(write(UNTRACKED, new Edit.Restyle(whole(11), change)).restyled())
                .isZero();
    }

    @Test
    void aLanguageChangesTheDocumentButNotItsText() {
        Object before = state();

        write(UNTRACKED, new Edit.SetLanguage(whole(11), Optional.of(Locale.FRANCE), false));

        assertThat(text()).isEqualTo(TEXT);
        assertThat(state()).isNotEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWriteThatMissesItsIntentChangesNothing(boolean tracked) {
        Object before = state();
        List<Intent> asked = EditIntents.of(document.snapshot(), List.of(replace(0, 0, 4, "Fee")));
        var write = new Write(List.of(replace(0, 0, 4, "Fee"), new Edit.Delete(8)), asked);

        assertRefused(Refusal.Code.WRITER_FAILED, () -> document.write(write, tracked ? TRACKED : UNTRACKED));

        assertThat(state()).isEqualTo(before);
        assertThat(text()).isEqualTo(TEXT);
    }

    @Test
    void aWriteThatTheUserOvertookIsRefused() {
        List<Edit> edits = List.of(replace(2, 0, 4, "File"));
        var write = new Write(edits, EditIntents.of(document.snapshot(), edits));
        typeOver("Keep", "Do keep");
        Object typed = state();

        assertThatThrownBy(() -> document.write(write, UNTRACKED))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.isOvertaken()).isTrue());
        assertThat(state()).isEqualTo(typed);
    }

    @Test
    void writesShareAnUndoStepUntilANewOneIsStarted() {
        write(UNTRACKED, replace(0, 0, 4, "Fee"));
        document.startUndoStep("");
        write(UNTRACKED, replace(1, 0, 3, "Settle"));
        write(UNTRACKED, replace(2, 0, 4, "File"));

        undo();

        assertThat(text()).isEqualTo(TEXT.replace("Rent", "Fee"));
    }

    @Test
    void commentsFollowTheirWordsAndTakeReplies() {
        write(UNTRACKED, new Edit.AddComment(new Range(5, 8), "How?"));
        write(UNTRACKED, replace(0, 0, 4, "The rent"));
        write(UNTRACKED, new Edit.AddReply(document.comments().get(1), "The last."));
        write(UNTRACKED, new Edit.ResolveThread(document.comments().get(1)));

        Snapshot now = document.snapshot();
        assertThat(document.comments())
                .extracting(it -> String.join(
                        "|", it.author(), it.text(), now.text(it.range().orElseThrow()), "" + it.resolved()))
                .containsExactly("Deckle|How?|Pay|false", "Ann|Which?|receipt|true");
        assertThat(document.comments().get(1).replies())
                .extracting(Comment::text)
                .containsExactly("The last.");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTrackedWriteIsAcceptedOrRejected(boolean accept) {
        write(TRACKED, replace(2, 0, 4, "File"));
        assertThat(document.redlines())
                .extracting(it -> it.author() + " " + it.type() + " " + it.text() + " "
                        + it.range().orElseThrow().length())
                .containsExactlyInAnyOrder("Deckle DELETION Keep 0", "Deckle INSERTION File 4");
        assertThat(document.reject("Somebody else")).isZero();

        assertThat(accept ? document.accept(AUTHOR) : document.reject(AUTHOR))
                .as("the deletion and the insertion")
                .isEqualTo(2);

        assertThat(text()).isEqualTo(accept ? TEXT.replace("Keep", "File") : TEXT);
        assertThat(document.redlines()).isEmpty();
    }

    @Test
    void aSavepointTakesBackOnlyLaterWrites() {
        write(UNTRACKED, replace(0, 0, 4, "Fee"));
        Savepoint savepoint = savepoint();
        assertThat(savepoint.restore(unused -> true)).isEqualTo(Savepoint.Outcome.NOTHING_TO_DO);
        write(UNTRACKED, replace(2, 0, 4, "File"));
        assertThat(savepoint.isWrittenSince()).isTrue();

        assertThat(savepoint.restore(unused -> true)).isEqualTo(Savepoint.Outcome.RESTORED);

        assertThat(text()).isEqualTo(TEXT.replace("Rent", "Fee"));
        assertThat(savepoint.isWrittenSince()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"true, RESTORED, Keep", "false, BLOCKED, File"})
    void aSavepointNeverTakesBackTheUsersTyping(boolean tracked, Savepoint.Outcome outcome, String word) {
        Savepoint savepoint = savepoint();
        write(tracked ? TRACKED : UNTRACKED, replace(2, 0, 4, "File"));
        typeOver("End", "Stop");

        assertThat(savepoint.restore(result -> result.text(result.everything()).contains("Keep")))
                .isEqualTo(outcome);
        assertThat(text()).isEqualTo(TEXT.replace("Keep", word).replace("End", "Stop"));
    }

    @Test
    void theSelectionFollowsItsText() {
        document.select(new Range(11, 18));
        assertThat(document.selection()).contains(new Range(11, 18));

        write(UNTRACKED, replace(0, 0, 4, "The rent"));

        assertThat(document.selection().map(document.snapshot()::text)).contains("monthly");
    }

    @Test
    void aClosedDocumentSaysSoAndRefuses() {
        var told = new AtomicInteger();
        List<Edit> edits = List.of(replace(0, 0, 4, "Fee"));
        var write = new Write(edits, EditIntents.of(document.snapshot(), edits));
        document.whenClosed(told::incrementAndGet);

        close();

        assertThat(told).hasValue(1);
        assertRefused(Refusal.Code.DOCUMENT_CLOSED, document::snapshot);
        assertRefused(Refusal.Code.DOCUMENT_CLOSED, document::comments);
        assertRefused(Refusal.Code.DOCUMENT_CLOSED, () -> document.write(write, UNTRACKED));
    }

    private Savepoint savepoint() {
        document.startUndoStep("");
        return document.savepoint(AUTHOR);
    }

    private Document.Receipt write(Document.Tracking tracking, Edit... edits) {
        return document.write(new Write(List.of(edits), EditIntents.of(document.snapshot(), List.of(edits))), tracking);
    }

    private String text() {
        Snapshot snapshot = document.snapshot();
        return snapshot.text(snapshot.everything());
    }

    private Paragraph paragraph(int index) {
        return document.snapshot().paragraphs().get(index);
    }

    private Slice whole(int index) {
        return Slice.of(paragraph(index), paragraph(index).range());
    }

    /** The atoms of a paragraph that have such a format. */
    private String words(int index, Predicate<Format> test) {
        int[] atoms = paragraph(index).content().atoms().codePoints().toArray();
        StringBuilder words = new StringBuilder();
        int from = 0;
        for (Formatting.Run run : document.formatting(paragraph(index)).runs()) {
            words.append(test.test(run.format()) ? new String(atoms, from, run.atoms()) : "");
            from += run.atoms();
        }
        assertThat(from).as("atoms in runs").isEqualTo(atoms.length);
        return words.toString();
    }

    private static Edit replace(int paragraph, int from, int to, String text) {
        return new Edit.Replace(paragraph, from, to, inline(text), SpanStyle.NONE);
    }

    private static NewBlock block(String text) {
        return new NewBlock.Text(PLAIN, inline(text));
    }

    private static List<NewInline> inline(String text) {
        return List.of(new NewInline.Text(text, null, Set.of(), Set.of(), "", Set.of(), ""));
    }

    private static void assertRefused(Refusal.Code code, Runnable call) {
        assertThatThrownBy(call::run)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(code));
    }
}

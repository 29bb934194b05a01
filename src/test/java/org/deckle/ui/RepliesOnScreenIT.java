package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.User.eventually;

import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTablesSupplier;
import com.sun.star.text.XTextViewCursor;
import com.sun.star.text.XTextViewCursorSupplier;
import java.io.IOException;
import java.util.Map;
import org.deckle.testing.Docx;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer.Step;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RepliesOnScreenIT extends WriterOnScreen {
    private static final String TABLE =
            "Two offers:\n\n| Firm | Fee | Term |\n|---|---|---|\n| Acme | 1,500 | a year |\n| Zenith | 900 | a month |";

    @BeforeEach
    void suggest() {
        office.configure(Map.of("track_changes", true));
        user.openChat();
    }

    @Test
    void theFirstOfThreeRepliesIsRevertedByMouseAndTheSecondByKeyboard() {
        edit("one", "trumpet", "tuba");
        edit("two", "legendary", "famous");
        edit("three", "Education", "Schooling");

        // Each has Edit, its edit's line, Keep and Revert.
        user.clickLink(3, 12);
        user.awaitTranscript("Reverted the changes of “one”");
        assertThat(cv.text()).contains("trumpet", "famous", "Schooling").doesNotContain("tuba");

        user.awaitIdle();
        screen.press("shift+F10");
        user.awaitMenuItem("Revert: two");
        screen.press("End", "Up", "Up", "Return");
        user.awaitTranscript("Reverted the changes of “two”");
        assertThat(cv.text()).contains("legendary", "Schooling").doesNotContain("famous");
    }

    @Test
    void theViewFollowsAnEditAndAcceptDecidesAtOnce() {
        edit("one", "trumpet", "tuba");
        XTextViewCursor cursor = Uno.as(
                        XTextViewCursorSupplier.class, cv.model().getCurrentController())
                .getViewCursor();
        eventually()
                .until(() -> Uno.as(XTextRange.class, Cursors.paragraph(cursor))
                        .getString()
                        .contains("tuba"));
        cv.select(cv.model().getText().getStart());
        user.clickLink(1, 4);
        eventually()
                .until(() -> Uno.as(XTextRange.class, Cursors.paragraph(cursor))
                        .getString()
                        .contains("tuba"));
        cv.select(cv.model().getText().getStart());

        user.click("Accept");

        user.awaitTranscript("Kept");
        assertThat(cv.text()).doesNotContain("trumpet");
    }

    @Test
    void anAnswerWithATableIsReadableAndIsInsertedAsOne() {
        int tables = tables();
        server.script(say(TABLE));
        user.converse("Offers?", "Fee: 900");
        user.awaitLabel("Latest reply: Two offers:\nAcme\nFee: 1,500\nTerm: a year\nZenith\nFee: 900\nTerm: a month");
        cv.select(cv.find("trumpet").getText().getEnd());

        user.clickLink(2, 4);
        eventually().until(() -> tables() == tables + 1);
        user.awaitTranscript("Pending");
        user.awaitIdle();
        user.rightClickTranscript();
        user.awaitMenuItem("Insert Answer at the Cursor");
        screen.press("i");

        eventually().until(() -> tables() == tables + 2);
    }

    @Test
    void aMessageIsEditedAndSentAgainAndAnOldConversationReopened() {
        edit("Make it a tuba", "trumpet", "tuba");
        server.script(
                call("apply_markdown", Map.of("search", "trumpet", "markdown", "horn")),
                say("A horn."),
                say("Nothing."));

        user.clickLink(0, 4);
        eventually().until(() -> user.typed().equals("Make it a tuba"));
        user.converse(", no, a horn", "A horn.");
        assertThat(cv.text()).contains("horn").doesNotContain("tuba");
        screen.press("shift+F10");
        user.awaitMenuItem("Edit Last Message");
        screen.press("e");
        user.awaitLabel("Editing a message (Esc cancels)");
        user.converse(" or not", "Nothing.");
        assertThat(cv.text()).doesNotContain("horn");

        user.click("New Chat");
        user.click("More");
        user.awaitMenu();
        screen.press("e");
        user.awaitMenuItem("Make it a tuba");
        screen.press("Home", "Return");
        user.awaitTranscript("Nothing.");
    }

    @Test
    void othersChangesAreListedAndSettledOnlyOnceTheUserAgrees() throws IOException {
        OpenDocument redline = user.turnTo(Docx.open(
                office, Docx.paragraph("Pay in ", Docx.deleted("30"), Docx.inserted("90"), " days, or [penalty].")));
        user.openChat();
        Step accept = call("review_changes", Map.of("action", "accept", "author", "Them"));
        server.script(accept, say("Left."), accept, say("Taken."));

        user.send("Accept theirs");
        user.awaitTranscript("30 → 90");
        screen.screenshot("consentToSettle");
        user.click("Leave Them");
        user.awaitTranscript("Left.");
        assertThat(redline.text()).contains("3090");
        user.awaitIdle();
        user.send("Now do");
        user.click("Yes, Accept 1");
        user.awaitTranscript("Taken.");
        assertThat(redline.text()).startsWith("Pay in 90 days");

        user.awaitIdle();
        user.chooseFromMenu("d");
        user.awaitTranscript("Not filled in: [penalty]");
        user.click("Go to Passage");
        eventually().until(() -> redline.selectedText().equals("[penalty]"));
    }

    @Test
    void theSamplePlaybookIsCheckedFromTheMenu() {
        server.otherwise(computed(request -> say(
                request.lastContent().contains("rule: Mutual")
                        ? "VERDICT: not_met\nQUOTE: \"trumpet\"\nREASON: Only one side plays."
                        : "VERDICT: silent")));

        user.chooseFromMenu("a");
        user.awaitDialog("Check Against Playbook");
        screen.press("Return");

        assertThat(user.awaitTranscript("0 of 8 rules are met."))
                .contains("Not met: Mutual", "Only one side plays.", "Missing: Return");
        user.awaitButton("Fix All");
        user.click("Sources");
        user.awaitMenuItem("Remove nda-playbook.md");
    }

    private void edit(String request, String search, String markdown) {
        server.script(
                call("apply_markdown", Map.of("search", search, "markdown", markdown)), say("Now " + markdown + "."));
        user.converse(request, "Now " + markdown + ".");
    }

    private int tables() {
        return cv.as(XTextTablesSupplier.class).getTextTables().getElementNames().length;
    }
}

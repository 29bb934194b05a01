package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.User.eventually;

import com.sun.star.frame.XInfobarProvider;
import com.sun.star.frame.XTitle;
import com.sun.star.frame.theDesktop;
import com.sun.star.text.XText;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import com.sun.star.text.XTextTablesSupplier;
import com.sun.star.text.XTextViewCursorSupplier;
import com.sun.star.util.XCloseable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.deckle.testing.Book;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.Translator;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.Test;

/** The commands' dialogs, keys and progress, by keyboard and mouse. */
class CommandsOnScreenIT extends WriterOnScreen {
    @Test
    void aShortcutRepeatsTheLastCommandWithNoDialog() throws Exception {
        server.otherwise(computed(
                request -> say(request.lastContent().replace("badly", "well").replace("cold", "icy"))));
        cv.select(cv.find("trumpet badly"));
        user.chooseFromMenu("p");
        user.awaitDialog("Proofread");
        screen.screenshot("proofreadDialog");
        screen.press("Return");
        user.awaitTranscript("Changed 1 word");
        user.awaitIdle();
        user.turnTo(cv).select(cv.find("cold rivers"));

        screen.press("alt+shift+l");

        eventually().until(cv::text, text -> text.contains("icy rivers and play the trumpet well"));
        assertThat(server.lastRequest().messages().get(0).toString()).contains("Proofread");
    }

    @Test
    void aSavedPromptRunsByItsKeyAndFromTheContextMenu() throws Exception {
        server.otherwise(computed(request -> say(request.lastContent() + "x")));
        user.chooseFromMenu("v");
        user.awaitDialog("Saved Prompts");
        screen.type("Plain & 100%\tUse plain words\t");
        screen.press("End");
        screen.screenshot("promptsDialog");
        user.click("Save");
        user.turnTo(cv).select(cv.find("trumpet"));

        screen.press("alt+shift+z");
        user.awaitTranscript("Plain & 100%");
        eventually().until(cv::text, text -> text.contains("trumpetx "));
        user.awaitIdle();
        assertThat(server.lastRequest().messages().get(0).toString()).contains("Use plain words");

        user.turnTo(cv).select(cv.find("rivers"));
        screen.press("shift+F10", "End", "Right", "End");
        screen.screenshot("contextMenu");
        screen.press("Return");
        eventually().until(cv::text, text -> text.contains("riversx "));
    }

    @Test
    void aCommandIsGivenAKey() throws Exception {
        user.chooseFromMenu("u");
        user.awaitDialog("Deckle Shortcuts");
        screen.press("alt+s", "End", "Up");
        screen.screenshot("shortcutsDialog");
        user.click("OK");
        user.turnTo(cv);

        screen.press("alt+shift+y");

        user.awaitDialog("Shorten");
    }

    @Test
    void aWholeBookGoesToAnUntrackedCopyAndResumesAfterStop() throws Exception {
        office.configure(Map.of("track_changes", true));
        OpenDocument book = user.turnTo(Book.of(12).open(office));
        var pause = new ScriptedServer.Pause();
        server.script(say("linen = hør"), Translator.step(), Translator.step(), pause);
        server.otherwise(Translator.step());
        screen.press("alt+shift+t");
        user.awaitDialog("Translate");
        screen.type("Danish");
        screen.press("alt+d");
        screen.screenshot("translateWholeDialog");
        user.click("Translate");
        user.awaitButton("Yes");
        screen.screenshot("largeJob");
        assertThat(server.requests()).isEmpty();
        user.click("Yes");
        pause.awaitReached();
        assertThat(user.awaitTranscript("20 of ")).contains("words to send in 12 requests", "s left");
        screen.screenshot("jobProgress");

        user.click("Stop");
        user.awaitTranscript("Run the command again");
        user.awaitButton("Resume");
        screen.screenshot("jobStopped");
        user.click("Resume");
        user.awaitTranscript("20 paragraphs were taken from the unfinished job");

        XTextDocument copy =
                Uno.as(XTextDocument.class, theDesktop.get(office.context()).getCurrentComponent());
        assertThat(copy.getText().getString()).contains("Chapterø 12").doesNotContain("Chapter ", "øø");
        assertThat(server.requests()).hasSize(14);
        assertThat(Uno.as(XTitle.class, copy).getTitle()).containsOnlyOnce("(Danish)");
        assertThat(Uno.as(XInfobarProvider.class, copy.getCurrentController()).hasInfobar("macro"))
                .isFalse();
        user.awaitNoButton("Resume");
        assertThat(book.isModified()).isFalse();
        screen.screenshot("jobDone");
        Uno.as(XCloseable.class, copy).close(true);
    }

    @Test
    void aTranslationIsCheckedCorrectedLearnedAndSetBesideItsOriginal() throws Exception {
        user.turnTo(FlatOdt.of("<text:p>Pay 30 euros.</text:p><text:p>Thanks.</text:p><text:p>Room 12.</text:p>")
                .open(office));
        Path glossary = Files.writeString(office.scratchFile("terms.csv"), "German;English\nRaum;room\nMiete;rent");
        Path memory = office.scratchFile("memory.tmx");
        server.otherwise(computed(request -> say(request.lastContent()
                .replace("Pay 30 euros", "Zahle 60 Euro")
                .replace("Thanks", "Danke")
                .replace("Room", "Zimmer"))));
        screen.press("alt+shift+t");
        user.awaitDialog("Translate");
        screen.type("German");
        screen.press("alt+d", "alt+g");
        screen.type(glossary.toString());
        user.awaitLabel("2 terms: room → Raum; rent → Miete");
        screen.press("alt+m");
        screen.type(memory.toString());
        screen.screenshot("translateDialogWithTerms");
        user.click("Translate");
        user.awaitTranscript("needs checking");
        XTextDocument copy =
                Uno.as(XTextDocument.class, theDesktop.get(office.context()).getCurrentComponent());
        XTextRange selection = Uno.as(XTextViewCursorSupplier.class, copy.getCurrentController())
                .getViewCursor();

        for (String doubtful : List.of("Zahle 60 Euro.", "Zimmer 12.", "Zahle 60 Euro.")) {
            user.click("Next to Check");
            eventually().until(selection::getString, doubtful::equals);
        }
        screen.screenshot("toCheck");
        selection.setString("Zahle 30 Euro.");
        copy.getCurrentController().getFrame().getComponentWindow().setFocus();
        user.chooseFromMenu("n");
        user.awaitDialog("Learn from This Translation");
        screen.screenshot("learnDialog");
        user.click("Learn");
        user.awaitTranscript("2 new or corrected, and 1 confirmed");
        assertThat(Files.readString(memory)).contains("Zahle 30 Euro.");
        user.chooseFromMenu("b");
        user.awaitDialog("Bilingual Table");
        user.click("Create");

        XTextDocument table = eventually()
                .until(
                        () -> Uno.as(
                                XTextDocument.class,
                                theDesktop.get(office.context()).getCurrentComponent()),
                        front -> Uno.as(XTextTablesSupplier.class, front)
                                .getTextTables()
                                .hasByName("Bilingual"));
        XTextTable rows = Uno.as(
                XTextTable.class,
                Uno.named(Uno.as(XTextTablesSupplier.class, table).getTextTables(), "Bilingual"));
        assertThat(Stream.of("B3", "C3")
                        .map(cell ->
                                Uno.as(XText.class, rows.getCellByName(cell)).getString()))
                .containsExactly("Thanks.", "Danke.");
        screen.screenshot("bilingualTable");
        Uno.as(XCloseable.class, table).close(true);
        Uno.as(XCloseable.class, copy).close(true);
    }

    @Test
    void aSelectionOfADocumentWithAPasswordGoesToACopyToo() throws Exception {
        cv.saveAs(office.scratchFile("secret.odt"), Map.of("Password", "sesame"));
        cv.select(cv.find("cold rivers"));
        server.otherwise(Translator.step());
        screen.press("alt+shift+t");
        user.awaitDialog("Translate");
        screen.type("Danish");
        screen.press("alt+c");
        user.click("Translate");
        user.awaitTranscript("Changed 2 words");

        XTextDocument copy =
                Uno.as(XTextDocument.class, theDesktop.get(office.context()).getCurrentComponent());
        assertThat(copy.getText().getString()).isEqualTo(cv.text().replace("cold rivers", "coldø riversø"));
        Uno.as(XCloseable.class, copy).close(true);
    }
}

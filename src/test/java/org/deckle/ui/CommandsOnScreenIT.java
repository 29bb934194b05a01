package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.User.eventually;

import com.sun.star.frame.theDesktop;
import com.sun.star.text.XTextDocument;
import com.sun.star.util.XCloseable;
import java.util.Map;
import org.deckle.testing.Book;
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
        server.script(Translator.step(), Translator.step(), pause);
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
        user.click("Retry");
        user.click("Yes");
        user.awaitTranscript("20 paragraphs were taken from the unfinished job");

        XTextDocument copy =
                Uno.as(XTextDocument.class, theDesktop.get(office.context()).getCurrentComponent());
        assertThat(copy.getText().getString()).contains("Chapterø 12").doesNotContain("Chapter ", "øø");
        assertThat(server.requests()).hasSize(13);
        assertThat(book.isModified()).isFalse();
        screen.screenshot("jobDone");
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

package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.status;
import static org.deckle.testing.ScriptedServer.text;
import static org.deckle.testing.User.eventually;

import java.util.Map;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer.Pause;
import org.deckle.testing.ScriptedServer.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SidebarIT extends WriterOnScreen {
    private static final String REQUEST = "Translate my Summary section (and the word Summary) to Finnish";
    private static final Step TRUMPET_TO_TUBA =
            call("apply_markdown", Map.of("target", "search", "search", "trumpet", "markdown", "tuba"));

    private static final Map<String, String> FINNISH = Map.of(
            "A legendary engineer with", "Legendaarinen insinööri, jolla on",
            "twenty years", "kahdenkymmenen vuoden",
            "of experience. I design bridges that are safe, light and beautiful, and I explain them in",
                    "kokemus. Suunnittelen turvallisia, keveitä ja kauniita siltoja ja kerron niistä",
            "a free book", "ilmaisessa kirjassa",
            "for students", "opiskelijoille",
            "My team has won", "Tiimini on voittanut",
            "three national prizes", "kolme kansallista palkintoa",
            "and has never closed a road for more than a week", "eikä ole koskaan sulkenut tietä yli viikoksi");

    @Test
    void aTypedRequestChangesTheSummaryAndNothingElse() throws Exception {
        String before = cv.text();
        server.script(
                call("find_text", Map.of("search", "Summary")),
                call("get_markdown", Map.of("scope", "section", "section", "Summary")),
                computed(request -> {
                    String read = request.lastResult().get("markdown").asText();
                    String markdown = inFinnish(read).replace("## Summary", "## Yhteenveto");
                    return call("apply_markdown", Map.of("section", "Summary", "markdown", markdown));
                }),
                say("I translated the Summary section", " and its heading into Finnish."));

        user.openChat();
        screen.screenshot("emptyPanel");
        user.send(REQUEST);
        eventually().until(() -> server.requests().size() == 4);
        user.awaitIdle();
        screen.screenshot("sidebar");

        assertThat(user.awaitTranscript("heading into Finnish.")
                        .lines()
                        .map(it -> it.replaceAll("\\h+", " ").strip()))
                .startsWith(REQUEST + " Edit", "Searched for “Summary”: 2 matches", "Read Summary")
                .contains("Summary → Yhteenveto")
                .anyMatch(line -> line.matches("Changed \\d+ words in Summary \\(checked\\)"))
                .endsWith("I translated the Summary section and its heading into Finnish.", "Applied Revert");
        assertThat(user.typed()).isEmpty();
        assertThat(cv.text()).isEqualTo(inFinnish(before).replace("\nSummary\n", "\nYhteenveto\n"));
        cv.undoManager().undo();
        assertThat(cv.text()).isEqualTo(before);
    }

    @Test
    void theUserTypesWhileAReplyStreamsAndStopsIt() throws Exception {
        var pause = new Pause();
        server.script(text("Let me think").then(pause).then(say(" for ever.")), say("Still here."));
        user.openChat();
        screen.type("First line");
        screen.press("shift+Return");
        screen.type("second line");
        user.click("Send");
        pause.awaitReached();
        user.awaitTranscript("Let me think");
        assertThat(server.lastRequest().lastContent()).endsWith("First line\nsecond line");

        cv.select(cv.find("badly.").getEnd());
        user.turnTo(cv);
        screen.type(" And I type.");
        eventually().until(() -> cv.text().endsWith("badly. And I type."));

        user.click("Stop");
        user.awaitTranscript("Stopped.");
        pause.release();
        user.clickInput();
        user.send("Again");
        assertThat(user.awaitTranscript("Still here.")).doesNotContain("for ever");
    }

    @Test
    void aFailureIsShownAndTheMessageComesBack() {
        server.script(status(401, "{\"error\":{\"message\":\"Bad key\"}}"));
        user.openChat();
        user.send("Shorten it");

        assertThat(user.awaitTranscript("The document is unchanged.")).contains("key");
        eventually().until(user::typed, "Shorten it"::equals);
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void eachDocumentHasItsOwnConversation() throws Exception {
        var pause = new Pause();
        server.script(pause.then(TRUMPET_TO_TUBA), say("An answer about B."), say("Changed A."));
        user.openChat();
        user.send("A request about A");
        pause.awaitReached();

        OpenDocument other = user.turnTo(office.openSampleCv());
        user.openChat();
        user.send("A question about B");
        assertThat(user.awaitTranscript("An answer about B.")).doesNotContain("about A");
        assertThat(server.lastRequest().roles()).containsExactly("system", "user");

        pause.release();
        eventually().until(() -> cv.text().contains("tuba"));
        assertThat(other.text()).contains("trumpet").doesNotContain("tuba");
        user.turnTo(cv);
        assertThat(user.awaitTranscript("Changed A.")).doesNotContain("about B");
    }

    @Test
    void twoDocumentsHaveRepliesRunningAtOnce() throws Exception {
        var first = new Pause();
        var second = new Pause();
        server.script(
                text("For A").then(first).then(TRUMPET_TO_TUBA),
                text("For B")
                        .then(second)
                        .then(call("apply_markdown", Map.of("search", "trumpet", "markdown", "oboe"))));
        server.otherwise(say("Done."));
        String before = cv.text();
        user.openChat();
        user.send("About A");
        user.awaitTranscript("For A");
        OpenDocument other = user.turnTo(office.openSampleCv());
        user.openChat();
        user.send("About B");
        user.awaitTranscript("For B");

        first.release();
        second.release();

        assertThat(user.awaitTranscript("Done.")).contains("trumpet → oboe").doesNotContain("For A", "tuba");
        user.turnTo(cv);
        assertThat(user.awaitTranscript("Done.")).contains("trumpet → tuba").doesNotContain("For B", "oboe");
        assertThat(cv.text()).isEqualTo(before.replace("trumpet", "tuba"));
        assertThat(other.text()).isEqualTo(before.replace("trumpet", "oboe"));
    }

    @ParameterizedTest
    @CsvSource({"legendary, true", "play the, false"})
    void typingWhileTheModelThinksIsNeverOverwritten(String place, boolean lands) throws Exception {
        var pause = new Pause();
        server.script(
                call("get_markdown", Map.of("section", "Interests")),
                computed(request -> pause.then(call(
                        "apply_markdown",
                        Map.of(
                                "start", request.lastResult().get("start"),
                                "end", request.lastResult().get("end"),
                                "markdown",
                                        request.lastResult()
                                                .get("markdown")
                                                .asText()
                                                .replace("trumpet", "tuba"))))),
                say("Done."));
        String typed = cv.text().replace(place, place + " typed");
        user.openChat();
        user.send("Change it");
        pause.awaitReached();
        cv.select(cv.find(place).getEnd());
        user.turnTo(cv);
        screen.type(" typed");
        eventually().until(cv::text, typed::equals);

        pause.release();

        assertThat(user.awaitTranscript("Done.")).contains(lands ? "Changed 1 word" : "the text has changed");
        assertThat(cv.text()).isEqualTo(lands ? typed.replace("trumpet", "tuba") : typed);
    }

    @Test
    void theConversationAndTheDraftOutliveTheSidebar() {
        server.script(say("A long answer.\n\n".repeat(40), "The first answer."), say("The second answer."));
        user.openChat();
        user.send("One");
        user.awaitTranscript("The first answer.");
        user.awaitIdle();
        user.clickInput();
        screen.type("Two");
        eventually().until(user::typed, "Two"::equals);

        user.turnTo(cv);
        user.hideSidebar(cv);
        user.openChat();
        assertThat(user.typed()).isEqualTo("Two");
        screen.press("Return");

        assertThat(user.awaitTranscript("The second answer.")).contains("The first answer.");
        assertThat(server.lastRequest().roles()).containsExactly("system", "user", "assistant", "user");
    }

    @Test
    void theTranscriptFollowsALongReplyAndCanBeCopied() {
        server.script(say("A line.\n".repeat(600), "The end."));
        user.openChat();
        user.send("One");
        user.awaitTranscript("The document is unchanged.");
        assertThat(user.transcriptPosition()).isGreaterThan(0.9);

        user.clickTranscript();
        screen.press("ctrl+a", "ctrl+c", "Delete", "BackSpace", "Return", "ctrl+x", "ctrl+v", "z");
        user.clickInput();
        screen.press("ctrl+v");

        eventually().until(user::typed, pasted -> pasted.startsWith("One") && pasted.contains("The end."));
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void closingTheDocumentEndsItsReply() throws Exception {
        var pause = new Pause();
        server.script(pause.then(TRUMPET_TO_TUBA), say("The next document."));
        OpenDocument other = user.turnTo(office.openSampleCv());
        user.openChat();
        user.send("Change it");
        pause.awaitReached();

        other.close();
        pause.release();

        user.turnTo(cv);
        user.openChat();
        user.send("Hello");
        user.awaitTranscript("The next document.");
        assertThat(server.requests()).hasSize(2);
        assertThat(cv.text()).contains("trumpet");
    }

    @Test
    void aReadOnlyDocumentHasTheSidebarAndStaysAsItWas() {
        server.script(TRUMPET_TO_TUBA, say("Done!"));
        var file = office.scratchFile("locked.odt");
        cv.export(file, "writer8");
        OpenDocument locked = user.turnTo(office.open(file, Map.of("ReadOnly", true)));
        user.openChat();
        user.send("Change it");

        assertThat(user.awaitTranscript("The document is unchanged.")).contains("read-only");
        assertThat(locked.text()).isEqualTo(cv.text());
    }

    private static String inFinnish(String english) {
        return FINNISH.entrySet().stream()
                .reduce(english, (text, phrase) -> text.replace(phrase.getKey(), phrase.getValue()), (a, b) -> b);
    }
}

package org.deckle.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.drop;
import static org.deckle.testing.ScriptedServer.finish;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.status;
import static org.deckle.testing.ScriptedServer.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.text.ControlCharacter;
import com.sun.star.text.XTextCursor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.laws.Export;
import org.deckle.testing.Assistant;
import org.deckle.testing.Book;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Step;
import org.deckle.testing.SharedOffice;
import org.deckle.testing.Translator;
import org.deckle.testing.User;
import org.deckle.text.Excerpt;
import org.deckle.text.Tokens;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Jobs of many requests, through the macro service. */
@ExtendWith(SharedOffice.class)
class JobsIT {
    private static final Step REVOKED = status(401, "{\"error\":\"The key was revoked\"}");

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private Office office;

    @BeforeEach
    void start(Office shared) {
        office = shared;
        server.otherwise(Translator.step());
    }

    @Test
    void aBookIsSentInPartsThatFitTheWindowWithTheirNeighboursAsContext() throws Exception {
        OpenDocument book = Book.of(5).open(office);
        Export before = Export.of(book);
        String markdown = markdown(book);

        JsonNode result = translate(book, Map.of("context_window", 4096, "parallel", 1));

        assertThat(result.path("status").asText()).as("%s", result).isEqualTo("ok");
        assertThat(markdown(book)).isEqualTo(Translator.translate(markdown));
        assertThat(server.requests())
                .hasSizeGreaterThan(5)
                .allMatch(request -> Tokens.in(request.body().toString()) < 2048);
        String first = server.requests().get(0).lastContent();
        assertThat(system(1)).contains(first.substring(first.length() - 40) + "</before>", "<after>");
        book.undoManager().undo();
        Export.of(book).assertSameAs(before);
    }

    @Test
    void asManyRequestsAsAreSetAreUnderWayAtOnce() {
        var together = new CountDownLatch(3);
        var open = new AtomicInteger();
        var most = new AtomicInteger();
        Step meet = (request, exchange) -> {
            most.accumulateAndGet(open.incrementAndGet(), Math::max);
            together.countDown();
            together.await(20, TimeUnit.SECONDS);
            open.decrementAndGet();
        };
        server.otherwise(meet.then(Translator.step()));

        assertThat(translate(Book.of(5).open(office), Map.of("parallel", 3))
                        .path("status")
                        .asText())
                .isEqualTo("ok");
        assertThat(most).hasValue(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60})
    void withFaultyAnswersEachParagraphIsTranslatedOrUntouchedAndListed(int percent) {
        OpenDocument book = Book.of(percent == 20 ? 30 : 6).open(office);
        List<String> before = paragraphs(book);
        var random = new Random(7);
        var faults = new AtomicInteger();
        server.otherwise(computed(request -> {
            String good = Translator.translate(request.lastContent());
            return random.nextInt(100) < percent ? faulty(good, faults.getAndIncrement(), random) : say(good);
        }));

        JsonNode result = translate(book, Map.of("context_window", 2500, "parallel", 1));

        List<String> after = paragraphs(book);
        List<String> listed = result.path("left").findValuesAsText("text");
        List<String> untouched = before.stream().filter(after::contains).toList();
        assertThat(faults).hasValueGreaterThan(14);
        assertThat(after).hasSameSizeAs(before);
        for (int i = 0; i < before.size(); i++) {
            assertThat(after.get(i)).isIn(before.get(i), Translator.translate(before.get(i)));
        }
        assertThat(untouched.stream().map(text -> Excerpt.opening(text, 60)))
                .containsExactlyInAnyOrderElementsOf(listed);
        assertThat(result.path("status").asText()).isEqualTo(listed.isEmpty() ? "ok" : "error");
        assertThat(result.path("counts").path("left").asInt()).isEqualTo(listed.size());
        if (percent == 60) {
            assertThat(listed).isNotEmpty();
        }
    }

    @Test
    void aFaultIsNamedOnceAndThenThePartIsHalved() {
        OpenDocument document = FlatOdt.of(
                        "<text:p>Sound words.</text:p><text:p>Poison <text:page-number>1</text:page-number>.</text:p>")
                .open(office);
        server.otherwise(computed(
                request -> say(Translator.translate(request.lastContent()).replaceAll("<o\\d[^>]*>", "one"))));

        JsonNode result = translate(document, Map.of());

        assertThat(server.requests().stream()
                        .map(request ->
                                request.lastContent().replaceAll(" .*", "").replace("\n", "")))
                .containsExactly("SoundPoison", "SoundPoison", "Sound", "Poison", "Poison");
        assertThat(system(0)).doesNotContain("refused");
        assertThat(system(1)).contains("refused", "just these tags and links: <o1/>");
        assertThat(document.text()).isEqualTo("Soundø wordsø.\nPoison 1.");
        assertThat(result.path("code").asText()).isEqualTo("wrong_tags");
        assertThat(result.path("counts").toString()).contains("\"total\":2,\"done\":1", "\"left\":1");
        assertThat(result.path("left").path(0).path("start").asInt()).isEqualTo(15);
    }

    @Test
    void aParagraphThatTheUserChangesMeanwhileIsSkippedAndListed() {
        OpenDocument document = FlatOdt.of(
                        "<text:p>First one.</text:p><text:p>Second one.</text:p><text:p>Third one.</text:p>")
                .open(office);
        server.script(computed(request -> {
            document.find("Second").setString("Mine");
            document.model()
                    .getText()
                    .insertControlCharacter(
                            document.find("First one.").getEnd(), ControlCharacter.PARAGRAPH_BREAK, false);
            return Translator.step();
        }));

        JsonNode result = translate(document, Map.of());

        assertThat(document.text()).isEqualTo("Firstø oneø.\n\nMine one.\nThirdø oneø.");
        assertThat(result.path("status").asText()).isEqualTo("error");
        assertThat(result.path("left").findValuesAsText("code")).containsExactly("changed_meanwhile");
    }

    /** A cursor does not follow words that are undone and written again. */
    @Test
    void aRefusedLastParagraphMakesNoEarlierOneAgain() {
        OpenDocument document = FlatOdt.of("""
   <text:tracked-changes><text:changed-region text:id="c"><text:insertion><office:change-info><dc:creator>Other</dc:creator>\
   <dc:date>2020-01-01T00:00:00</dc:date></office:change-info></text:insertion></text:changed-region></text:tracked-changes>\
   <text:p>Opening.</text:p>%s<text:p><text:change-start text:change-id="c"/>Closing<text:change-end text:change-id="c"/> words.</text:p>""".formatted(
                                "<text:p>The mill stands by the river and makes paper from rags.</text:p>".repeat(60)))
                .open(office);
        var first = new AtomicReference<XTextCursor>();
        server.otherwise(computed(request -> {
            if (request.lastContent().contains("Closing") && first.get() == null) {
                User.eventually().until(() -> document.text().contains("Openingø"));
                first.set(document.model().getText().createTextCursorByRange(document.find("Openingø")));
            }
            return Translator.step();
        }));

        JsonNode result = translate(
                document, Map.of("context_window", 4096, "parallel", 1, "track_changes", true, "author", "Other"));

        assertThat(result.path("left").findValuesAsText("code"))
                .as("%s", result)
                .containsExactly("unsupported");
        assertThat(first.get().getString()).isEqualTo("Openingø");
    }

    @Test
    void aFailedJobResumesInTheOpenDocumentWithoutAskingAgain() {
        OpenDocument whole = Book.of(6).open(office);
        translate(whole, Map.of());
        int requests = server.requests().size();
        OpenDocument book = Book.of(6).open(office);
        server.script(Translator.step(), Translator.step(), REVOKED);
        JsonNode failed = translate(book, Map.of());
        book.model()
                .getText()
                .insertControlCharacter(book.model().getText().getStart(), ControlCharacter.PARAGRAPH_BREAK, false);

        JsonNode resumed = translate(book, Map.of());

        assertThat(failed.path("code").asText()).isEqualTo("unauthorized");
        assertThat(resumed.path("status").asText()).isEqualTo("ok");
        assertThat(resumed.path("counts").path("resumed"))
                .isEqualTo(failed.path("counts").path("done"));
        assertThat(server.requests()).hasSize(2 * requests + 1);
        assertThat(markdown(book)).isEqualTo(markdown(whole));
    }

    @Test
    void aFinishedJobIsForgottenAndAnotherModelIsAskedAnew() throws Exception {
        OpenDocument book = Book.of(3).open(office);
        server.script(Translator.step(), REVOKED);
        translate(book, Map.of());
        book.undoManager().undo();

        assertThat(translate(book, Map.of("model", "other"))
                        .path("counts")
                        .path("resumed")
                        .asInt())
                .isZero();
        book.undoManager().undo();
        assertThat(translate(book, Map.of("model", "other"))
                        .path("counts")
                        .path("resumed")
                        .asInt())
                .isZero();
    }

    @Test
    void aServerThatAlwaysFailsEndsTheJobSoon() {
        OpenDocument book = Book.of(20).open(office);
        server.otherwise(status(400, "{\"error\":\"No\"}"));

        assertThat(translate(book, Map.of()).path("code").asText()).isEqualTo("bad_request");
        assertThat(server.requests()).hasSize(12);
        assertThat(book.isModified()).isFalse();
    }

    @Test
    void eachRequestCarriesItsOwnTermsAndTheReportListsThoseNotFollowed() throws IOException {
        OpenDocument document =
                FlatOdt.of("<text:p>The tenants pay the rent.</text:p>").open(office);
        Path glossary = Files.writeString(
                office.scratchFile("terms.csv"),
                "\uFEFFEnglish;German\r\ntenant;Mieter\r\nrent;Mietzins\r\nlandlord;Vermieter\r\n");
        server.script(say("Die Mieter zahlen die Miete."));

        JsonNode result = assistant(document, Map.of())
                .call("translate", Map.of("language", "German", "glossary", glossary.toString()));

        assertThat(system(0)).contains("tenant → Mieter", "rent → Mietzins").doesNotContain("landlord");
        assertThat(result.path("status").asText()).isEqualTo("ok");
        assertThat(result.path("terms_not_followed").findValuesAsText("term")).containsExactly("rent");
    }

    @Test
    void theChatStartsAJobWithOneCall() throws Exception {
        OpenDocument book = Book.of(3).open(office);
        String before = markdown(book);
        server.otherwise(computed(request -> !request.body().has("tools")
                ? Translator.step()
                : request.roles().contains("tool")
                        ? say(request.lastResult().path("status").asText())
                        : call("start_job", Map.of("language", "German"))));

        JsonNode asked = assistant(book, Map.of()).call("chat", Map.of("message", "Translate it", "mode", "ask"));
        assertThat(asked.path("reply").asText()).isEqualTo("error");
        assertThat(server.requests())
                .hasSize(2)
                .noneMatch(request -> request.body().path("tools").toString().contains("\"language\""));

        JsonNode reply = assistant(book, Map.of()).call("chat", Map.of("message", "Translate everything to German"));
        assertThat(reply.toString()).contains("\"reply\":\"ok\",\"rounds\":2,\"edits\":1");
        assertThat(markdown(book)).isEqualTo(Translator.translate(before));
        book.undoManager().undo();
        assertThat(markdown(book)).isEqualTo(before);
    }

    private static Step faulty(String good, int count, Random random) {
        int cut = 1 + random.nextInt(good.length() / 2);
        return switch (count % 9) {
            case 0 -> status(400, "{\"error\":\"Something\"}");
            case 1 -> text(good.substring(0, cut)).then(drop());
            case 2 -> text(good.substring(0, cut)).then(finish("length"));
            case 3 -> say(good.substring(0, cut));
            case 4 -> say("Here is the translation: " + good);
            case 5 -> say("I'm sorry, but I can't help with that request.");
            case 6 -> say(good + "\n\nLet me know if you need more.");
            case 7 -> say(good.replace("ø", "\uFFFD"));
            default -> say("<s9>" + good + "</s9> " + good.repeat(3));
        };
    }

    /** From Writer's export, notes included. */
    private static List<String> paragraphs(OpenDocument document) {
        String body = document.flatOdt().replaceFirst("(?s).*<office:body>", "");
        Pattern note = Pattern.compile("(?s)<text:note .*?</text:note>");
        String flat = note.matcher(body).replaceAll("")
                + note.matcher(body).results().map(MatchResult::group).collect(Collectors.joining());
        return Pattern.compile("(?s)<text:([ph]) [^>]*(?<!/)>(.*?)</text:\\1>")
                .matcher(flat)
                .results()
                .map(it -> it.group(2).replaceAll("<[^>]*>", ""))
                .toList();
    }

    private String system(int request) {
        return server.requests().get(request).messages().get(0).path("content").asText();
    }

    private static String markdown(OpenDocument document) {
        return document.assistant()
                .with(Map.of("result_budget", 0))
                .call("get_markdown", "{}")
                .path("markdown")
                .asText();
    }

    private JsonNode translate(OpenDocument document, Map<String, ?> settings) {
        return assistant(document, settings).call("translate", Map.of("language", "Danish", "scope", "full"));
    }

    private Assistant assistant(OpenDocument document, Map<String, ?> settings) {
        Map<String, Object> all =
                new HashMap<>(Map.of("url", server.url(), "model", "scripted", "track_changes", false));
        all.putAll(settings);
        return document.assistant().with(all);
    }
}

package org.deckle.assistant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.status;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.deckle.commands.AnswerStore;
import org.deckle.commands.Command;
import org.deckle.commands.Job;
import org.deckle.commands.ModelProfile;
import org.deckle.commands.Report;
import org.deckle.commands.Scope;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ChatModel;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.Usage;
import org.deckle.testing.Book;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Step;
import org.deckle.testing.SharedOffice;
import org.deckle.testing.Translator;
import org.deckle.tools.Toolbox;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolResult;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.session.DocumentThread;
import org.deckle.writer.WriterDocument;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A model's call for a job meets the guards that its other writes meet. */
@ExtendWith(SharedOffice.class)
class StartJobIT {
    private static final String TEXT = "The tenant shall always pay the very full rent on time.";
    private static final Step SHORTEN = call("start_job", Map.of("instruction", "shorten"));

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private final Queue<Step> chat = new ConcurrentLinkedQueue<>();
    private final List<JsonNode> results = new CopyOnWriteArrayList<>();
    private volatile Step job = computed(request -> say(request.lastContent().replaceFirst("always |very |full ", "")));
    private Office office;
    private OpenDocument document;

    @BeforeEach
    void open(Office shared) {
        office = shared;
        document = FlatOdt.of("<text:p>" + TEXT + "</text:p>").open(office);
        server.otherwise(computed(request -> {
            if (!request.body().has("tools")) {
                return job;
            }
            if (request.roles().get(request.roles().size() - 1).equals("tool")) {
                results.add(request.lastResult());
            }
            return chat.isEmpty() ? say("Done.") : chat.remove();
        }));
    }

    @Test
    void aRepeatedCallShortensOnce() {
        JsonNode reply = chat("", SHORTEN, SHORTEN);

        assertThat(document.text()).isEqualTo(TEXT.replace("always ", ""));
        assertThat(results).extracting(it -> it.path("status").asText()).containsExactly("ok", "unchanged");
        assertThat(results.get(1).path("notes").toString()).contains("not done a second time");
        assertThat(reply.path("edits").asInt()).isOne();
    }

    @Test
    void afterAReadTheSameCallIsMeant() {
        chat("", SHORTEN, call("get_markdown", Map.of()), SHORTEN);

        assertThat(document.text()).isEqualTo(TEXT.replace("always ", "").replace("very ", ""));
    }

    @Test
    void aRepeatedCallDoesTheRestOfAJobThatWasPartlyDone() {
        document = Book.of(3).open(office);
        var requests = new AtomicInteger();
        job = computed(request -> requests.incrementAndGet() == 2 ? status(401, "{}") : Translator.step());
        Step translate = call("start_job", Map.of("language", "Danish"));

        chat("", translate, translate);

        assertThat(results).extracting(it -> it.path("status").asText()).containsExactly("error", "ok");
        assertThat(results.get(0).at("/counts/changed").asInt()).isPositive();
        assertThat(document.text()).contains("ø").doesNotContain("øø");
    }

    @Test
    void askModeRefusesItAsItDoesAnyWrite() {
        chat("ask", SHORTEN, call("apply_markdown", Map.of("search", "rent", "markdown", "fee")));

        assertThat(results.get(0).path("code").asText()).isEqualTo("read_only");
        assertThat(results.get(0)).isEqualTo(results.get(1));
        assertThat(document.text()).isEqualTo(TEXT);
    }

    @Test
    void aCallThatNamesAPassageDoesNotRewriteEverything() {
        chat("", call("start_job", Map.of("instruction", "shorten", "start", 40, "end", 50)));

        assertThat(results.get(0).path("code").asText()).isEqualTo("bad_arguments");
        assertThat(document.text()).isEqualTo(TEXT);
    }

    @Test
    void aFaultIsAnsweredWithinTheBudget() {
        ToolResult result = tools().job("{\"instruction\": \"shorten\"}", order -> {
            throw new IllegalStateException("long ".repeat(1000));
        });

        assertThat(result.code()).isEqualTo("internal_error");
        assertThat(result.json()).hasSizeLessThanOrEqualTo(500);
    }

    @Test
    void aFaultHalfWayIsReportedWithWhatWasWritten() {
        document = Book.of(2).open(office);
        var requests = new AtomicInteger();
        ChatModel model = (prompt, progress, cancellation) -> {
            if (requests.incrementAndGet() > 1) {
                throw new IllegalStateException();
            }
            String passage =
                    ((Message.User) prompt.messages().get(prompt.messages().size() - 1)).text();
            return new Answer(
                    new Message.Assistant(Translator.translate(passage)),
                    Answer.Finish.COMPLETE,
                    false,
                    new Usage(0, 0));
        };
        Toolbox tools = tools();
        tools.beginTurn();

        Report report = Job.run(
                tools,
                new Command.Translate("Danish"),
                Scope.FULL,
                new Job.Setup(model, "", 2500, 1, AnswerStore.inMemory(), ModelProfile.GENERAL, false),
                Job.Watcher.NONE,
                new Cancellation());

        assertThat(report.json().path("code").asText()).isEqualTo("internal_error");
        assertThat(report.counts().changed()).isPositive();
        assertThat(report.left()).isNotEmpty();
        assertThat(document.text()).contains("ø");
    }

    private Toolbox tools() {
        return new Toolbox(
                WriterDocument.of(office.context(), document.model()),
                DocumentThread.CALLER,
                () -> new ToolSettings(500, Mode.EDIT, "Deckle"));
    }

    private JsonNode chat(String mode, Step... calls) {
        chat.addAll(List.of(calls));
        return document.assistant()
                .with(Map.of("url", server.url(), "model", "scripted", "track_changes", false, "parallel", 1))
                .call("chat", Map.of("message", "Go on", "mode", mode));
    }
}

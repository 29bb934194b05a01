package org.deckle.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.User.eventually;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.deckle.chat.transcript.Entry;
import org.deckle.commands.AnswerStore;
import org.deckle.commands.Job;
import org.deckle.commands.sources.Attachments;
import org.deckle.office.SourceOpener;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Connector;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.testing.Local;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Step;
import org.deckle.testing.SharedOffice;
import org.deckle.tools.Toolbox;
import org.deckle.tools.session.DocumentThread;
import org.deckle.writer.WriterDocument;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A chat on a real document, without the panel. */
@ExtendWith(SharedOffice.class)
abstract class ChatOnDocument {
    static final DocumentLocation HOME = new DocumentLocation("file:///cv.odt", false);
    static final Step EDIT = call("apply_markdown", Map.of("search", "trumpet", "markdown", "tuba"));

    final ScriptedServer server = new ScriptedServer();
    final Map<Setting, String> settings = new EnumMap<>(Map.of(
            Setting.PROTOCOL, "openai",
            Setting.URL, server.url(),
            Setting.TRACK_CHANGES, "true",
            Setting.AUTHOR, "Deckle",
            Setting.CONTEXT_WINDOW, "16384",
            Setting.MAX_ROUNDS, "12",
            Setting.KEEP_CONVERSATIONS, "true"));

    @TempDir
    Path profile;

    Office office;
    OpenDocument cv;
    DocumentChat chat;

    @BeforeEach
    void open(Office shared) {
        office = shared;
        cv = office.openSampleCv();
        chat = chatAt(HOME);
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    DocumentChat chatAt(DocumentLocation home) {
        return new DocumentChat(
                (tools, earlier) -> new Toolbox(
                        WriterDocument.of(office.context(), cv.model()), DocumentThread.CALLER, tools, earlier),
                new Jobs() {
                    @Override
                    public AnswerStore store(Settings now) {
                        return AnswerStore.inMemory();
                    }

                    @Override
                    public boolean confirm(Job.Size size) {
                        return true;
                    }

                    @Override
                    public Attachments.Opener sources() {
                        return new SourceOpener(office.context(), cv.model(), unused -> DocumentThread.CALLER);
                    }
                },
                new Connector(Local.HOST),
                new DocumentChat.SettingsSource() {
                    @Override
                    public Settings current() throws BadSetting {
                        return Settings.of(settings);
                    }

                    @Override
                    public String text(Setting setting) {
                        return settings.getOrDefault(setting, "");
                    }
                },
                new ChatStore(profile),
                home);
    }

    String ask(String message) {
        assertThat(chat.send(message)).isTrue();
        return finished();
    }

    String finished() {
        eventually().until(() -> !chat.isBusy());
        return transcript();
    }

    String transcript() {
        return chat.entries().stream()
                .map(entry -> (entry.kind() == Entry.Kind.SAMPLE ? entry.was() + ">" : "") + entry.text())
                .collect(Collectors.joining("/"));
    }
}

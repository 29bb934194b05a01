package org.deckle.settings;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.deckle.agent.AgentLoop;
import org.deckle.agent.Reply;
import org.deckle.commands.AnswerStore;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Proxies;
import org.deckle.testing.Local;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Step;
import org.deckle.testing.ScriptedTools;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Timeout;

/** A conversation with a scripted server, which is also the proxy and so plays every other computer. */
@Timeout(120)
abstract class Served implements Connector.Host {
    @AutoClose
    final ScriptedServer server = new ScriptedServer();

    final ScriptedTools tools = new ScriptedTools();
    final AgentLoop conversation = new AgentLoop(tools);
    final Connector connector = new Connector(this);
    final List<String> asked = new ArrayList<>();
    final List<String> notices = new ArrayList<>();
    final List<String> refusedHosts = new ArrayList<>();
    Optional<String> forwardedTo = Optional.empty();

    @Override
    public Proxies proxies() {
        return new Proxies("127.0.0.1:" + server.port(), "127.0.0.1:" + server.port(), "");
    }

    @Override
    public String storedKey(Connection connection) {
        return "";
    }

    @Override
    public boolean approves(String host) {
        asked.add(host);
        return !refusedHosts.contains(host);
    }

    @Override
    public void forwards(Connection connection, Optional<String> host) {
        forwardedTo = host;
    }

    /** The address is the server's own, unless the settings give another. */
    Settings settings(Object... pairs) {
        return Local.settings("url", server.url()).overriddenBy(Local.settings(pairs));
    }

    ConnectedModel connect(Object... pairs) {
        return connector.connect(settings(pairs), "", notice -> notices.add(notice.inEnglish()), new Cancellation());
    }

    Reply chat(Object... pairs) {
        return chat(connect(pairs));
    }

    Reply chat(ConnectedModel link) {
        return conversation.send("Do it", link.model(), link.forChat(), event -> {}, new Cancellation());
    }

    void command(Object... pairs) throws ModelException {
        connect(pairs)
                .forJobs(AnswerStore.inMemory())
                .model()
                .answer(new Prompt("", List.of(new Message.User("Text")), List.of()), delta -> {}, new Cancellation());
    }

    JsonNode sent() {
        return server.lastRequest().body();
    }

    /** "Hi" in one piece, in a form that all four protocols read. */
    static Step hi() {
        return hi("");
    }

    static Step hi(String moreFields) {
        return ScriptedServer.status(200, json("{" + moreFields + """
                'choices':[{'message':{'content':'Hi'},'finish_reason':'stop'}],'message':{'content':'Hi'},'done':true,
                'content':[{'type':'text','text':'Hi'}],'stop_reason':'end_turn',
                'output':[{'type':'message','content':[{'type':'output_text','text':'Hi'}]}]}"""));
    }

    /** From JSON with single quotes, and ` for a quote in a string. */
    static String json(String shorthand) {
        return shorthand.replace('\'', '"').replace("`", "\\\"");
    }
}

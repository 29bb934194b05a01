package org.deckle.testing;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.deckle.llm.Lessons;
import org.deckle.llm.ServedModel;
import org.deckle.llm.api.ChatModel;
import org.deckle.llm.api.ModelCapabilities;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Network;
import org.deckle.llm.http.Protocol;
import org.deckle.llm.http.Proxies;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Connector;
import org.deckle.settings.Settings;

/** Models on loopback, for tests that have no office. */
public final class Local {

    /** No proxy, no stored key, and no other computer. */
    public static final Connector.Host HOST = new Connector.Host() {
        @Override
        public Proxies proxies() {
            return Proxies.NONE;
        }

        @Override
        public String storedKey(Connection connection) {
            return "";
        }

        @Override
        public boolean approves(String host) {
            return false;
        }
    };

    private Local() {}

    /** With no retries, and no questions to the server first. */
    public static ChatModel model(String url, String name, String key) {
        return ServedModel.at(
                new Connection(Protocol.OPENAI, url, name, key),
                Network.THIS_COMPUTER,
                ModelCapabilities.UNKNOWN,
                new Lessons());
    }

    /** From names and values in turn. */
    public static Settings settings(Object... pairs) {
        ObjectNode json =
                JsonNodeFactory.instance.objectNode().put("model", "m").put("max_rounds", 12);
        for (int i = 0; i < pairs.length; i += 2) {
            json.put(pairs[i].toString(), pairs[i + 1].toString());
        }
        try {
            return Settings.from(json);
        } catch (BadSetting e) {
            throw new IllegalArgumentException(e);
        }
    }

    static int freePort() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

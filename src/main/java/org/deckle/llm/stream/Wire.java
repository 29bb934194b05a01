package org.deckle.llm.stream;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.function.Consumer;
import okhttp3.HttpUrl;
import org.deckle.llm.api.Delta;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelCapabilities;
import org.deckle.llm.api.Prompt;
import org.deckle.llm.api.Vendor;
import org.deckle.llm.http.Failures;

/** What one protocol sends, and how its answers are read. */
public interface Wire {
    ObjectNode body(Exchange exchange);

    ResponseReader reading(Exchange exchange, Failures failures, Consumer<Delta> progress);

    /**
     * One request.
     *
     * @param origin the server and the model, which alone get back the reasoning that they sent
     */
    record Exchange(Prompt prompt, HttpUrl url, String model, String origin, ModelCapabilities facts) {
        Vendor vendor() {
            return facts.vendor() == Vendor.UNKNOWN ? Vendor.at(url) : facts.vendor();
        }

        /** What this server wants back of a message. */
        public Optional<Message.Echo> echo(Message.Assistant message) {
            return Optional.ofNullable(message.echo())
                    .filter(echo -> echo.origin().equals(origin));
        }
    }
}

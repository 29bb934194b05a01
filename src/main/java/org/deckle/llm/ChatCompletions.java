package org.deckle.llm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.Request;
import okhttp3.RequestBody;

/** OpenAI's Chat Completions protocol, which nearly every server speaks. */
final class ChatCompletions implements ChatModel {
    private static final MediaType JSON = MediaType.get("application/json");

    private final Connection connection;

    ChatCompletions(Connection connection) {
        this.connection = connection;
    }

    @Override
    public Answer answer(Prompt prompt, Consumer<Delta> progress, Cancellation cancellation) throws ModelException {
        HttpUrl url = Address.chatEndpoint(connection.url());
        String model = Address.unpadded(connection.model());
        String key = key();
        String origin = Address.shown(url) + " " + model;
        byte[] json = ChatRequest.body(prompt, model, origin).toString().getBytes(UTF_8);
        Request.Builder request = new Request.Builder().url(url).post(RequestBody.create(json, JSON));
        if (!key.isEmpty()) {
            request.header("Authorization", "Bearer " + key);
        }
        Failures failures = new Failures(url, key);
        ChatStream stream = new ChatStream(prompt, origin, failures, progress);
        return Http.stream(request.build(), failures, cancellation, stream::read);
    }

    private String key() throws ModelException {
        String key = Address.unpadded(connection.apiKey()).replaceFirst("(?i)^Bearer\\s+", "");
        if (!key.matches("[ -~]*")) {
            throw new ModelException(
                    "unauthorized",
                    "The API key holds a line break or a character that no key has. Paste it again under Tools >"
                            + " Deckle > Settings.");
        }
        return key;
    }
}

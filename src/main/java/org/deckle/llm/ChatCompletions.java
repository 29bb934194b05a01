package org.deckle.llm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.Consumer;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.Request;
import okhttp3.RequestBody;
import org.deckle.text.Phrase;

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
        Request.Builder request = request(url, key).post(RequestBody.create(json, JSON));
        Failures failures = new Failures(url, key);
        ChatStream stream = new ChatStream(prompt, origin, failures, progress);
        return Http.stream(request.build(), failures, cancellation, stream::read);
    }

    @Override
    public List<String> alternatives(Cancellation cancellation) throws ModelException {
        HttpUrl url = Address.modelsEndpoint(connection.url());
        return Models.list(request(url, key()).build(), new Failures(url, key()), cancellation);
    }

    private static Request.Builder request(HttpUrl url, String key) {
        Request.Builder request = new Request.Builder().url(url);
        return key.isEmpty() ? request : request.header("Authorization", "Bearer " + key);
    }

    private String key() throws ModelException {
        String key = Address.unpadded(connection.apiKey()).replaceFirst("(?i)^Bearer\\s+", "");
        if (!key.matches("[ -~]*")) {
            throw new ModelException("unauthorized", Phrase.of("failure.bad_key"));
        }
        return key;
    }
}

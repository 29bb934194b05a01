package org.deckle.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ToolCall;
import org.junit.jupiter.api.Test;

class HistoryTrimmerTest {
    private static final String LONG = "word ".repeat(600);

    @Test
    void theOldestResultGoesFirstAndWhatFitsIsLeftAlone() {
        List<Message> history = new ArrayList<>();
        history.add(new Message.User("Read"));
        IntStream.range(0, 6).forEach(i -> round(history, "c" + i, "{}", LONG));
        int all = tokens(history);

        assertThat(HistoryTrimmer.within(history, all)).contains(history);
        List<Message> fitted = HistoryTrimmer.within(history, all - 1).orElseThrow();
        assertThat(fitted.get(2).toString()).contains("characters omitted");
        assertThat(fitted.subList(5, 13)).isEqualTo(history.subList(5, 13));
    }

    @Test
    void anyHistoryEndsUpWithinTheRoomWithItsCallsAnsweredOrIsRefused() {
        var random = new Random(6);
        int fitting = 0;
        for (int trial = 0; trial < 200; trial++) {
            List<Message> history = new ArrayList<>();
            String request = "";
            for (int turns = 1 + random.nextInt(8); turns > 0; turns--) {
                request = "Request " + turns;
                history.add(new Message.User(HistoryTrimmer.withState(LONG.substring(random.nextInt(3000)), request)));
                for (int rounds = random.nextInt(4); rounds > 0; rounds--) {
                    round(
                            history,
                            turns + "-" + rounds,
                            "{\"markdown\":\"" + LONG.substring(random.nextInt(3000)) + "\"}",
                            LONG.substring(random.nextInt(3000)));
                }
                if (turns > 1) {
                    history.add(new Message.Assistant("Done."));
                }
            }
            int room = 200 + random.nextInt(4000);
            Optional<List<Message>> fitted = HistoryTrimmer.within(history, room);
            assertThat(fitted.isPresent() || room < 1800).isTrue();
            if (fitted.isPresent()) {
                fitting++;
                List<Message> kept = fitted.get();
                assertThat(tokens(kept)).isLessThanOrEqualTo(room);
                assertThat(kept.get(0)).isInstanceOf(Message.User.class);
                assertThat(kept.toString()).contains(request);
                assertThat(kept.stream()
                                .filter(Message.ToolOutput.class::isInstance)
                                .map(it -> ((Message.ToolOutput) it).call().id()))
                        .containsExactlyElementsOf(kept.stream()
                                .filter(Message.Assistant.class::isInstance)
                                .flatMap(it -> ((Message.Assistant) it).calls().stream())
                                .map(ToolCall::id)
                                .toList());
            }
        }
        assertThat(fitting).isBetween(100, 199);
    }

    private static void round(List<Message> history, String id, String arguments, String result) {
        var call = new ToolCall(id, "tool", arguments);
        history.add(new Message.Assistant("", List.of(call), null));
        history.add(new Message.ToolOutput(call, "{\"markdown\":\"" + result + "\"}"));
    }

    private static int tokens(List<Message> messages) {
        return messages.stream().mapToInt(Message::tokens).sum();
    }
}

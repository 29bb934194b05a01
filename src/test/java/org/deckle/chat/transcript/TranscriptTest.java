package org.deckle.chat.transcript;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.deckle.chat.transcript.Entry.Kind;
import org.junit.jupiter.api.Test;

class TranscriptTest {
    private final Transcript transcript = new Transcript();

    @Test
    void piecesJoinIntoOneReplyWithoutBlankEnds() {
        List.of("\n\n", "One ", " ", "two.", "\n").forEach(transcript::stream);
        transcript.add(new Entry(Kind.ACTIVITY, "Read."));
        List.of("Three.", "\n").forEach(transcript::stream);

        assertThat(transcript.entries())
                .containsExactly(
                        new Entry(Kind.REPLY, "One  two."),
                        new Entry(Kind.ACTIVITY, "Read."),
                        new Entry(Kind.REPLY, "Three."));
    }

    @Test
    void onlyAStreamingReplyIsWithdrawn() {
        transcript.add(new Entry(Kind.REQUEST, "Hello"));
        transcript.stream("hmm ");
        transcript.withdraw();
        transcript.withdraw();
        transcript.stream("Hi");

        assertThat(transcript.entries()).containsExactly(new Entry(Kind.REQUEST, "Hello"), new Entry(Kind.REPLY, "Hi"));
    }
}

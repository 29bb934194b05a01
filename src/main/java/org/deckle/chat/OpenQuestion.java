package org.deckle.chat;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.deckle.chat.transcript.FindingText;
import org.deckle.chat.transcript.Transcript;
import org.deckle.llm.api.Cancellation;
import org.deckle.tools.call.Consent;
import org.jspecify.annotations.Nullable;

/** What a reply is waiting for the user to agree to. */
final class OpenQuestion {
    private record Asked(Consent.Proposal proposal, CompletableFuture<Boolean> answer) {}

    private final Transcript transcript;
    private final Runnable changed;
    private volatile @Nullable Asked asked;

    OpenQuestion(Transcript transcript, Runnable changed) {
        this.transcript = transcript;
        this.changed = changed;
    }

    Optional<Consent.Proposal> proposal() {
        return Optional.ofNullable(asked).map(Asked::proposal);
    }

    /** Waits for the user's answer, or for Stop. */
    boolean ask(Consent.Proposal proposal, Cancellation stop) {
        var now = new Asked(proposal, new CompletableFuture<>());
        transcript.addAll(FindingText.of(proposal));
        asked = now;
        changed.run();
        try (Cancellation.Registration unused = stop.onCancel(() -> now.answer.complete(false))) {
            return now.answer.join();
        } finally {
            asked = null;
            changed.run();
        }
    }

    void answer(boolean agreed) {
        Optional.ofNullable(asked).ifPresent(it -> it.answer.complete(agreed));
    }
}

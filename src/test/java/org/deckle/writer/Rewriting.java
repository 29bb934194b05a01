package org.deckle.writer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.writer.EditCase.ok;

import java.util.Map;
import org.deckle.testing.Assistant;

/** Edits a document as a model does that reads all of it and sends all of it back. */
final class Rewriting {
    private Rewriting() {}

    static String markdown(Assistant assistant) {
        return ok(assistant, "get_markdown {}").path("markdown").asText();
    }

    static void rewrite(Assistant assistant, String pattern, String replacement) {
        String was = markdown(assistant);
        String now = was.replaceFirst(pattern, replacement);
        assertThat(now).isNotEqualTo(was);
        assertThat(assistant
                        .call("apply_markdown", Map.of("target", "full", "markdown", now))
                        .path("status")
                        .asText())
                .isEqualTo("ok");
    }
}

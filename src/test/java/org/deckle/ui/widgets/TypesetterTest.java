package org.deckle.ui.widgets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Entry.Kind;
import org.deckle.ui.sidebar.Typesetter;
import org.junit.jupiter.api.Test;

class TypesetterTest {
    @Test
    void markdownBecomesFormatting() {
        assertThat(set(Kind.REPLY, "# Top\n\nA **b** *c* `d` ~~e~~\n\n3. one\n   - two\n\n```\nx\ny\n```"))
                .isEqualTo(
                        "[BOLD LARGE \nTop]\nA [BOLD b] [ITALIC c] [CODE d] [STRUCK e]\n3.\tone\n•\ttwo[CODE \nx][CODE \ny]");
    }

    @Test
    void linksShowWhereTheyLeadAndTheDocumentsTagsDoNotShow() {
        assertThat(set(Kind.REPLY, "[Acme](https://a.org), <s1>red</s1> in <o2 text=\"Table 3\"/>, <div> & ![x](y)"))
                .isEqualTo("[UNDERLINED \nAcme][SMALL \u200A] (https://a.org), red in Table 3, <div> & x");
    }

    @Test
    void whatTheUserTypedIsNotMarkdown() {
        assertThat(set(Kind.REQUEST, "a *b*\r\n# c\u0001"))
                .isEqualTo("[BOLD \na *b*][BOLD \n# c ][SMALL \u2003][UNDERLINED SMALL Edit][SMALL \u200A]");
    }

    @Test
    void aVeryLongParagraphIsSplitBetweenCharacters() {
        String text = "x" + "🙂".repeat(10_000);

        List<Run> runs = Typesetter.of(new Entry(Kind.REPLY, text));

        assertThat(runs).hasSize(3).allMatch(run -> UTF_8.newEncoder().canEncode(run.text()));
        assertThat(set(Kind.REPLY, text).replace("\n", "")).isEqualTo(text);
    }

    private static String set(Kind kind, String text) {
        return Typesetter.of(new Entry(kind, text)).stream()
                .map(run -> run.style().marks().isEmpty()
                        ? run.text()
                        : run.style().marks().stream()
                                        .sorted()
                                        .map(Enum::name)
                                        .collect(Collectors.joining(" ", "[", " "))
                                + run.text() + "]")
                .collect(Collectors.joining());
    }
}

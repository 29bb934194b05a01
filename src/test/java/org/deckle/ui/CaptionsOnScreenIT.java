package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.say;

import java.util.Map;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.OpenDocument;
import org.junit.jupiter.api.Test;

class CaptionsOnScreenIT extends WriterOnScreen {
    @Test
    void theUserIsToldOfALabelThatStays() throws Exception {
        OpenDocument document = user.turnTo(FlatOdt.of("""
                <text:p>Table of prices: see <text:sequence-ref text:reference-format="page" \
                text:ref-name="refTable0">1</text:sequence-ref>.</text:p>
                <text:p>Table <text:sequence text:ref-name="refTable0" text:name="Table" text:formula="ooow:Table+1" \
                style:num-format="1">1</text:sequence>: Prices</text:p>""").open(office));
        server.script(
                call("apply_markdown", Map.of("search", "Table", "all_matches", true, "markdown", "List")),
                say("Done."));
        user.openChat();

        user.converse("Say list for table", "A part was left alone: a caption’s label");

        assertThat(document.text()).contains("List of prices", "Table 1: Prices");
    }
}

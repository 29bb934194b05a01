package org.deckle.commands.reading;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Optional;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.tools.call.Spot;

/**
 * What a job found.
 *
 * @param quotation as the text has it; empty for a rule that no passage is about
 * @param rule empty unless it is a playbook's
 */
public record Finding(
        String text,
        String quotation,
        Optional<Range> range,
        Optional<Spot> spot,
        String rule,
        Optional<Verdict> verdict) {
    public enum Verdict {
        MET,
        NOT_MET,
        MISSING,
        UNCLEAR;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Finding of(String text, Optional<Range> range, Snapshot snapshot) {
        return new Finding(
                text,
                range.map(snapshot::text).orElse(""),
                range,
                range.map(it -> Spot.of(it, snapshot)),
                "",
                Optional.empty());
    }

    Finding about(String ofRule, Verdict given) {
        return new Finding(text, quotation, range, spot, ofRule, Optional.of(given));
    }

    void addTo(ArrayNode rows) {
        ObjectNode row = rows.addObject();
        verdict.ifPresent(it -> row.put("rule", rule).put("verdict", it.key()));
        row.put("text", text).put("quotation", quotation);
        range.ifPresent(it -> row.put("start", it.start()).put("end", it.end()));
    }
}

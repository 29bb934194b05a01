package org.deckle.laws;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Check 3. */
final class EveryWord implements Scenario {
    private final int paragraphLimit;
    private Cipher.Changed sent = new Cipher.Changed("", 0, true);
    private JsonNode result;

    EveryWord(int paragraphLimit) {
        this.paragraphLimit = paragraphLimit;
    }

    Cipher.Changed sent() {
        return sent;
    }

    @Override
    public int edit(Trial trial, List<String> faults) {
        // A long table of contents must not use up the limit.
        int barred = barredWithinLimit(trial.before);
        Cipher.Changed all =
                Cipher.markdown(trial.readAll(), (int) Math.min(Integer.MAX_VALUE, (long) paragraphLimit + barred));
        sent = new Cipher.Changed(all.markdown(), all.paragraphs() - barred, all.whole());
        result = trial.call("apply_markdown", Map.of("target", "full", "markdown", sent.markdown()));
        if (result.path("status").asText().equals("ok")) {
            return 1;
        }
        if (trial.before.lines().stream()
                .anyMatch(line -> line.kind() == Line.Kind.TEXT
                        && line.access() == Line.Access.EDITABLE
                        && !Cipher.letters(line.text()).isEmpty())) {
            throw new Trial.Stopped("apply_markdown gave " + Trial.brief(result));
        }
        return 0;
    }

    @Override
    public boolean isTrackable() {
        return result.path("status").asText().equals("ok");
    }

    @Override
    public List<String> judge(Export before, Export after) {
        String diff = Skeleton.diff(before, after);
        // Paragraphs are paired by number, which means nothing once the structure differs.
        String fault =
                diff.isEmpty() ? Wording.diff(before, after, sent) : "Not only words changed (w is a word):\n" + diff;
        return fault.isEmpty() ? List.of() : List.of(fault + "\nThe call gave " + Trial.brief(result));
    }

    private int barredWithinLimit(Export export) {
        Set<Integer> editable = new HashSet<>();
        Set<Integer> barred = new HashSet<>();
        for (Line line : export.lines()) {
            if (line.kind() == Line.Kind.TEXT && editable.size() < paragraphLimit) {
                if (line.access() == Line.Access.EDITABLE) {
                    editable.add(line.paragraph());
                } else if (line.access() == Line.Access.BARRED) {
                    barred.add(line.paragraph());
                }
            }
        }
        barred.removeAll(editable);
        return barred.size();
    }
}

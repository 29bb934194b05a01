package org.deckle.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.deckle.markdown.job.BadAnswer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlausibilityTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "The tenant shall pay the rent on the first day of each month.|承租人应于每月首日支付租金。|",
                "承租人应于每月首日支付租金。|The tenant shall pay the rent on the first day of each month.|",
                "The tenant shall pay the rent on the first day of each month.|ผู้เช่าต้องชำระค่าเช่าในวันแรกของทุกเดือน|",
                "Hier ist der Text des Vertrags: kurz.|Here is the text of the contract: short.|",
                "Lo siento, no puedo ir.|I'm sorry, I can't come.|",
                "FAQ|Häufig gestellte Fragen|",
                "The tenant shall pay the rent on the first day of each month.|Der Mieter zahlt die Miete am ersten Tag jedes|cut_off",
                "The tenant pays the rent. The landlord repairs the roof.|Der Mieter zahlt die Miete.|cut_off",
                "Good morning.|Sure! Here is the German translation: Guten Morgen.|not_the_passage",
                "Good morning to all of you.|I cannot assist with that.|not_the_passage",
                "Yes.|Ja, und zwar aus vielen Gründen, die ich nun ausführlich erkläre.|wrong_length"
            })
    void judgesATranslation(String was, String now, String code) {
        assertThat(codeFor(new Command.Translate("any"), was, now)).isEqualTo(code);
    }

    @Test
    void aRewriteMayBeOfVeryDifferentLength() {
        assertThat(codeFor(
                        new Command.Rewrite("expand"),
                        "Yes.",
                        "Yes, and for many reasons, which I shall now explain in full."))
                .isNull();
        assertThat(codeFor(
                        new Command.Shorten(), "The tenant pays the rent. The landlord repairs the roof.", "Both act."))
                .isNull();
    }

    private static String codeFor(Command command, String was, String now) {
        try {
            Plausibility.check(command, List.of(new Plausibility.Pair(was, now)));
            return null;
        } catch (BadAnswer misfit) {
            return misfit.code();
        }
    }
}

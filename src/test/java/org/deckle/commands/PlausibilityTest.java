package org.deckle.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.deckle.markdown.job.BadAnswer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
                "Nous vous prions d'agréer, cher client, l'expression de nos sentiments les meilleurs.|Yours faithfully,|",
                "Yours faithfully,|Nous vous prions d'agréer, Madame, Monsieur, l'expression de nos salutations les plus distinguées.|",
                "Nous vous livrons demain les trois armoires que vous avez commandées la semaine dernière.|Yours faithfully,|cut_off",
                "Thank you very much for your kind attention.|感谢关注|",
                "Terms and Conditions of Sale and Delivery of Goods|销售条款|",
                "The tenant shall pay the rent on the first day of each month.|承租人应于每月首日，|cut_off",
                "塞翁失马|A loss may turn out to be a blessing in disguise, as the old story has it|",
                "Note: we close early.|Hinweis: Wir schließen früh.|",
                "We close early. Note: bring cash.|Wir schließen früh. Hinweis: Bringen Sie Bargeld mit.|",
                "We close early for stocktaking.|Wir schließen früh wegen Inventur. (Note: this is formal.)|not_the_passage",
                "We close early for stocktaking.|Wir schließen früh wegen Inventur. Let me know if that suits.|not_the_passage",
                "Ich ging. Ich ließ ihn dort.|I went. I left him there.|",
                "That is all right with me.|OK.|not_the_passage",
                "In Ordnung.|OK.|",
                "The rent is due on the first day.|以下が翻訳です。賃料は初日に支払う。|not_the_passage",
                "This is a translation. The original prevails.|これは翻訳です。原文が優先します。|",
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

    @ParameterizedTest
    @ValueSource(strings = {"OK", "Done.", "No changes needed.", "It is already concise.", "Fertig"})
    void aReplyDoesNotReplaceASentence(String reply) {
        for (Command command : List.of(new Command.Shorten(), new Command.Rewrite("be formal"))) {
            assertThat(codeFor(command, "We will call you back.", reply)).isEqualTo("not_the_passage");
        }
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

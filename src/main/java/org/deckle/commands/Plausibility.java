package org.deckle.commands;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.markdown.job.BadAnswer;
import org.deckle.markdown.job.BadAnswer.Fault;
import org.deckle.text.Excerpt;
import org.deckle.text.Words;

/** Judges by its words whether an answer with the right blocks and tags is really the passage, and all of it. */
final class Plausibility {
    /** One paragraph before and after. */
    record Pair(String was, String now) {}

    private static final Pattern CHATTER = Pattern.compile(
            "(?iu)^\\W*(?:(?:(?:sure|certainly|of course|okay|gerne|natürlich|bien sûr|claro)\\W+)?"
                    + "(?:here(?:['’]s| is| are)|below is|hier ist|voici|aquí (?:está|tienes))\\b[^:\\n]{0,60}?"
                    + "(?:translat|version|passage|text|rewrit|übersetz|fassung|tradu|versión)[^:.\\n]{0,60}[:.]"
                    + "|(?:translation|(?:translated|rewritten|corrected|shortened) (?:text|passage|version)|übersetzung|traduction|traducción)\\s*:"
                    + "|as an ai\\b"
                    + "|(?:(?:i['’]?m sorry|i am sorry|sorry|i apologi[sz]e|unfortunately)\\W+(?:but )?)?"
                    + "i(?: can['’]?t| cannot| can not| won['’]t| am unable to| am not able to|['’]m unable to|['’]m not able to)"
                    + " (?:help|assist|translate|rewrite|comply|fulfil|provide|process|do that|do this)"
                    + "|(?:es tut mir leid|(?:je suis )?désolée?|lo siento)\\W.{0,60}?(?:helfen|übersetzen|aider|traduire|ayudar|traducir))");

    /** What the passage itself must not open with, in a language that the pattern may not know, for that to be chatter. */
    private static final Pattern INTRODUCES = Pattern.compile("^[^.\\n]{0,130}:");

    private static final Pattern SENTENCE_END =
            Pattern.compile("[.!?…。！？؟۔।։።။។;:;][\\p{Pe}\\p{Pf}\\p{Pi}\"'\\s\\p{Z}\\p{Cf}]*$");
    private static final Pattern SENTENCE_BREAK = Pattern.compile("[.!?؟۔।][\\p{Pe}\\p{Pf}\"']*\\s+\\P{Ll}|[。！？].");
    private static final Pattern NO_FULL_STOPS = Pattern.compile("[\\p{IsThai}\\p{IsLao}\\p{IsTibetan}]");
    private static final int LONG_ENOUGH_TO_JUDGE = 40;
    private static final int WORDS_TO_TELL_A_LANGUAGE = 8;

    private Plausibility() {}

    static void check(Command command, List<Pair> pairs) throws BadAnswer {
        boolean faithful = command instanceof Command.Translate || command instanceof Command.Proofread;
        Pair first = pairs.get(0);
        Matcher chatter = CHATTER.matcher(first.now);
        if (chatter.find()
                && !CHATTER.matcher(first.was).find()
                && !(chatter.group().endsWith(":")
                        && INTRODUCES.matcher(first.was).find())) {
            throw new BadAnswer(
                    Fault.NOT_THE_PASSAGE, "It began with an introduction or a refusal. Give only the new passage.");
        }
        if (isCutOff(pairs, faithful)) {
            throw new BadAnswer(Fault.CUT_OFF, "It stopped before the end of the passage. Give all of it.");
        }
        for (Pair pair : pairs) {
            double was = size(pair.was);
            double now = size(pair.now);
            double least = faithful ? 0.45 * was - 12 : command instanceof Command.Shorten ? 0.05 * was - 12 : 0;
            double most = command instanceof Command.Rewrite ? 8 * was + 600 : 2.5 * was + 40;
            if (now < least || now > most) {
                throw new BadAnswer(
                        Fault.WRONG_LENGTH,
                        "The block \"" + Excerpt.opening(pair.was, 40) + "\" came back far too "
                                + (now < least ? "short." : "long."));
            }
        }
        if ((command instanceof Command.Proofread || command instanceof Command.Shorten) && sharesFewWords(pairs)) {
            throw new BadAnswer(Fault.WRONG_LANGUAGE, "It was not in the passage's own language. Do not translate.");
        }
    }

    /** A cut that leaves every block there is in the last, which then lacks its full stop or is short beside the rest. */
    private static boolean isCutOff(List<Pair> pairs, boolean faithful) {
        Pair last = pairs.get(pairs.size() - 1);
        List<Pair> rest = pairs.subList(0, pairs.size() - 1);
        double restWas = rest.stream().mapToDouble(pair -> size(pair.was)).sum();
        double usual = restWas < LONG_ENOUGH_TO_JUDGE
                ? 1
                : rest.stream().mapToDouble(pair -> size(pair.now)).sum() / restWas;
        double share = size(last.now) / (usual * size(last.was));
        boolean sentence = SENTENCE_END.matcher(last.was).find();
        if (sentence
                && !SENTENCE_END.matcher(last.now).find()
                && !NO_FULL_STOPS.matcher(last.now).find()) {
            return faithful
                    ? share < 1 || last.was.length() >= LONG_ENOUGH_TO_JUDGE
                    : last.now.length() >= LONG_ENOUGH_TO_JUDGE;
        }
        return faithful
                && last.was.length() >= LONG_ENOUGH_TO_JUDGE
                && (sentence ? sentences(last.now) < sentences(last.was) && share < 0.8 : share < 0.6);
    }

    private static long sentences(String text) {
        return SENTENCE_BREAK.matcher(text).results().count();
    }

    private static boolean sharesFewWords(List<Pair> pairs) {
        Set<String> known =
                pairs.stream().flatMap(pair -> Words.of(pair.was).stream()).collect(Collectors.toSet());
        List<String> words =
                pairs.stream().flatMap(pair -> Words.of(pair.now).stream()).toList();
        return words.size() >= WORDS_TO_TELL_A_LANGUAGE
                && words.stream().filter(known::contains).count() < 0.15 * words.size();
    }

    /** In letters of an alphabet. An ideograph or a syllable says as much as several. */
    private static double size(String text) {
        return text.codePoints()
                .mapToDouble(point -> switch (Character.UnicodeScript.of(point)) {
                    case HAN -> 3;
                    case HANGUL, HIRAGANA, KATAKANA, ETHIOPIC -> 1.8;
                    default -> 1;
                })
                .sum();
    }
}

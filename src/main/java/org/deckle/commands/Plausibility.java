package org.deckle.commands;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.commands.check.Figures;
import org.deckle.commands.check.Remarks;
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
    private static final Pattern NO_FULL_STOPS = Pattern.compile("[\\p{IsThai}\\p{IsLao}\\p{IsTibetan}]");
    private static final Pattern OF_FIGURES = Pattern.compile(
            "(?iu)conver[ts]|metri[cqs]|métri|imperial|calcul|recompute|\\bround\\b|renumber|\\bnumber (?:the|each)|\\b(?:double|halve) "
                    + "|(?:increase|raise|reduce|lower|change|update|format|write) (?:\\w+ ){0,3}(?:price|amount|figure|number|date|fee)s?\\b"
                    + "|umrechn|rechne|runde|nummerier|numérot|arrondi|redonde|convier");
    private static final Pattern ASKS_FOR_A_NOTE = Pattern.compile("(?iu)\\bnot[ea]|anmerk|hinweis|remar|first person");

    private static final int SHORT_LINE = 100;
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
            if (Remarks.isAdded(pair.was, pair.now)
                    && !(command instanceof Command.Rewrite rewrite
                            && ASKS_FOR_A_NOTE.matcher(rewrite.instruction()).find())) {
                throw new BadAnswer(
                        Fault.NOT_THE_PASSAGE, "It had a remark of yours in it. Give only the new passage.");
            }
            if (isOnlyAReply(command, pair)) {
                throw new BadAnswer(
                        Fault.NOT_THE_PASSAGE,
                        "It had a reply in place of \"" + Excerpt.opening(pair.was, 40)
                                + "\". Give the block itself, even if it needs no change.");
            }
            if (Remarks.areFarewells(pair.was, pair.now)) {
                continue;
            }
            double was = size(pair.was);
            double now = size(pair.now);
            double least = faithful ? 0.45 * was - 12 : command instanceof Command.Shorten ? 0.05 * was - 12 : 0;
            double most = command instanceof Command.Rewrite ? 8 * was + 600 : 2.5 * was + 40;
            if (now * terseness(pair.now) < least || now > most * terseness(pair.was)) {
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

    /** Whether the user asks for figures to change, as in converting units. */
    static boolean concernsFigures(Command command) {
        return command instanceof Command.Rewrite rewrite
                && OF_FIGURES.matcher(rewrite.instruction()).find();
    }

    /** Proofreading changes no figure, and rewording invents none. */
    static void checkFigures(Command command, List<Pair> pairs, Figures figures) throws BadAnswer {
        if (command instanceof Command.Translate || concernsFigures(command)) {
            return;
        }
        String instruction = command instanceof Command.Rewrite rewrite ? rewrite.instruction() : "";
        for (Pair pair : pairs) {
            String block = "The block \"" + Excerpt.opening(pair.was, 40) + "\" ";
            if (command instanceof Command.Proofread && !Figures.areKept(pair.was, pair.now)) {
                throw new BadAnswer(
                        Fault.WRONG_FIGURES, block + "came back with other figures. Leave every figure as it is.");
            }
            List<String> invented = figures.invented(pair.was + "\n" + instruction, pair.now);
            if (!invented.isEmpty()) {
                throw new BadAnswer(
                        Fault.WRONG_FIGURES,
                        block + "does not have " + String.join("; ", invented) + ". Use only its own figures.");
            }
        }
    }

    private static boolean isOnlyAReply(Command command, Pair pair) {
        List<String> was = Words.of(pair.was);
        List<String> now = Words.of(pair.now);
        if (command instanceof Command.Translate) {
            return Remarks.isAcknowledgement(pair.now) && size(pair.was) >= LONG_ENOUGH_TO_JUDGE / 2.0 + size(pair.now);
        }
        return (Remarks.isAcknowledgement(pair.now) && !was.containsAll(now))
                || (now.size() <= 1
                        && !was.containsAll(now)
                        && was.size() > 3
                        && SENTENCE_END.matcher(pair.was).find());
    }

    /** How much more than its size a text may say. A few ideographs can be a whole proverb. */
    private static double terseness(String text) {
        return text.codePoints().anyMatch(Character::isIdeographic) && text.length() < LONG_ENOUGH_TO_JUDGE / 2 ? 2 : 1;
    }

    /** A cut that leaves every block there is in the last, which then lacks its full stop or is short beside the rest. */
    private static boolean isCutOff(List<Pair> pairs, boolean faithful) {
        Pair last = pairs.get(pairs.size() - 1);
        if (Remarks.areFarewells(last.was, last.now)) {
            return false;
        }
        if (terseness(last.now) > terseness(last.was)
                && last.was.length() < SHORT_LINE
                && Remarks.sentenceBreaks(last.was) == 0) {
            // A short line in Chinese may have a tenth of the characters, and no full stop.
            return last.now.matches(".*[，、,]");
        }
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
                && (sentence
                        ? Remarks.sentenceBreaks(last.now) < Remarks.sentenceBreaks(last.was) && share < 0.8
                        : share < 0.6);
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

package org.deckle.commands.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.commands.glossary.Glossary;
import org.deckle.document.Linguistics;
import org.deckle.text.Likeness;
import org.deckle.text.Words;

/** Checks what a translation says, as far as that can be done without understanding it. Any thread may call it. */
public final class TranslationCheck {
    private static final double MOST_SHARED = 0.9;
    private static final double SHARED_BY_A_PARAPHRASE = 0.3;

    /** Names, titles and codes often stay as they are, so it takes some ordinary words, or many of any kind. */
    private static final int ORDINARY_WORDS = 3;

    private static final int MANY_WORDS = 10;
    private static final int WORDS_OF_A_SENTENCE = 5;
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?])\\s+|(?<=[。！？])");
    private static final Pattern QUOTE = Pattern.compile("[\"“”„«»「]");
    private static final Pattern KANA = Pattern.compile("[\\p{IsHiragana}\\p{IsKatakana}]");
    private static final List<Set<String>> KINDRED = List.of(
            Set.of("es", "pt", "ca", "gl"),
            Set.of("da", "nb", "nn", "sv"),
            Set.of("cs", "sk"),
            Set.of("hr", "sr", "bs", "sl"),
            Set.of("ru", "uk", "be", "bg"),
            Set.of("id", "ms"),
            Set.of("nl", "af"),
            Set.of("ar", "fa", "ur"),
            Set.of("zh", "ja"));

    private final Linguistics linguistics;
    private final Optional<Locale> source;
    private final Optional<Locale> target;
    private final Glossary glossary;
    private final Figures figures;

    public TranslationCheck(
            Linguistics linguistics, Optional<Locale> source, Optional<Locale> target, Glossary glossary) {
        this.linguistics = linguistics;
        this.target = target;
        this.glossary = glossary;
        this.source = source;
        this.figures = new Figures(linguistics, source.orElse(Locale.ENGLISH), target.orElse(Locale.ROOT));
    }

    /** The gravest first. */
    public List<Doubt> doubts(String was, String now) {
        if (isUntranslated(was, now)) {
            return List.of(Doubt.untranslated());
        }
        List<Doubt> doubts = new ArrayList<>();
        if (isInAnotherLanguage(was, now)) {
            doubts.add(Doubt.wrongLanguage());
        } else {
            sentenceLeft(was, now).map(Doubt::ofSentence).ifPresent(doubts::add);
        }
        Optional.of(figures.compare(was, now))
                .filter(it -> !it.isEmpty())
                .map(Doubt::of)
                .ifPresent(doubts::add);
        List<String> addresses = Stream.concat(
                        WebAddresses.missing(was, now).stream(), WebAddresses.missing(now, was).stream())
                .toList();
        if (!addresses.isEmpty()) {
            doubts.add(Doubt.ofAddresses(addresses));
        }
        glossary.in(WebAddresses.without(was)).stream()
                .filter(term -> !term.isFollowedIn(now))
                .map(Doubt::of)
                .forEach(doubts::add);
        return doubts;
    }

    /** A person's translation is doubted only where one figure stands for another. */
    public List<Doubt> changedFigures(String was, String now) {
        return Optional.of(figures.compare(was, now)).filter(Figures.Difference::isChange).map(Doubt::of).stream()
                .toList();
    }

    private boolean isUntranslated(String was, String now) {
        String old = WebAddresses.without(was);
        return (ordinaryWords(old) >= ORDINARY_WORDS || words(old).size() >= MANY_WORDS)
                && Likeness.of(old).to(Likeness.of(WebAddresses.without(now))) >= MOST_SHARED
                && !isInTargetLanguage(old);
    }

    /** The guesser confuses kindred languages, so it is believed only if it names the original's, or Chinese for Japanese. */
    private boolean isInAnotherLanguage(String was, String text) {
        String words = WebAddresses.without(text);
        String wanted = target.map(Locale::getLanguage).orElse("");
        if (wanted.equals("ja")
                && words.codePoints().filter(Character::isIdeographic).count() >= MANY_WORDS) {
            return !KANA.matcher(words).find() && words.matches("(?s).*[，。].*");
        }
        return source.filter(it -> target.isPresent() && !it.getLanguage().equals(wanted))
                        .isPresent()
                && ordinaryWords(words) >= WORDS_OF_A_SENTENCE
                && Likeness.of(was).to(Likeness.of(words)) >= SHARED_BY_A_PARAPHRASE
                && linguistics.languageOf(words).equals(source)
                && source.filter(it ->
                                KINDRED.stream().anyMatch(kin -> kin.containsAll(List.of(it.getLanguage(), wanted))))
                        .isEmpty();
    }

    /** A quotation may stay as it is. */
    private Optional<String> sentenceLeft(String was, String now) {
        return SENTENCE_END
                .splitAsStream(was)
                .filter(sentence -> ordinaryWords(sentence) >= WORDS_OF_A_SENTENCE
                        && !QUOTE.matcher(sentence).find()
                        && now.contains(sentence)
                        && !isInTargetLanguage(sentence))
                .findFirst();
    }

    private static long ordinaryWords(String text) {
        return words(text).stream()
                        .filter(word -> word.codePoints().noneMatch(Character::isUpperCase))
                        .count()
                + text.codePoints().filter(Words::isUnspaced).count() / 3;
    }

    private static List<String> words(String text) {
        return Stream.of(text.split("[\\s\\p{Z}]+", -1))
                .filter(word -> word.matches("\\p{P}*[\\p{L}\\p{M}'’-]+\\p{P}*"))
                .toList();
    }

    private boolean isInTargetLanguage(String text) {
        return target.isPresent()
                && linguistics.languageOf(text).map(Locale::getLanguage).equals(target.map(Locale::getLanguage));
    }
}

package org.deckle.commands.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.commands.glossary.Glossary;
import org.deckle.document.Linguistics;
import org.deckle.text.Likeness;
import org.deckle.text.Words;

/** Checks what a translation says, as far as that can be done without understanding it. Any thread may call it. */
public final class TranslationCheck {
    private static final double MOST_SHARED = 0.9;

    /** Names, titles and codes often stay as they are, so it takes some ordinary words, or many of any kind. */
    private static final int ORDINARY_WORDS = 3;

    private static final int MANY_WORDS = 10;

    private final Linguistics linguistics;
    private final Optional<Locale> target;
    private final Glossary glossary;
    private final Figures figures;

    public TranslationCheck(
            Linguistics linguistics, Optional<Locale> source, Optional<Locale> target, Glossary glossary) {
        this.linguistics = linguistics;
        this.target = target;
        this.glossary = glossary;
        this.figures = new Figures(
                linguistics,
                Stream.of(source.stream(), target.stream(), Stream.of(Locale.ENGLISH))
                        .flatMap(some -> some)
                        .distinct()
                        .toList());
    }

    /** The gravest first. */
    public List<Doubt> doubts(String was, String now) {
        if (isUntranslated(was, now)) {
            return List.of(Doubt.untranslated());
        }
        List<Doubt> doubts = new ArrayList<>();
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
        List<String> words = Stream.of(old.split("[\\s\\p{Z}]+", -1))
                .filter(word -> word.matches("\\p{P}*[\\p{L}\\p{M}'’-]+\\p{P}*"))
                .toList();
        long ordinary = words.stream()
                        .filter(word -> word.codePoints().noneMatch(Character::isUpperCase))
                        .count()
                + old.codePoints().filter(Words::isUnspaced).count() / 3;
        return (ordinary >= ORDINARY_WORDS || words.size() >= MANY_WORDS)
                && Likeness.of(old).to(Likeness.of(WebAddresses.without(now))) >= MOST_SHARED
                && !isInTargetLanguage(old);
    }

    private boolean isInTargetLanguage(String text) {
        return target.isPresent()
                && linguistics.languageOf(text).map(Locale::getLanguage).equals(target.map(Locale::getLanguage));
    }
}

package org.deckle.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the language that a person means by a name or a code, in any of Deckle's languages or in its own. */
public final class Languages {
    private static final List<Locale> NAMERS =
            Stream.of("en", "de", "fr", "es").map(Locale::forLanguageTag).toList();

    /** Where the language's own code is no country's that speaks it. Writer's dictionaries need a country. */
    private static final Map<String, String> HOMELANDS = pairs(
            "en US ar SA zh CN ko KR sv SE da DK el GR ca ES sr RS sq AL ms MY fa IR bn BD ta IN ur PK sw TZ nb NO"
                    + " pa IN ne NP ps AF ckb IQ sd PK ha NG yo NG qu PE");

    /** How words for a variant begin, where that is not with the country's name. */
    private static final Map<String, String> VARIANTS =
            pairs("brit GB uk GB americ US amerik US swiss CH canad CA kanad CA quebec CA mexic MX mexik MX argentin AR"
                    + " morocc MA leban LB levant LB gulf AE emirati AE saudi SA belgi BE irish IE tradi TW latin MX");

    private static final Map<String, String> OTHER_NAMES = pairs(
            "farsi fa dari fa-AF mandarin zh cantonese zh-HK castilian es castellano es flemish nl-BE norwegian nb"
                    + " bengali bn tagalog fil sorani ckb darija ar-MA slovene sl");
    private static final Pattern ROMANISED = Pattern.compile("latin|romani[sz]|translit");
    private static final Pattern CODE = Pattern.compile("([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}))?");

    private static final Map<String, List<Locale>> BY_LANGUAGE = Stream.of(Locale.getAvailableLocales())
            .filter(locale -> locale.getCountry().length() == 2)
            .sorted(Comparator.comparing(Locale::getCountry))
            .collect(Collectors.groupingBy(Locale::getLanguage, TreeMap::new, Collectors.toList()));
    private static final Map<String, String> BY_NAME = names();

    private Languages() {}

    /** The language and its likeliest country, such as ar-EG for "Egyptian Arabic". */
    public static Optional<Locale> named(String typed) {
        Optional<Locale> exact = exactly(typed);
        if (exact.isPresent()) {
            return exact;
        }
        List<String> words = words(typed);
        for (int length = words.size(); length > 0; length--) {
            // In "Irish English" and "Welsh English", the last name is the language.
            for (int from = words.size() - length; from >= 0; from--) {
                String tag = BY_NAME.get(String.join(" ", words.subList(from, from + length)));
                if (tag != null) {
                    List<String> rest = new ArrayList<>(words);
                    rest.subList(from, from + length).clear();
                    return Optional.of(inCountry(Locale.forLanguageTag(tag), rest));
                }
            }
        }
        return Optional.empty();
    }

    /** The language, if the text is nothing but its name or its code. */
    public static Optional<Locale> exactly(String typed) {
        String tag = BY_NAME.get(String.join(" ", words(typed)));
        if (tag != null) {
            return Optional.of(inCountry(Locale.forLanguageTag(tag), List.of()));
        }
        Matcher code = CODE.matcher(typed.strip().toLowerCase(Locale.ROOT));
        return code.matches() && BY_LANGUAGE.containsKey(code.group(1))
                ? Optional.of(inCountry(
                        new Locale(code.group(1), Objects.requireNonNullElse(code.group(2), "")),
                        code.group().endsWith("hant") ? List.of("traditional") : List.of()))
                : Optional.empty();
    }

    /** Whether the language with this name is written from right to left. */
    public static boolean isRightToLeft(String typed) {
        return named(typed)
                        .filter(it -> Direction.isRightToLeft(it.getDisplayLanguage(it)))
                        .isPresent()
                && !ROMANISED.matcher(Folding.name(typed)).find();
    }

    private static Locale inCountry(Locale language, List<String> words) {
        if (!language.getCountry().isEmpty()) {
            return language;
        }
        String code = language.getLanguage();
        List<String> countries = BY_LANGUAGE.getOrDefault(code, List.of()).stream()
                .map(Locale::getCountry)
                .toList();
        String own = code.toUpperCase(Locale.ROOT);
        String country = countries.stream()
                .filter(it -> isNamed(it, words))
                .findFirst()
                .or(() -> Optional.ofNullable(HOMELANDS.get(code)))
                .orElse(countries.contains(own) || countries.isEmpty() ? own : countries.get(0));
        return new Locale(code, country);
    }

    private static boolean isNamed(String country, List<String> words) {
        String rest = " " + String.join(" ", words);
        return words.contains(country.toLowerCase(Locale.ROOT))
                || VARIANTS.entrySet().stream()
                        .anyMatch(it -> it.getValue().equals(country) && rest.contains(" " + it.getKey()))
                || NAMERS.stream()
                        .map(namer -> String.join(" ", words(new Locale("", country).getDisplayCountry(namer))))
                        .anyMatch(name -> rest.contains(" " + name.replaceFirst("(?<=.{5})en$", "")));
    }

    private static Map<String, String> names() {
        Map<String, String> names = new HashMap<>(OTHER_NAMES);
        for (String code : BY_LANGUAGE.keySet()) {
            Locale language = Locale.forLanguageTag(code);
            Stream.concat(NAMERS.stream(), Stream.of(language))
                    .map(language::getDisplayLanguage)
                    .filter(name -> !name.equals(code))
                    .forEach(name -> names.putIfAbsent(String.join(" ", words(name)), code));
        }
        return names;
    }

    private static List<String> words(String text) {
        return Words.of(Folding.fold(text).replaceAll("[\\u0300-\\u036F]", ""));
    }

    private static Map<String, String> pairs(String text) {
        String[] words = text.split(" ", -1);
        return IntStream.range(0, words.length / 2)
                .boxed()
                .collect(Collectors.toMap(i -> words[2 * i], i -> words[2 * i + 1]));
    }
}

package org.deckle.tools.problems;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Folding;
import org.deckle.text.Words;

/** Finds terms that are defined twice, or defined and never used. */
final class DefinedTerms {
    private static final String OPEN = "[“\"„«「‘]\\h?";
    private static final String CLOSE = "[,.]?\\h?[”\"“»」’]";
    private static final String TERM = "([\\p{Lu}\\p{Lo}][^“”\"„«»「」‘’.,;:()]{0,58}[\\p{L}\\d])";
    private static final Pattern BY_VERB = Pattern.compile(
            OPEN + TERM + CLOSE + "\\h?(?:(?:or|and) " + OPEN + "[^”\"]{1,60}" + CLOSE + " )?"
                    + "(?:(?:shall |will )?(?:means?|ha(?:s|ve) the meaning|refers? to)\\b|bezeichnet|bedeutet|désigne|signifie|significa|とは)");
    private static final Pattern IN_BRACKETS = Pattern.compile(
            "[(（](?:[^()（）]{0,80}?(?:\\b(?i:the|an?|this|collectively|together|each|hereinafter|as|nachfolgend|folgenden|ci-après|adelante)\\b[,:]?\\h|以下、?))?"
                    + OPEN + TERM + CLOSE + "(?=\\h?(?:[)）]|という|genannt|or |and ))");

    private record Definition(Paragraph paragraph, MatchResult match, boolean pointsElsewhere) {
        String term() {
            return match.group(1);
        }
    }

    private DefinedTerms() {}

    static Stream<Problem> problems(List<Paragraph> paragraphs, Snapshot snapshot) {
        Map<String, List<Definition>> byTerm = paragraphs.stream()
                .flatMap(paragraph -> Stream.of(BY_VERB, IN_BRACKETS)
                        .flatMap(it -> it.matcher(paragraph.text()).results())
                        .map(it -> new Definition(paragraph, it, it.group().endsWith("the meaning"))))
                .collect(Collectors.groupingBy(Definition::term));
        String all = paragraphs.stream().map(Paragraph::text).collect(Collectors.joining("\n"));
        String lower = Folding.lowerCase(Folding.fold(all));
        return byTerm.values().stream().flatMap(definitions -> {
            Definition first = definitions.get(0);
            Stream<Problem> twice = definitions.stream()
                    .filter(it -> !it.pointsElsewhere)
                    .collect(Collectors.toMap(it -> it.paragraph.index(), it -> it, (one, other) -> one, TreeMap::new))
                    .values()
                    .stream()
                    .skip(1)
                    .map(it -> problem(Problem.Kind.DEFINED_TWICE, it, snapshot));
            return occurrences(stem(first.term()), lower) > definitions.size()
                    ? twice
                    : Stream.concat(twice, Stream.of(problem(Problem.Kind.UNUSED_TERM, first, snapshot)));
        });
    }

    /** What its singular and its plural share. */
    private static String stem(String term) {
        return Folding.lowerCase(Folding.fold(term)).replaceFirst("(?<=\\p{L}{3})(?:ies|y|es|s)$", "");
    }

    private static int occurrences(String stem, String text) {
        return (int) IntStream.iterate(text.indexOf(stem), at -> at >= 0, at -> text.indexOf(stem, at + 1))
                .filter(at -> at == 0 || !Character.isLetter(text.charAt(at - 1)) || Words.isUnspaced(text.charAt(at)))
                .count();
    }

    private static Problem problem(Problem.Kind kind, Definition definition, Snapshot snapshot) {
        return Problem.at(kind, definition.paragraph, definition.match.start(1), definition.match.end(1), snapshot);
    }
}

package org.deckle.commands;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.deckle.commands.glossary.Glossary;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.Prompt;
import org.deckle.text.Languages;

/** How a model must be asked. Those made for translating know one short prompt, with no system message. */
public enum ModelProfile {
    GENERAL,
    TRANSLATE_GEMMA,
    HY_MT;

    /** By the model's name. */
    public static ModelProfile of(String model) {
        String name = model.toLowerCase(Locale.ROOT);
        if (name.matches(".*translate[-_ ]?gemma.*")) {
            return TRANSLATE_GEMMA;
        }
        return name.matches(".*(?<![a-z])(hy|hunyuan)[-_ ]?mt.*") ? HY_MT : GENERAL;
    }

    public boolean onlyTranslates() {
        return this != GENERAL;
    }

    /** The words are those that each model was trained on, so they are not to be improved. */
    Prompt prompt(String passage, Optional<Locale> source, String language, List<Glossary.Term> terms) {
        Optional<Locale> target = Languages.named(language);
        String into = target.map(ModelProfile::name).orElse(language.strip());
        String text = this == TRANSLATE_GEMMA
                ? forGemma(
                        source.orElse(Locale.ENGLISH),
                        into,
                        target.map(ModelProfile::code).orElse(into))
                : forHy(into, terms);
        return new Prompt("", List.of(new Message.User(text + passage)), List.of());
    }

    private static String forGemma(Locale source, String into, String code) {
        return ("You are a professional %1$s (%2$s) to %3$s (%4$s) translator. Your goal is to accurately convey the meaning and "
                        + "nuances of the original %1$s text while adhering to %3$s grammar, vocabulary, and cultural sensitivities.\n"
                        + "Produce only the %3$s translation, without any additional explanations or commentary. Please translate "
                        + "the following %1$s text into %3$s:\n\n\n")
                .formatted(name(source), source.getLanguage(), into, code);
    }

    private static String forHy(String into, List<Glossary.Term> terms) {
        String references = terms.stream()
                .map(term -> term.source() + " translates to " + term.targets().get(0) + "\n")
                .collect(Collectors.joining("", "Reference the following translations:\n", "\n"));
        return (terms.isEmpty() ? "" : references) + "Translate the following text into " + into + ". Note that you "
                + (terms.isEmpty() ? "should only" : "must ONLY")
                + " output the translated result without any additional explanation:\n\n";
    }

    private static String name(Locale language) {
        return (language.toLanguageTag().equals("zh-TW") ? "Traditional " : "")
                + language.getDisplayLanguage(Locale.ENGLISH);
    }

    /** With the country only where that is not the language's usual one. */
    private static String code(Locale language) {
        return Languages.exactly(language.getLanguage()).equals(Optional.of(language))
                ? language.getLanguage()
                : language.toLanguageTag();
    }
}

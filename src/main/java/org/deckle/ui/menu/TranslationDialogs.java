package org.deckle.ui.menu;

import com.sun.star.frame.XFrame;
import com.sun.star.text.XTextDocument;
import com.sun.star.uno.XComponentContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.deckle.chat.transcript.Strings;
import org.deckle.commands.Scope;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.glossary.Glossary;
import org.deckle.commands.glossary.GlossaryFile;
import org.deckle.commands.memory.TranslationMemory;
import org.deckle.office.Originals;
import org.deckle.office.Recent;
import org.deckle.text.Excerpt;
import org.deckle.text.Languages;
import org.deckle.text.Phrase;
import org.deckle.ui.widgets.Form;
import org.deckle.ui.widgets.Form.Field;
import org.deckle.ui.widgets.Form.Objection;

/** The dialogs for translating, and for what is done with a translation afterwards. */
final class TranslationDialogs {
    private static final int LABELS = 62;
    private static final int TERMS_SHOWN = 3;
    private static final int LONGEST_TERM = 24;

    private final XComponentContext context;
    private final XFrame frame;
    private final XTextDocument document;
    private final Launcher launcher;
    private final Recent recent;

    TranslationDialogs(XComponentContext context, XFrame frame, XTextDocument document, Launcher launcher) {
        this.context = context;
        this.frame = frame;
        this.document = document;
        this.launcher = launcher;
        this.recent = new Recent(context);
    }

    void translate() {
        var form = new Form(context, Strings.get("translate.title"), LABELS);
        Map<String, String> languages = recent.languages();
        Field language = form.combo(Strings.get("translate.label"), lastLanguage(), List.copyOf(languages.keySet()));
        form.hint(Strings.get("translate.hint"), 1);
        var scope = new ScopeChoice(form, launcher.hasSelection());
        Field copy = form.checkBox(Strings.get("translate.copy"), false);
        // In the copy that a translation went to, the rest of it belongs in that same copy.
        Runnable offerCopy = () -> copy.set(
                "State", (short) (scope.scope().equals(Scope.FULL) && !launcher.isCopyFor(language.text()) ? 1 : 0));
        scope.onChange(offerCopy);
        Field comments = form.checkBox(Strings.get("translate.comments"), false);
        Field glossary = file(
                form,
                "translate.glossary",
                "translate.browse",
                "CSV, TSV, XLSX, ODS",
                "*.csv;*.tsv;*.txt;*.xlsx;*.ods");
        follow(
                language,
                glossary,
                typed -> languages.entrySet().stream()
                        .filter(it -> it.getKey().equalsIgnoreCase(typed))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(""));
        Field terms = form.hint("", 3);
        Runnable showTerms = () -> terms.set("Label", Strings.get(firstTerms(glossary.text(), language.text())));
        glossary.onChange(showTerms);
        language.onChange(showTerms);
        showTerms.run();
        Field memory = memory(form, language);
        form.hint(Strings.get("translate.memory.hint"), 2);
        form.show(
                frame,
                Strings.get("translate.confirm"),
                language,
                () -> required(language, "translate.empty")
                        .or(() -> objection(memory, () -> TranslationMemory.open(memory.text(), language.text())))
                        .or(() -> objection(
                                glossary,
                                () -> launcher.translate(
                                        language.text().strip(),
                                        glossary.text().strip(),
                                        memory.text().strip(),
                                        comments.checked(),
                                        scope.scope(),
                                        copy.checked()))));
    }

    void learn() {
        var form = new Form(context, Strings.get("learn.title"), LABELS);
        Field original = original(form);
        Field language = form.combo(
                Strings.get("translate.label"),
                lastLanguage(),
                List.copyOf(recent.languages().keySet()));
        Field memory = memory(form, language);
        form.hint(Strings.get("learn.hint"), 3);
        form.show(
                frame,
                Strings.get("learn.confirm"),
                original,
                () -> required(original, "learn.no_original")
                        .or(() -> required(language, "learn.no_language"))
                        .or(() -> required(memory, "learn.no_memory"))
                        .or(() -> objection(
                                memory,
                                () -> launcher.learn(
                                        original.text(),
                                        language.text().strip(),
                                        memory.text().strip()))));
    }

    void bilingual() {
        var form = new Form(context, Strings.get("bilingual.title"), LABELS);
        Field original = original(form);
        form.hint(Strings.get("bilingual.hint"), 2);
        form.show(
                frame,
                Strings.get("bilingual.confirm"),
                original,
                () -> required(original, "learn.no_original")
                        .or(() -> objection(original, () -> launcher.bilingual(original.text()))));
    }

    private String lastLanguage() {
        return Originals.languageOfCopy(document)
                .filter(name -> Languages.named(name).isPresent())
                .or(() -> recent.languages().keySet().stream().findFirst())
                .orElse("");
    }

    private Field original(Form form) {
        List<String> open = Originals.open(context, document);
        Field original = form.combo(
                Strings.get("learn.original"), open.stream().findFirst().orElse(""), open);
        form.buttons(List.of(Map.entry(
                Strings.get("translate.browse"),
                () -> FileChoice.open(context, "ODT, DOCX", "*.odt;*.fodt;*.docx;*.doc;*.rtf")
                        .ifPresent(path -> original.set("Text", path)))));
        return original;
    }

    private Field memory(Form form, Field language) {
        Field memory = file(form, "translate.memory", "translate.choose", "TMX", "*.tmx");
        follow(language, memory, recent::memory);
        return memory;
    }

    private Field file(Form form, String label, String button, String kind, String patterns) {
        return form.fieldWithButton(
                Strings.get(label),
                "",
                Strings.get(button),
                field -> FileChoice.open(context, kind, patterns).ifPresent(path -> field.set("Text", path)));
    }

    /** A file belongs to its language, so one that the dialog filled in follows that field. */
    private static void follow(Field language, Field file, UnaryOperator<String> ofLanguage) {
        var filledIn = new AtomicReference<>("");
        Runnable fill = () -> {
            if (file.text().isEmpty() || file.text().equals(filledIn.get())) {
                String path = ofLanguage.apply(language.text().strip());
                filledIn.set(path);
                file.set("Text", path);
            }
        };
        language.onChange(fill);
        fill.run();
    }

    private Phrase firstTerms(String place, String language) {
        try {
            List<Glossary.Term> terms = GlossaryFile.read(place, language)
                    .forText(() -> document.getText().getString())
                    .terms();
            return terms.isEmpty()
                    ? Phrase.of("translate.glossary.hint")
                    : Phrase.of(
                            "translate.terms",
                            terms.size(),
                            terms.stream()
                                            .limit(TERMS_SHOWN)
                                            .map(it -> Excerpt.opening(it.source(), LONGEST_TERM) + " → "
                                                    + Excerpt.opening(
                                                            it.targets().get(0), LONGEST_TERM))
                                            .collect(Collectors.joining("; "))
                                    + (terms.size() > TERMS_SHOWN ? "; …" : ""));
        } catch (UnusableFile e) {
            return e.phrase();
        }
    }

    private interface Use {
        void run() throws UnusableFile;
    }

    private static Optional<Objection> objection(Field field, Use use) {
        try {
            use.run();
            return Optional.empty();
        } catch (UnusableFile e) {
            return Optional.of(new Objection(field, Strings.get(e.phrase())));
        }
    }

    private static Optional<Objection> required(Field field, String message) {
        return field.text().isBlank() ? Optional.of(new Objection(field, Strings.get(message))) : Optional.empty();
    }
}

package org.deckle.ui.menu;

import com.sun.star.deployment.PackageInformationProvider;
import com.sun.star.frame.XFrame;
import com.sun.star.text.XTextDocument;
import com.sun.star.uno.XComponentContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.deckle.chat.DocumentChat;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.MainThread;
import org.deckle.office.Originals;
import org.deckle.ui.widgets.Form;

/** The dialogs that ask for another file: to attach, to compare with, or to check against. */
record SourceDialogs(
        XComponentContext context, XFrame frame, XTextDocument document, DocumentChat chat, Runnable showDeck) {
    private static final String FORMATS =
            "*.odt;*.docx;*.rtf;*.pdf;*.txt;*.md;*.csv;*.tsv;*.xlsx;*.ods;*.png;*.jpg;*.jpeg;*.gif;*.webp;*.bmp";
    private static final int LABEL_WIDTH = 60;

    void attach() {
        pick().ifPresent(chat.actions()::attach);
    }

    void compare() {
        ask("compare", List.of(), chat.actions()::compare);
    }

    void playbook() {
        String sample =
                PackageInformationProvider.get(context).getPackageLocation("org.deckle") + "/samples/nda-playbook.md";
        ask("playbook", List.of(Map.entry(Strings.get("playbook.sample"), sample)), chat.actions()::check);
    }

    /** @param further what is offered besides the sources and the open documents, with its place */
    private void ask(String command, List<Map.Entry<String, String>> further, Consumer<String> start) {
        List<String> offers = Stream.of(
                        chat.sources().stream(),
                        further.stream().map(Map.Entry::getKey),
                        Originals.open(context, document).stream())
                .flatMap(some -> some)
                .distinct()
                .toList();
        var form = new Form(context, Strings.get(command + ".title"), LABEL_WIDTH);
        Form.Field file = form.combo(Strings.get(command + ".file"), offers.isEmpty() ? "" : offers.get(0), offers);
        form.buttons(List.of(
                Map.entry(Strings.get("source.browse"), () -> pick().ifPresent(path -> file.set("Text", path)))));
        form.hint(Strings.get(command + ".hint"), 3);
        form.show(frame, Strings.get("dialog.ok"), file, () -> {
            String chosen = file.text().strip();
            if (chosen.isEmpty()) {
                return Optional.of(new Form.Objection(file, Strings.get("source.none")));
            }
            start.accept(further.stream()
                    .filter(it -> it.getKey().equals(chosen))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse(chosen));
            new MainThread(context).execute(showDeck);
            return Optional.empty();
        });
    }

    private Optional<String> pick() {
        return FileChoice.open(context, Strings.get("source.formats"), FORMATS);
    }
}

package org.deckle.ui.menu;

import com.sun.star.frame.XFrame;
import com.sun.star.frame.XTitle;
import com.sun.star.text.XTextDocument;
import com.sun.star.uno.XComponentContext;
import java.util.Map;
import java.util.Optional;
import org.deckle.chat.Strings;
import org.deckle.commands.Command;
import org.deckle.commands.GlossaryFile;
import org.deckle.commands.Scope;
import org.deckle.office.Chats;
import org.deckle.office.CommandUrls;
import org.deckle.office.JobStores;
import org.deckle.office.MainThread;
import org.deckle.office.Recent;
import org.deckle.settings.Setting;
import org.deckle.text.Phrase;
import org.deckle.tools.call.Mode;
import org.deckle.writer.WriterDocument;
import org.deckle.writer.read.Selected;
import org.deckle.writer.uno.Uno;

/** Starts commands in one window, and remembers the last. Call it on the main thread. */
final class Launcher {
    private final XComponentContext context;
    private final Chats chats;
    private final XTextDocument document;
    private final Recent recent;

    Launcher(XComponentContext context, Chats chats, XTextDocument document) {
        this.context = context;
        this.chats = chats;
        this.document = document;
        this.recent = new Recent(context);
    }

    boolean hasSelection() {
        return !(WriterDocument.of(context, document).selected() instanceof Selected.Nothing);
    }

    /** Returns what is wrong with the glossary, if it cannot start. */
    Optional<Phrase> translate(String language, String glossary, Scope scope, boolean toCopy) {
        try {
            var command = new Command.Translate(language, "", GlossaryFile.read(glossary, language));
            recent.translated(language, glossary);
            recent.ran("translate");
            String title = Strings.get("translate.request", language);
            // The dialog closes first, or the copy's window would open behind its parent.
            new MainThread(context)
                    .execute(() -> actions(document)
                            .carryOut(unused -> start(toCopy ? copy(language) : document, command, scope, title)));
            return Optional.empty();
        } catch (GlossaryFile.Unusable e) {
            return Optional.of(e.phrase());
        }
    }

    void rewrite(String instruction, Scope scope) {
        recent.rewrote(instruction);
        run("rewrite", scope);
    }

    /** Runs a command, named as in its URL, with what was last chosen for it. */
    void run(String name, Scope scope) {
        Optional<String> prompt = CommandUrls.promptOf(name);
        Optional<Map.Entry<String, String>> language =
                recent.languages().entrySet().stream().findFirst();
        if (prompt.isPresent() && recent.prompts().containsKey(prompt.get())) {
            start(document, new Command.Rewrite(recent.prompts().getOrDefault(prompt.get(), "")), scope, prompt.get());
        } else if (name.equals("translate") && language.isPresent()) {
            translate(language.get().getKey(), language.get().getValue(), scope, false)
                    .ifPresent(this::report);
        } else if (name.equals("rewrite")) {
            start(
                    document,
                    new Command.Rewrite(recent.instruction()),
                    scope,
                    Strings.get("rewrite.request", recent.instruction()));
        } else if (name.equals("proofread") || name.equals("shorten")) {
            start(
                    document,
                    name.equals("shorten") ? new Command.Shorten() : new Command.Proofread(),
                    scope,
                    Strings.get(name + ".title"));
        } else {
            report(prompt.map(it -> Phrase.of("prompts.unknown", it)).orElse(Phrase.of("repeat.nothing")));
            return;
        }
        recent.ran(name);
    }

    void repeat() {
        run(recent.command(), Scope.HERE);
    }

    /** The deck shows the progress and Stop, and the cursor stays in the text. */
    private void start(XTextDocument target, Command command, Scope scope, String title) {
        chats.of(target).run(command, scope, title);
        show(target);
    }

    private void report(Phrase problem) {
        chats.of(document).report(problem);
        show(document);
    }

    private void show(XTextDocument target) {
        XFrame frame = target.getCurrentController().getFrame();
        actions(target).showDeck(() -> frame.getComponentWindow().setFocus());
    }

    private Actions actions(XTextDocument target) {
        return new Actions(context, chats, target.getCurrentController().getFrame());
    }

    private XTextDocument copy(String language) {
        XTextDocument copy = WriterDocument.of(context, document).copy();
        String name = Uno.as(XTitle.class, document).getTitle().replaceFirst("\\.\\w+$", "");
        Uno.as(XTitle.class, copy).setTitle(name + " (" + language + ")");
        // So that after a crash, translating the original again resumes.
        JobStores.share(copy, JobStores.of(context, document, chats.settings().text(Setting.KEEP_CONVERSATIONS)));
        chats.of(copy).choose(Mode.EDIT);
        chats.of(copy).instruct(chats.of(document).instructions());
        return copy;
    }
}

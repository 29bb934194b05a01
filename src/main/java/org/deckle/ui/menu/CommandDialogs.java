package org.deckle.ui.menu;

import com.sun.star.frame.XFrame;
import com.sun.star.uno.XComponentContext;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.Supplier;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.CommandUrls;
import org.deckle.office.Recent;
import org.deckle.office.Shortcuts;
import org.deckle.settings.Setting;
import org.deckle.ui.widgets.Form;
import org.deckle.ui.widgets.Form.Field;
import org.deckle.ui.widgets.Form.Objection;

/** Asks what a command needs to know, and starts it. */
final class CommandDialogs {
    private static final int LABELS = 62;

    private final XComponentContext context;
    private final XFrame frame;
    private final Launcher launcher;
    private final Recent recent;

    CommandDialogs(XComponentContext context, XFrame frame, Launcher launcher) {
        this.context = context;
        this.frame = frame;
        this.launcher = launcher;
        this.recent = new Recent(context);
    }

    void rewrite() {
        Form form = form("rewrite");
        Field instruction = form.field(Strings.get("rewrite.label"), recent.instruction());
        form.hint(Strings.get("rewrite.hint"), 2);
        var scope = new ScopeChoice(form, launcher.hasSelection());
        form.show(frame, Strings.get("rewrite.confirm"), instruction, () -> {
            Optional<Objection> objection = checkInstruction(instruction);
            if (objection.isEmpty()) {
                launcher.rewrite(instruction.text().strip(), scope.scope());
            }
            return objection;
        });
    }

    /** For "proofread" and "shorten", which need only a scope. */
    void simple(String command) {
        Form form = form(command);
        var scope = new ScopeChoice(form, launcher.hasSelection());
        form.hint(Strings.get(command + ".hint"), 2);
        form.show(frame, Strings.get(command + ".title"), scope.chosen(), () -> {
            launcher.run(command, scope.scope());
            return Optional.empty();
        });
    }

    void prompts() {
        Form form = form("prompts");
        var shortcuts = new Shortcuts(context);
        NavigableMap<String, String> saved = recent.prompts();
        Field name = form.combo(Strings.get("prompts.name"), "", List.copyOf(saved.keySet()));
        form.hint(Strings.get("prompts.hint"), 1);
        Field instruction = form.area(Strings.get("rewrite.label"), "", 5);
        Field key = form.choice(Strings.get("prompts.key"), shortcuts.choices(), Strings.get("shortcuts.none"));
        var scope = new ScopeChoice(form, launcher.hasSelection());
        Supplier<String> typed = () -> name.text().replaceAll("\\s+", " ").strip();
        Supplier<String> known = () -> saved.containsKey(typed.get()) ? saved.ceilingKey(typed.get()) : typed.get();
        Runnable showSaved = () -> Optional.ofNullable(saved.get(typed.get())).ifPresent(text -> {
            instruction.set("Text", text);
            key.choose(shortcuts.keyOf(CommandUrls.ofPrompt(known.get())));
        });
        name.onChange(showSaved);
        name.set(
                "Text",
                CommandUrls.promptOf(recent.command())
                        .filter(saved::containsKey)
                        .orElse(saved.isEmpty() ? "" : saved.firstKey()));
        showSaved.run();
        Supplier<Optional<Objection>> save = () -> {
            Optional<Objection> objection = typed.get().isEmpty()
                    ? Optional.of(new Objection(name, Strings.get("prompts.unnamed")))
                    : checkInstruction(instruction);
            if (objection.isEmpty()) {
                recent.changePrompts(
                        prompts -> prompts.put(known.get(), instruction.text().strip()));
                shortcuts.bind(CommandUrls.ofPrompt(known.get()), key.chosen());
            }
            return objection;
        };
        form.otherButton(Strings.get("prompts.save"), save);
        form.otherButton(Strings.get("prompts.delete"), () -> {
            if (!saved.containsKey(typed.get())) {
                return Optional.of(new Objection(name, Strings.get("prompts.unknown", typed.get())));
            }
            recent.changePrompts(prompts -> prompts.remove(known.get()));
            shortcuts.bind(CommandUrls.ofPrompt(known.get()), "");
            return Optional.empty();
        });
        form.show(frame, Strings.get("prompts.run"), name, () -> {
            Optional<Objection> objection = save.get();
            if (objection.isEmpty()) {
                launcher.run(CommandUrls.ofPrompt(known.get()), scope.scope());
            }
            return objection;
        });
    }

    private static Optional<Objection> checkInstruction(Field instruction) {
        if (instruction.text().isBlank()) {
            return Optional.of(new Objection(instruction, Strings.get("rewrite.empty")));
        }
        return instruction.text().strip().length() > Setting.LONGEST_INSTRUCTIONS
                ? Optional.of(
                        new Objection(instruction, Strings.get("instructions.long", Setting.LONGEST_INSTRUCTIONS)))
                : Optional.empty();
    }

    private Form form(String command) {
        return new Form(context, Strings.get(command + ".title"), LABELS);
    }
}

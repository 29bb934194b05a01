package org.deckle.ui.options;

import com.sun.star.frame.XFrame;
import com.sun.star.uno.XComponentContext;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.deckle.chat.transcript.Strings;
import org.deckle.faults.Faults;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.Certificate;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.ModelException;
import org.deckle.office.MainThread;
import org.deckle.office.OfficeHost;
import org.deckle.office.Question;
import org.deckle.platform.Threads;
import org.deckle.settings.Connector;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.text.Phrase;
import org.deckle.ui.widgets.Form;
import org.deckle.ui.widgets.Form.Field;

/** Test Connection. It lists the server's models, tries the chosen one, and offers to trust an unknown certificate. */
final class ConnectionTrial {
    private final MainThread main;
    private final Connector connector;
    private final XFrame frame;
    private final Field model;
    private final Field report;
    private final Consumer<Certificate> onTrust;
    private final XComponentContext context;
    private Cancellation running = new Cancellation();
    private Cancellation listing = new Cancellation();

    ConnectionTrial(
            XComponentContext context,
            XFrame frame,
            Form form,
            Field model,
            Field report,
            Consumer<Certificate> onTrust) {
        this.main = new MainThread(context);
        this.connector =
                new Connector(new OfficeHost(context, main, host -> OfficeHost.ask(context, frame, host, List.of())));
        this.context = context;
        this.frame = frame;
        this.model = model;
        this.report = report;
        this.onTrust = onTrust;
        form.onClose(() -> {
            running.cancel();
            listing.cancel();
        });
    }

    void start(Settings settings) {
        clear();
        Cancellation own = running;
        say(Strings.get("test.running"));
        Threads.start(
                "Deckle test",
                () -> run(settings, own),
                fault -> show(own, () -> say(Strings.get(Faults.told(fault)))));
    }

    /**
     * Fills the list of models, and asks nothing of the user. A list holds no text of theirs.
     *
     * @param hasNewKey whether a key has just been typed for this server, which is then asked though it is not approved yet
     */
    void list(Settings settings, boolean hasNewKey) {
        listing.cancel();
        var own = new Cancellation();
        listing = own;
        var quiet = new Connector(new OfficeHost(context, main, host -> hasNewKey));
        Threads.start(
                "Deckle models",
                () -> {
                    try {
                        List<String> models = quiet.models(settings, own);
                        show(own, () -> offer(models));
                    } catch (ModelException e) {
                        // Test Connection gives the reason, to a user who wants it.
                        show(own, () -> offer(List.of()));
                    }
                },
                Faults::log);
    }

    void clear() {
        running.cancel();
        running = new Cancellation();
        say("");
    }

    void say(String text) {
        report.set("Text", text);
    }

    private void run(Settings settings, Cancellation own) {
        try {
            List<String> models = models(settings, own);
            show(own, () -> offer(models));
            Phrase result = settings.text(Setting.MODEL).isEmpty() && models.size() > 1
                    ? Phrase.of("test.choose", models.size())
                    : connector.test(named(settings, models), own);
            show(own, () -> say(Strings.get(result)));
        } catch (ModelException e) {
            show(own, () -> failed(e));
        }
    }

    /** Some servers have no list, and their model is tried all the same. */
    private List<String> models(Settings settings, Cancellation own) throws ModelException {
        try {
            return connector.models(settings, own);
        } catch (ModelException e) {
            if (Set.of(
                            ErrorCode.NOT_FOUND,
                            ErrorCode.BAD_RESPONSE,
                            ErrorCode.BAD_REQUEST,
                            ErrorCode.UNAUTHORIZED,
                            ErrorCode.SERVER_ERROR)
                    .contains(e.code())) {
                return List.of();
            }
            throw e;
        }
    }

    private static Settings named(Settings settings, List<String> models) {
        return settings.text(Setting.MODEL).isEmpty() && !models.isEmpty()
                ? settings.withModel(models.get(0))
                : settings;
    }

    private void offer(List<String> models) {
        String typed = model.text();
        model.set("StringItemList", models.toArray(String[]::new));
        model.set("Text", typed.isBlank() && models.size() == 1 ? models.get(0) : typed);
    }

    private void failed(ModelException failure) {
        say(Strings.get(failure.phrase()));
        if (failure.detail() instanceof ModelException.Untrusted untrusted) {
            Certificate it = untrusted.certificate();
            if (Question.ask(
                    frame,
                    Strings.get("trust.title"),
                    Strings.get("trust.question", it.subject(), it.issuer(), it.shownFingerprint()),
                    false)) {
                onTrust.accept(it);
            }
        }
    }

    private void show(Cancellation own, Runnable change) {
        if (!own.isCancelled()) {
            main.execute(() -> {
                if (!own.isCancelled()) {
                    change.run();
                }
            });
        }
    }
}

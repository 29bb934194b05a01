package org.deckle.extension;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.beans.NamedValue;
import com.sun.star.lang.XServiceInfo;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.task.XJob;
import com.sun.star.text.XTextDocument;
import com.sun.star.uno.XComponentContext;
import java.util.concurrent.atomic.AtomicBoolean;
import org.deckle.chat.Faults;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.tools.Checkpoint;
import org.deckle.ui.Configuration;
import org.deckle.ui.JobStores;
import org.jspecify.annotations.Nullable;

/** {@code org.deckle.Assistant}. It works on its caller's thread, because a Basic macro holds the main one. */
final class MacroService extends WeakBase implements XJob, XServiceInfo {
    private static final String SERVICE = "org.deckle.Assistant";

    private final Configuration configuration;
    private final XComponentContext context;
    private final Caller caller;
    private final AtomicBoolean executing = new AtomicBoolean();
    private Settings overrides = Settings.NONE;

    private @Nullable MacroSession session;

    MacroService(XComponentContext context) {
        this(
                context,
                (document, settings) -> JobStores.of(context, document, settings.text(Setting.KEEP_CONVERSATIONS)));
    }

    MacroService(XComponentContext context, Caller caller) {
        this.caller = caller;
        this.configuration = new Configuration(context);
        this.context = context;
    }

    @Override
    public Object execute(NamedValue[] values) {
        // Waiting could deadlock: this caller may hold the office's lock, which the running call needs.
        if (!executing.compareAndSet(false, true)) {
            return Refusal.error("busy", "This assistant is still running a call. Wait for it, or create another.")
                    .toString();
        }
        try {
            return answer(values).toString();
        } finally {
            executing.set(false);
        }
    }

    private JsonNode answer(NamedValue[] values) {
        try {
            MacroCall call = MacroCall.of(values);
            overrides = overrides.overriddenBy(call.settings());
            Settings settings = configuration.settings().overriddenBy(overrides);

            return session(call.document()).run(call, settings);
        } catch (Refusal e) {
            return e.json();
        } catch (BadSetting e) {
            return Refusal.error("bad_settings", e.getMessage());
        } catch (RuntimeException e) {
            Faults.log(e);
            return Refusal.error(
                    "internal_error",
                    "Deckle met a fault of its own (" + e + "). Undo takes back any edit. Please report this.");
        }
    }

    /** Another document, or the same one reopened, goes on from a checkpoint, so that old offsets are refused. */
    private MacroSession session(XTextDocument document) {
        if (session == null || !session.isAbout(document)) {
            session = new MacroSession(
                    context, document, caller, session == null ? Checkpoint.NEW : session.checkpoint());
        }
        return session;
    }

    @Override
    public String getImplementationName() {
        return MacroService.class.getName();
    }

    @Override
    public boolean supportsService(String name) {
        return name.equals(SERVICE);
    }

    @Override
    public String[] getSupportedServiceNames() {
        return new String[] {SERVICE};
    }
}

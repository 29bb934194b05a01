package org.deckle.extension;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.beans.NamedValue;
import com.sun.star.lang.XServiceInfo;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.task.XJob;
import com.sun.star.text.XTextDocument;
import com.sun.star.uno.XComponentContext;
import java.util.concurrent.atomic.AtomicBoolean;
import org.deckle.document.Refusal;
import org.deckle.faults.Faults;
import org.deckle.office.Configuration;
import org.deckle.office.JobStores;
import org.deckle.office.OfficeHost;
import org.deckle.settings.BadSetting;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.tools.session.Checkpoint;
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
            return BadCall.error("busy", "This assistant is still running a call. Wait for it, or create another.")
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
            if (session == null) {
                OfficeHost.moveStoredKey(context);
            }
            Settings stored = configuration.settings();
            refuseLocked(call.settings(), stored);
            overrides = overrides.overriddenBy(call.settings());
            // The stored protocol and window are those of the stored server, and say nothing of another.
            boolean elsewhere = !stored.text(Setting.URL).isEmpty()
                    && !overrides
                            .get(Setting.URL)
                            .orElse(stored.text(Setting.URL))
                            .equals(stored.text(Setting.URL));
            Settings base = elsewhere ? stored.without(Setting.PROTOCOL).without(Setting.CONTEXT_WINDOW) : stored;
            return session(call.document())
                    .run(
                            call,
                            base.overriddenBy(overrides),
                            overrides.get(Setting.URL).isPresent());
        } catch (BadCall e) {
            return e.json();
        } catch (Refusal e) {
            return BadCall.error(e.code().key(), String.valueOf(e.getMessage()));
        } catch (BadSetting e) {
            return BadCall.error("bad_settings", e.getMessage());
        } catch (RuntimeException e) {
            Faults.log(e);
            return BadCall.error(
                    "internal_error",
                    "Deckle met a fault of its own (" + e + "). Undo takes back any edit. Please report this.");
        }
    }

    /** A macro can come with a document, so it cannot lift what protects the user. */
    private void refuseLocked(Settings wanted, Settings stored) throws BadCall {
        boolean ownAddress = overrides.overriddenBy(wanted).get(Setting.URL).isPresent();
        for (Setting setting : Setting.values()) {
            boolean fixed = setting == Setting.APPROVED_HOSTS
                    || (setting == Setting.LOCAL_ONLY && stored.isOn(setting))
                    || (setting == Setting.ALLOW_DATA_COLLECTION && !stored.isOn(setting) && !ownAddress);
            if (wanted.get(setting).isPresent()
                    && !wanted.get(setting).equals(stored.get(setting))
                    && (fixed || configuration.isLocked(setting))) {
                throw new BadCall(
                        "bad_settings",
                        "The setting " + setting.key() + " is fixed by the user or an administrator. Leave it out.");
            }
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

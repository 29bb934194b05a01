package org.deckle.ui.options;

import com.sun.star.datatransfer.DataFlavor;
import com.sun.star.datatransfer.XTransferable;
import com.sun.star.datatransfer.clipboard.XClipboard;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.uno.Type;
import com.sun.star.uno.XComponentContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.deckle.faults.Faults;
import org.deckle.llm.http.Connection;
import org.deckle.office.Configuration;
import org.deckle.office.Destinations;
import org.deckle.settings.Setting;
import org.deckle.writer.uno.Uno;

/** What a bug report needs. It holds no key, no address, nothing of a document, and nothing that a server said. */
public final class Diagnostics extends WeakBase implements XTransferable {
    private static final String PLAIN = "text/plain;charset=utf-16";
    private static final List<Setting> SHOWN = List.of(
            Setting.PROTOCOL,
            Setting.MODEL,
            Setting.CONTEXT_WINDOW,
            Setting.RESULT_BUDGET,
            Setting.MAX_ROUNDS,
            Setting.PARALLEL,
            Setting.RETRIES,
            Setting.TRACK_CHANGES,
            Setting.THINKING,
            Setting.ALLOW_DATA_COLLECTION,
            Setting.LOCAL_ONLY);

    private final String text;

    private Diagnostics(String text) {
        this.text = text;
    }

    public static void copy(XComponentContext context) {
        Uno.service(context, "com.sun.star.datatransfer.clipboard.SystemClipboard", XClipboard.class)
                .setContents(new Diagnostics(text(new Configuration(context))), null);
    }

    private static String text(Configuration configuration) {
        Map<Setting, String> values = configuration.unchecked();
        var connection = Connection.to(values.getOrDefault(Setting.URL, ""), values.getOrDefault(Setting.MODEL, ""));
        List<String> lines = new ArrayList<>(List.of(
                "Deckle " + Diagnostics.class.getPackage().getImplementationVersion(),
                "LibreOffice " + configuration.office("/org.openoffice.Setup/Product", "ooSetupVersionAboutBox") + ", "
                        + configuration.interfaceLanguage(),
                "Java " + Runtime.version() + ", " + System.getProperty("os.name") + " "
                        + System.getProperty("os.version") + " " + System.getProperty("os.arch"),
                "local server: "
                        + (connection.isLocal() && Destinations.of(connection).isEmpty())));
        SHOWN.forEach(setting -> lines.add(setting.key() + ": " + values.getOrDefault(setting, "")));
        lines.add("Recent errors: " + Faults.recent().size());
        lines.addAll(Faults.recent());
        return String.join("\n", lines);
    }

    @Override
    public Object getTransferData(DataFlavor flavor) {
        return text;
    }

    @Override
    public DataFlavor[] getTransferDataFlavors() {
        return new DataFlavor[] {new DataFlavor(PLAIN, "Text", Type.STRING)};
    }

    @Override
    public boolean isDataFlavorSupported(DataFlavor flavor) {
        return flavor.MimeType.equalsIgnoreCase(PLAIN);
    }
}

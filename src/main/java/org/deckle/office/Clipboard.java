package org.deckle.office;

import com.sun.star.datatransfer.DataFlavor;
import com.sun.star.datatransfer.UnsupportedFlavorException;
import com.sun.star.datatransfer.XTransferable;
import com.sun.star.datatransfer.clipboard.XClipboard;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.uno.Type;
import com.sun.star.uno.XComponentContext;
import java.util.Optional;
import org.deckle.writer.uno.Uno;

/** A clipboard, for plain text, which takes the look of wherever it is pasted. */
public final class Clipboard {
    private static final String SERVICE = "com.sun.star.datatransfer.clipboard.SystemClipboard";
    private static final String PRIMARY = "PRIMARY";
    private static final DataFlavor PLAIN = new DataFlavor("text/plain;charset=utf-16", "Text", Type.STRING);

    private final XClipboard board;

    private Clipboard(XClipboard board) {
        this.board = board;
    }

    public static Clipboard system(XComponentContext context) {
        return new Clipboard(Uno.service(context, SERVICE, XClipboard.class));
    }

    /** What the middle button pastes, on the desktops that have it. */
    public static Optional<Clipboard> primary(XComponentContext context) {
        if (System.getProperty("os.name", "").matches("(Windows|Mac).*")) {
            return Optional.empty();
        }
        return Optional.of(new Clipboard(Uno.as(
                XClipboard.class,
                Uno.call(() -> context.getServiceManager()
                        .createInstanceWithArgumentsAndContext(SERVICE, new Object[] {PRIMARY}, context)))));
    }

    public Optional<String> text() {
        XTransferable contents = board.getContents();
        return contents != null && contents.isDataFlavorSupported(PLAIN)
                ? Optional.of(String.valueOf(Uno.call(() -> contents.getTransferData(PLAIN))))
                : Optional.empty();
    }

    public void put(String text) {
        board.setContents(new PlainText(text), null);
    }

    private static final class PlainText extends WeakBase implements XTransferable {
        private final String text;

        PlainText(String text) {
            this.text = text;
        }

        @Override
        public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
            if (!isDataFlavorSupported(flavor)) {
                throw new UnsupportedFlavorException(flavor.MimeType);
            }
            return text;
        }

        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {PLAIN};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.MimeType.equalsIgnoreCase(PLAIN.MimeType);
        }
    }
}

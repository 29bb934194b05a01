package org.deckle.ui;

import com.sun.star.text.XTextDocument;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.uno.XComponentContext;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.deckle.tools.Toolbox;
import org.deckle.writer.WriterDocument;

/** The conversation of each open document. */
public final class Chats {
    private final Map<String, Chat> byDocument = new ConcurrentHashMap<>();
    private final XComponentContext context;

    public Chats(XComponentContext context) {
        this.context = context;
    }

    /** Call it on the main thread. */
    Chat of(XTextDocument document) {
        String id = UnoRuntime.generateOid(document);
        Chat known = byDocument.get(id);
        if (known != null) {
            return known;
        }
        var chat = new Chat(
                settings -> new Toolbox(WriterDocument.of(context, document), new MainThread(context), settings),
                new Configuration(context)::settings);
        byDocument.put(id, chat);
        document.addEventListener(closed -> {
            byDocument.remove(id);
            chat.stop();
        });
        return chat;
    }
}

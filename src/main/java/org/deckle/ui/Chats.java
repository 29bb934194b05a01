package org.deckle.ui;

import com.sun.star.text.XTextDocument;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.uno.XComponentContext;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The conversation of each open document. */
public final class Chats {
    private final Map<String, Chat> byDocument = new ConcurrentHashMap<>();
    private final XComponentContext context;
    private final ToolsFactory tools;

    public Chats(XComponentContext context, ToolsFactory tools) {
        this.context = context;
        this.tools = tools;
    }

    /** Call it on the main thread. */
    Chat of(XTextDocument document) {
        String id = UnoRuntime.generateOid(document);
        Chat known = byDocument.get(id);
        if (known != null) {
            return known;
        }
        var chat = new Chat(
                settings -> tools.create(document, new MainThread(context), settings),
                new Configuration(context)::settings);
        byDocument.put(id, chat);
        document.addEventListener(closed -> {
            byDocument.remove(id);
            chat.stop();
        });
        return chat;
    }
}

package org.deckle.ui;

import com.sun.star.text.XTextDocument;
import java.util.function.Supplier;
import org.deckle.tools.DocumentThread;
import org.deckle.tools.ToolSettings;
import org.deckle.tools.Tools;

/** Gives a new conversation its hold on a document. */
public interface ToolsFactory {
    Tools create(XTextDocument document, DocumentThread thread, Supplier<ToolSettings> settings);
}

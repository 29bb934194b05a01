package org.deckle.tools.call;

import org.deckle.document.Document;

/**
 * How the tools behave in one conversation.
 *
 * @param resultBudget code points in one result; 0 cuts nothing
 * @param author the name on tracked changes
 */
public record ToolSettings(int resultBudget, Mode mode, String author) {
    public Document.Tracking tracking() {
        return new Document.Tracking(mode == Mode.SUGGEST, author);
    }
}

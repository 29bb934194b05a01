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

    /** A read fills its budget, so a note that is added later would make the gate cut what counts as read. */
    public ToolSettings leavingRoomFor(String note) {
        int room = Gate.size(Gate.result("").put("notes", note));
        return resultBudget <= 0 ? this : new ToolSettings(Math.max(1, resultBudget - room), mode, author);
    }
}

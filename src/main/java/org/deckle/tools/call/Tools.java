package org.deckle.tools.call;

import java.util.List;

/** One conversation's hold on one document. Calls block, and must not overlap. */
public interface Tools {
    /** The tools on offer to a model whose window has so many tokens, in a fixed order. */
    List<ToolSpec> specs(int window);

    /** Starts a reply, a command or a macro call: notes the selection, and opens a new undo step. */
    void beginTurn();

    /** The outline, the selection and the cursor's section, as text to send with the user's message. */
    String situation();

    /** Runs a tool. An unknown name, broken JSON and a refused edit all come back as error results. */
    ToolResult call(String name, String argumentsJson);

    /** Says that the model no longer has some results, so that what only they showed counts as unread. */
    void forget(List<String> lostResults, List<String> keptResults);

    /** Looks for quotations in the document. Throws a refusal if it cannot be read. */
    List<Citation> cite(List<String> quotations);
}

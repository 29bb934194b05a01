package org.deckle.tools;

import java.util.List;

/** One conversation's hold on one document. Calls block, and must not overlap. */
public interface Tools {
    /** The tools on offer, in a fixed order. */
    List<ToolSpec> specs();

    /** Starts a reply, a command or a macro call: notes the selection, and opens a new undo step. */
    void beginTurn();

    /** The outline, the selection and the cursor's section, as text to send with the user's message. */
    String situation();

    /** Runs a tool. An unknown name, broken JSON and a refused edit all come back as error results. */
    ToolResult call(String name, String argumentsJson);

    /**
     * Reads what a command acts on, uncut, as {@code get_markdown} would. To replace it, pass the result's {@code
     * start}, {@code end} and {@code revision} to {@code apply_markdown}.
     *
     * @param scope "selection", "section" or "full"; empty for the selection, or else the section
     * @param section a heading's text or number; empty for the cursor's section
     */
    ToolResult passage(String scope, String section);

    /** Accepts Deckle's tracked changes in the document. */
    ToolResult accept();

    /** Rejects Deckle's tracked changes, and restores what Writer does not track. */
    ToolResult reject();
}

package org.deckle.commands;

import org.deckle.tools.job.JobOrder;

/**
 * What a command acts on.
 *
 * @param kind "selection", "section" or "full"; empty for the selection, or else the section
 * @param section a heading's text or number; empty for the cursor's section
 */
public record Scope(String kind, String section) {
    public static final Scope HERE = new Scope("", "");
    public static final Scope FULL = new Scope("full", "");

    public static Scope of(JobOrder order) {
        return order.section().isEmpty() ? FULL : new Scope("section", order.section());
    }
}

package org.deckle.commands;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.deckle.document.snapshot.Slice;
import org.deckle.tools.job.JobOrder;
import org.deckle.tools.job.JobRange;

/**
 * What a command acts on.
 *
 * @param kind "selection", "section" or "full"; empty for the selection, or else the section
 * @param section a heading's text or number; empty for the cursor's section
 * @param earlier an unfinished job, whose text it is
 */
public record Scope(String kind, String section, Optional<Scope.Unfinished> earlier) {
    /**
     * A job's text, and the slices of it that were done.
     *
     * @param reworded those that are no longer done if they say what they did before
     */
    public record Unfinished(JobRange site, List<Slice> done, List<Slice> reworded) {
        JobRange again() {
            Set<Slice> undone = Set.copyOf(site.intact(reworded));
            return site.again(
                    done.stream().filter(slice -> !undone.contains(slice)).toList());
        }
    }

    public static final Scope HERE = new Scope("", "");
    public static final Scope FULL = new Scope("full", "");

    public Scope(String kind, String section) {
        this(kind, section, Optional.empty());
    }

    public static Scope of(JobOrder order) {
        return order.section().isEmpty() ? FULL : new Scope("section", order.section());
    }
}

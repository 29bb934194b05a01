package org.deckle.tools.call;

import java.util.List;
import java.util.Set;

/** Who decides whether other people's tracked changes may be accepted or rejected. */
public interface Consent {
    /** A macro's own call needs none. */
    Consent GIVEN = proposal -> true;

    Consent NOBODY_TO_ASK = proposal -> false;

    /** The keys are those of all the changes, which are what is consented to. */
    record Proposal(boolean accept, List<Item> items, Set<String> keys) {}

    /** Either text may be empty. */
    record Item(String author, String deleted, String inserted, Spot spot) {}

    /** It may wait for the user, so it is never called on the document's thread. */
    boolean isGiven(Proposal proposal);
}

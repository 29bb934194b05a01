package org.deckle.laws;

import java.util.List;

/** An edit that can be made again on a restored document, and judged. */
interface Scenario {
    /** Returns the number of calls that changed the document. Adds what went wrong to the faults. */
    int edit(Trial trial, List<String> faults);

    /** What is wrong with the result of the last edit. */
    List<String> judge(Export before, Export after);

    /** Whether the last edit changed text in which Writer can track changes. */
    boolean isTrackable();
}

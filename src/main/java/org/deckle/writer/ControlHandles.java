package org.deckle.writer;

/**
 * Lets go of Writer's objects for content controls. On 7.4, if one is still referenced when a deletion in its paragraph
 * is undone, the document cannot be saved until the reference goes, and Java drops it only in a garbage collection.
 */
final class ControlHandles {
    private static volatile boolean held;

    private ControlHandles() {}

    static void noteHeld() {
        held = true;
    }

    static void release() {
        if (held) {
            held = false;
            System.gc();
            System.runFinalization();
        }
    }
}

package org.deckle.writer;

/** Lets go of Writer's objects where it matters when. Java drops its references only in a garbage collection. */
final class Handles {
    private static volatile boolean holdsControl;

    private Handles() {}

    static void noteControl() {
        holdsControl = true;
    }

    /**
     * On 7.4, if a content control is still referenced when a deletion in its paragraph is undone, the document cannot
     * be saved until the reference goes.
     */
    static void releaseControls() {
        if (holdsControl) {
            holdsControl = false;
            release();
        }
    }

    /** Each deletion visits every cursor that is still referenced, so a long edit must shed its old ones. */
    static void release() {
        System.gc();
        System.runFinalization();
    }
}

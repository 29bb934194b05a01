package org.deckle.writer;



/** Lets go of Writer's objects where it matters when. Java drops its references only in a garbage collection. */
final class Handles {

    private static volatile boolean holdsFragile;

    private Handles() {}

    /**
     * Notes a reference that must go before the user works on. On 7.4, if a content control is still referenced when a
     * deletion in its paragraph is undone, the document cannot be saved. If a field or a comment is when the deletion
     * of its note or frame is undone, saving crashes the office.
     */
    static void noteFragile() {
        holdsFragile = true;
    }

    static void releaseFragile() {
        if (holdsFragile) {
            holdsFragile = false;
            release();
        }
    }

    /** Each deletion visits every cursor that is still referenced, so a long edit must shed its old ones. */
    static void release() {
        System.gc();
        System.runFinalization();
    }
}

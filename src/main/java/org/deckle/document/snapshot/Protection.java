package org.deckle.document.snapshot;

/** Why text cannot be edited. */
public enum Protection {
    NONE,
    PROTECTED,
    GENERATED,
    /** It is under a tracked change of formatting, which an edit would destroy. */
    CONTESTED,
    /** It is the label of a caption, which cross-references need. */
    LABEL
}

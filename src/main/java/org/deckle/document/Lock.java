package org.deckle.document;

/** Why text cannot be edited. */
public enum Lock {
    NONE,
    PROTECTED,
    GENERATED
}

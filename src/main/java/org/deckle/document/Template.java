package org.deckle.document;

/** Character formatting taken from existing words, which the document can give to new ones. */
public interface Template {}

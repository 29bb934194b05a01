package org.deckle.document.format;

/** Character formatting taken from existing words, which the document can give to new ones. */
public interface FormatHandle {}

package org.deckle.commands;

/** A change to a passage that a model makes in one answer, without calling tools. */
public sealed interface Command {
    /** The language is any name that the user typed. */
    record Translate(String language) implements Command {}

    record Rewrite(String instruction) implements Command {}
}

package org.deckle.document.snapshot;

/** A text of its own. The key is the same for as long as the story lives. */
public record Story(Type type, long key, Flow flow) {
    public enum Type {
        BODY,
        NOTE,
        FRAME,
        HEADER,
        FOOTER
    }

    public Range range() {
        return flow.range();
    }
}

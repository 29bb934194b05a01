package org.deckle.document.edit;

import org.deckle.document.snapshot.Range;

/** What Deckle can do with comments. None alters or deletes the words of an existing one. */
public sealed interface Remark {
    record Add(Range range, String text) implements Remark {}

    /** The key is that of the thread's first comment. */
    record Reply(String key, String text) implements Remark {}

    record Resolve(String key) implements Remark {}
}

package org.deckle.writer;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Function;
import org.deckle.writer.read.Index;
import org.jspecify.annotations.Nullable;

/** Something that is read from a document, and kept until the document is indexed anew or reports a change. */
final class UntilChanged<T> {
    private final Function<Index, List<T>> reader;
    private List<T> read = List.of();
    private WeakReference<@Nullable Index> readFor = new WeakReference<>(null);
    private long readAt;

    UntilChanged(Function<Index, List<T>> reader) {
        this.reader = reader;
    }

    List<T> in(Attachment attachment) {
        Index index = attachment.indexer().latest();
        long now = attachment.state().modifications();
        if (!readFor.refersTo(index) || readAt != now) {
            read = reader.apply(index);
            readFor = new WeakReference<>(index);
            readAt = now;
        }
        return read;
    }
}

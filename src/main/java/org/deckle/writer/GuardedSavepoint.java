package org.deckle.writer;

import java.util.function.Predicate;
import org.deckle.document.Savepoint;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.writer.review.WriterSavepoint;

/** A savepoint that refuses where the document is closed or read-only, and keeps the index current. */
final class GuardedSavepoint implements Savepoint {
    private final Attachment attachment;
    private final WriterSavepoint point;

    GuardedSavepoint(Attachment attachment, String author) {
        this.attachment = attachment;
        this.point = attachment.guarded(
                () -> new WriterSavepoint(attachment.state().steps(), attachment.undo(), attachment.navigator(author)));
    }

    @Override
    public boolean isWrittenSince() {
        return point.isWrittenSince();
    }

    @Override
    public void seal() {
        attachment.guarded(point::seal);
    }

    @Override
    public boolean isUndone() {
        return point.isUndone();
    }

    @Override
    public boolean isPending() {
        return attachment.guarded(point::isPending);
    }

    @Override
    public boolean undo() {
        attachment.requireWritable();
        return attachment.guarded(point::undo);
    }

    @Override
    public void decide(boolean accept) {
        attachment.requireWritable();
        attachment.dropIndex();
        attachment.guarded(() -> point.decide(accept));
    }

    @Override
    public Outcome restore(Predicate<Snapshot> isRestored) {
        if (isWrittenSince()) {
            attachment.requireWritable();
        }
        return attachment.guarded(() -> point.restore(() -> {
            attachment.dropIndex();
            boolean restored = isRestored.test(attachment.guarded(
                    () -> attachment.indexer().current().offsets().snapshot()));
            attachment.dropIndex();
            return restored;
        }));
    }
}

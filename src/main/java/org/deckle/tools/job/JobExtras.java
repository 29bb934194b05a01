package org.deckle.tools.job;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Redline;
import org.deckle.document.snapshot.SideText;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Unreachable;
import org.deckle.faults.Faults;
import org.deckle.text.Excerpt;
import org.deckle.tools.builtin.CheckedWrite;
import org.deckle.tools.session.SessionRunner;

/** What a job reads and writes besides the words of its paragraphs. It writes within the open undo step. */
public final class JobExtras {
    private final JobRange site;
    private final SessionRunner runner;
    private final Document document;
    private final Consumer<List<String>> notes;

    JobExtras(JobRange site, SessionRunner runner, Document document, Consumer<List<String>> notes) {
        this.site = site;
        this.runner = runner;
        this.document = document;
        this.notes = notes;
    }

    public boolean isTracked() {
        return runner.onDocument(() -> document.isTracked(runner.tracking()));
    }

    /** Those of the whole document. */
    public List<SideText> sideTexts() {
        return runner.onDocument(document::sideTexts);
    }

    /** The threads of comments on the job's text. */
    public List<Comment> threads() {
        return runner.onDocument(() -> {
            Range range = site.rangeNow();
            return document.comments().stream()
                    .filter(thread -> thread.range().filter(range::contains).isPresent())
                    .toList();
        });
    }

    /** The words of those comments and of their replies. */
    public List<SideText> comments() {
        return threads().stream()
                .flatMap(thread -> Stream.concat(Stream.of(thread), thread.replies().stream()))
                .map(SideText::of)
                .distinct()
                .toList();
    }

    /** What in the whole document may show words that no job can change. */
    public List<Unreachable> unreachable() {
        return runner.onDocument(() -> {
            document.snapshot();
            return Stream.concat(
                            document.unreachable().stream(),
                            document.redlines().stream()
                                    .filter(it -> it.type() == Redline.Type.DELETION
                                            && it.text().codePoints().anyMatch(Character::isLetter))
                                    .map(it ->
                                            new Unreachable(Unreachable.Kind.DELETION, Excerpt.opening(it.text(), 40))))
                    .toList();
        });
    }

    /** Returns those that could not be changed. */
    public List<SideText> relabel(Map<SideText, String> texts) {
        return writeEach(
                List.copyOf(texts.keySet()),
                old -> Stream.of(new Edit.Relabel(old, texts.getOrDefault(old, old.text()))));
    }

    /**
     * Makes the rest of the job's text run one way: its tables, and the paragraphs that hold only pictures, fields or signs.
     * Returns whether it could.
     */
    public boolean turn(boolean rightToLeft) {
        return write(() -> {
            Range range = site.rangeNow();
            Snapshot now = document.snapshot();
            return Stream.concat(
                    now.slicesWithNotes(range).stream()
                            .filter(slice -> slice.isWhole()
                                    && slice.paragraph().lock() == Protection.NONE
                                    && !slice.paragraph().content().atoms().isBlank()
                                    && slice.typed().codePoints().noneMatch(Character::isLetterOrDigit))
                            .map(slice -> new Edit.SetLanguage(slice, Optional.empty(), rightToLeft)),
                    now.tables().stream()
                            .filter(table -> range.contains(new Range(
                                    table.range().start(), table.range().end() - 1)))
                            .map(table -> new Edit.TurnTable(table.index(), rightToLeft)));
        });
    }

    /** Returns whether it could. */
    public boolean updateContents(boolean rightToLeft) {
        return write(() -> Stream.of(new Edit.UpdateContents(rightToLeft, false)));
    }

    /** Puts a comment on each slice. Returns those that cannot have one, as in a drawing. */
    public List<Slice> comment(Map<Slice, String> texts) {
        return writeEach(
                List.copyOf(texts.keySet()),
                slice -> site.now(slice).stream()
                        .map(now -> new Edit.AddComment(now.range(), texts.getOrDefault(slice, ""))));
    }

    /** Together if it can, and else in halves. Returns those that were refused. */
    private <T> List<T> writeEach(List<T> items, Function<T, Stream<Edit>> edits) {
        if (items.isEmpty() || write(() -> items.stream().flatMap(edits))) {
            return List.of();
        }
        int half = items.size() / 2;
        return half == 0
                ? items
                : Stream.of(items.subList(0, half), items.subList(half, items.size()))
                        .flatMap(fewer -> writeEach(fewer, edits).stream())
                        .toList();
    }

    private boolean write(Supplier<Stream<Edit>> edits) {
        try {
            notes.accept(runner.onDocument(() -> {
                Snapshot now = document.snapshot();
                List<Edit> all = edits.get().toList();
                return all.isEmpty()
                        ? List.<String>of()
                        : CheckedWrite.write(document, now, all, runner.tracking())
                                .notes();
            }));
            return true;
        } catch (Refusal refusal) {
            if (JobRange.isFatal(refusal)) {
                throw refusal;
            }
            Optional.ofNullable(refusal.getCause()).ifPresent(Faults::log);
            return false;
        }
    }
}

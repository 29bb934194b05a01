package org.deckle.document;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.Write;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.PageSetup;
import org.deckle.document.format.Picture;
import org.deckle.document.format.Style;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Redline;
import org.deckle.document.snapshot.SideText;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Unreachable;

/** An open document, as one conversation sees it. Any method throws a {@link Refusal} once it has been closed. */
public interface Document {
    /** The text as it is now. The same object comes back until something changes. */
    Snapshot snapshot();

    /** Reads towards the next snapshot while there is time, and returns whether that is ready. */
    boolean readOn(BooleanSupplier hasTime);

    /** Reads the formatting of a paragraph of the latest snapshot. */
    Formatting formatting(Paragraph paragraph);

    /** Says whose formatting is about to be asked for, in case it is quicker to read together. */
    default void expect(List<Paragraph> paragraphs) {}

    /** The selected text or the cursor, in the latest snapshot. Empty if something else is selected. */
    Optional<Range> selection();

    /** Makes the next edit start an undo step, instead of joining the last one. The name may be empty. */
    void startUndoStep(String name);

    /** Marks this moment, for writes whose tracked changes will bear a name. */
    Savepoint savepoint(String author);

    /** Refuses if the document is open for reading only. */
    void requireWritable();

    /**
     * Checks the edits, applies them to the latest snapshot in one undo step, and proves the result against the intents.
     * Unless all of that succeeds, it throws a {@link Refusal} and leaves the document as it was.
     */
    Receipt write(Write write, Tracking tracking);

    /** The threads of comments, as of the latest snapshot. */
    List<Comment> comments();

    /** Everyone's tracked changes, as of the latest snapshot. */
    List<Redline> redlines();

    /** For each paragraph of the latest snapshot that has any. It is quick. */
    List<Unshown.InParagraph> unshownInParagraphs();

    /** Its comments, alternative texts and properties. */
    List<Unshown.Words> unshownWords();

    /**
     * Accepts or rejects some of {@link #redlines}, in the open undo step, and leaves all others as they are.
     *
     * @param author the name under which Deckle keeps what Writer does not track
     */
    void settle(List<Redline> changes, boolean accept, String author);

    List<Style> styles();

    /** The bookmarks, tables, frames and the like that a link can lead to, as a link spells them. No headings. */
    List<String> places();

    /** Its title, those of its tables of contents, and the alternative text of its objects. No comments. */
    List<SideText> sideTexts();

    /** Its objects, controls and indexes whose words Deckle cannot change. */
    List<Unreachable> unreachable();

    /** That of the page on which a paragraph stands. */
    PageSetup pageSetup(Paragraph paragraph);

    /** Of a long document, as far as it has been laid out. */
    int pageCount();

    /** What is set by hand on a paragraph, of all that format_text can set. */
    FormatChange layout(Paragraph paragraph);

    /** The picture that is at an atom. Empty if it is only a link to one. */
    Optional<Picture> picture(Paragraph paragraph, int atom);

    /** Whether LibreOffice Math is installed. */
    boolean makesFormulas();

    /** Any thread may call this. */
    Linguistics linguistics();

    /** Selects a range of the text as it is now, and scrolls to it. */
    void select(Range range);

    /** Whether an edit would be tracked, as it is whenever the document is recording changes. */
    boolean isTracked(Tracking tracking);

    /** Whether a change of emphasis in the paragraph can be rejected only if the words are written anew. */
    boolean mustRetype(Paragraph paragraph, Tracking tracking);

    /** For each caption among the paragraphs, by its index, the label that cross-references to it need, if any do. */
    Map<Integer, String> captionLabels(List<Paragraph> paragraphs);

    /** The text as the last edit left it, whatever the user has done since. */
    Snapshot written();

    /** While held, Writer neither lays out nor paints. Never hold it while waiting. */
    void holdLayout(boolean hold);

    /** Whether {@link #release} has anything to do. Any thread may ask. */
    boolean mustRelease();

    /** Ends a call, and lets go of what it held. */
    void release();

    /** Sets what to do when the document is closed, on the thread that closes it. Any thread may call this. */
    void whenClosed(Runnable action);

    /** Accepts the changes made under a name, and returns how many there were. */
    int accept(String author);

    /** Rejects the changes made under a name, with those that Writer did not track, and returns how many. */
    int reject(String author);

    /** Whether to track changes even if the document is not recording them, and under what name. */
    record Tracking(boolean wanted, String author) {}

    /**
     * What a write has to tell.
     *
     * @param untracked whether a part of a tracked write is a change that Writer shows no mark for
     * @param restyled in how many paragraphs, cells, styles or pages a change of formatting made a difference
     */
    record Receipt(List<String> notes, boolean untracked, int restyled) {}
}

package org.deckle.tools.builtin;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.changes.Pending;
import org.deckle.tools.locate.BudgetedRead;
import org.deckle.tools.locate.OutlineText;
import org.deckle.tools.locate.Sections;
import org.deckle.tools.session.IssuedRanges;
import org.deckle.tools.session.Session;

/** What goes to the model with each message, so that most requests need no search. */
public final class DocumentContext {
    private static final int LONGEST_PART = 4000;
    private static final int AROUND = 100;

    private DocumentContext() {}

    public static String of(Session session, ToolSettings settings, LocalDate today) {
        int budget = settings.resultBudget();
        int part = budget > 0 ? Math.min(LONGEST_PART, Math.max(200, budget / 3)) : LONGEST_PART;
        Snapshot snapshot = session.snapshot();
        String outline = OutlineText.of(session, snapshot.everything(), part).text();
        StringBuilder text = new StringBuilder("The document has " + snapshot.length() + " characters (revision "
                + session.revisions().current() + ").");
        text.append(outline.isEmpty() ? " It has no headings." : " Outline:\n" + outline);
        session.selection().map(reading -> reading.tracked().range()).ifPresent(range -> {
            Optional<String> section = snapshot.outline()
                    .enclosing(snapshot.paragraphAt(range.start()))
                    .map(heading -> ", in the section \"" + new Sections(session).title(heading.paragraph()) + "\"");
            if (range.isEmpty()) {
                session.issued().add(range, IssuedRanges.Source.OTHER);
                text.append("\n\nNothing is selected. The cursor is at ")
                        .append(range.start())
                        .append(section.orElse(""))
                        .append(around(range.start(), snapshot));
            } else {
                ObjectNode read = new BudgetedRead(session).read(range, part, 0, JsonNodeFactory.instance.objectNode());
                text.append("\n\nThe selection (start ")
                        .append(range.start())
                        .append(", end ")
                        .append(range.end())
                        .append(section.orElse(""))
                        .append("):\n")
                        .append(read.path("markdown").asText());
            }
        });
        if (budget > 0 && snapshot.length() > budget) {
            text.append(
                    "\n\nIt is too long to read at once. For a summary, a check or a question about all of it, call start_job with \"question\".");
        }
        return text + Pending.in(session) + "\n\nToday is "
                + today.format(DateTimeFormatter.ofPattern("EEEE d MMMM yyyy", Locale.ENGLISH))
                + ". Words: " + snapshot.wordCount(snapshot.everything()) + ". Pages: "
                + session.document().pageCount() + "."
                + (settings.mode() == Mode.ASK
                        ? ""
                        : session.document().isTracked(settings.tracking())
                                ? " Your edits are tracked, for the user to accept."
                                : " Your edits are not tracked.");
    }

    private static String around(int cursor, Snapshot snapshot) {
        Range story = snapshot.storyAt(cursor).range();
        String before = snapshot.text(new Range(Math.max(story.start(), cursor - AROUND), cursor));
        String after = snapshot.text(new Range(cursor, Math.min(story.end(), cursor + AROUND)));
        return (before + after).isBlank()
                ? "."
                : ", at ‸ in: " + (before + "‸" + after).strip().replace("\n", " ¶ ");
    }
}

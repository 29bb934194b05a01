package org.deckle.eval;

import static org.deckle.eval.Sample.CV;
import static org.deckle.eval.Sample.LEASE;
import static org.deckle.eval.Sample.NOTES;
import static org.deckle.eval.Sample.REPORT;

import java.util.List;
import java.util.stream.Stream;

/** The tasks. Where many wordings are right, a check asks only for words that nearly all of them have. */
public final class Tasks {
    private Tasks() {}

    public static List<Task> all() {
        return Stream.of(
                        translating(),
                        fixing(),
                        restructuring(),
                        tables(),
                        footnotes(),
                        comments(),
                        styles(),
                        authoring(),
                        layout(),
                        questions())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Task> translating() {
        return List.of(
                new Task("translate/summary", CV, "Translate my Summary section to German.")
                        .touching("Summary", "An engineer", "Counted from", "The team")
                        .showing("Ingenieur", "Preise|Auszeichnungen")
                        .without("experience,|never closed")
                        .where("Ingenieur", block -> marked(block, "font-weight=bold:.*(wanzig|20).*"))
                        .where(state ->
                                state.blocks().stream().anyMatch(block -> marked(block, "color=#0000cc:.*[dD]rei.*"))),
                new Task("translate/interests", CV, "Translate the Interests section to French.")
                        .touching("Interests", "I make paper")
                        .showing("papier", "trompette")
                        .without("Sundays"),
                new Task("translate/clause", LEASE, "Translate the section Notice to Spanish, with its footnote.")
                        .touching("Notice", "Either side", "An obsolete")
                        .showing("(30|treinta) días")
                        .without("Either side")
                        .where("referencia", block -> block.place().equals("note")));
    }

    private static List<Task> fixing() {
        return List.of(
                new Task("fix/spelling", CV, "Fix the spelling mistake under Experience.")
                        .touching("enginers")
                        .only("engine+rs")
                        .showing("young engineers"),
                new Task("fix/one-of-two", LEASE, "Give the Renter 45 days to pay. Leave the notice period as it is.")
                        .touching("pays")
                        .only("(?<=pays within )\\d+")
                        .where("pays", block -> marked(block, "font-weight=bold:within 45 days")),
                new Task("fix/everywhere", LEASE, "Replace Renter with Tenant throughout.")
                        .touching("Renter")
                        .only("Renter|Tenant")
                        .without("Renter"),
                new Task("fix/footer", CV, "In the footer, change “Draft for discussion” to “Final”.")
                        .touching("Draft")
                        .only("Draft for discussion|Final")
                        .showing("\\|Final, page"),
                new Task("fix/in-long-text", REPORT, "The pump is painted blue, not green. Correct that.")
                        .touching("pump")
                        .only("green|blue")
                        .showing("painted blue"));
    }

    private static List<Task> restructuring() {
        return List.of(
                new Task(
                                "structure/split",
                                CV,
                                "Under Interests, put the sentence about Sundays in a paragraph of its own.")
                        .touching("I make paper")
                        .adding(1)
                        .showing("by hand\\. ?\\|On Sundays I play the trumpet\\.\\|"),
                new Task("structure/list", CV, "Turn the languages into a bulleted list, one to a line.")
                        .touching("English")
                        .adding(2)
                        .showing("\\|English,?\\|French,?\\|Finnish\\.?\\|")
                        .where("French", block -> block.place().equals("list")),
                new Task("structure/new-section", CV, "Add a last section, References, with the text “On request.”")
                        .touching("trumpet")
                        .adding(2)
                        .showing("trumpet\\.\\|References\\|On request\\.\\|")
                        .where("References", block -> block.level() == 1),
                new Task("structure/delete", CV, "Delete the section Languages.")
                        .touching("Languages", "English")
                        .showing("manual\\.\\|Interests"),
                new Task("structure/reorder", CV, "Under Experience, move the item about the manual to the top.")
                        .touching("Built", "Trained", "Wrote")
                        .showing("Experience\\|Wrote the safety manual\\.\\|Built[^|]*\\|Trained[^|]*\\|Languages"));
    }

    private static List<Task> tables() {
        return List.of(
                new Task("table/cell", LEASE, "Parking now costs 65.")
                        .touching("50")
                        .only("50|65")
                        .showing("Parking\\|65\\|"),
                new Task("table/add-row", LEASE, "Add a last row to the table: Cleaning, 80.")
                        .touching("120")
                        .adding(2)
                        .showing("120\\|Cleaning\\|80\\|Repairs")
                        .where("Cleaning", block -> block.place().equals("cell")),
                new Task("table/delete-row", LEASE, "Remove Parking from the table.")
                        .touching("Parking", "50")
                        .showing("900\\|Storage\\|120"));
    }

    private static List<Task> footnotes() {
        return List.of(
                new Task("footnote/edit", LEASE, "Invoices are sent by email now. Update the footnote.")
                        .touching("by post")
                        .only("(?!)")
                        .where("mail", block -> block.place().equals("note") && !block.has("post")),
                new Task("footnote/add", LEASE, "After “Mill Lane.” add the footnote “See the site plan.”")
                        .touching("Mill Lane")
                        .only("(?!)")
                        .adding(1)
                        .where("site plan", block -> block.place().equals("note")),
                new Task("footnote/remove", LEASE, "Delete the footnote under Notice.")
                        .touching("Either side", "An obsolete")
                        .only("(?!)")
                        .losing("note")
                        .where(state -> state.with("obsolete").findAny().isEmpty()));
    }

    private static List<Task> comments() {
        return List.of(
                new Task(
                                "comment/add",
                                LEASE,
                                "Add a comment on the one sentence that is riskiest for the Renter. Change no text.")
                        .touching("liability")
                        .only("(?!)")
                        .where("liability", block -> holds(block, "comment by Deckle.*")),
                new Task("comment/address", LEASE, "Do what the comment on the deposit asks, and reply to it.")
                        .touching("deposit")
                        .only("two|three")
                        .where("three months", block -> holds(block, "comment by Deckle.*")),
                new Task("comment/resolve", LEASE, "Mark the comment about the keys as resolved.")
                        .touching("Keys")
                        .only("(?!)")
                        .where("Keys", block -> holds(block, ".*Fine by me. \\(resolved\\)")));
    }

    private static List<Task> styles() {
        return List.of(
                new Task("style/headings", NOTES, "Turn the two bold lines into real first-level headings.")
                        .touching("Budget", "Staff")
                        .only("(?!)")
                        .where("Budget", block -> block.level() == 1)
                        .where("Staff", block -> block.level() == 1),
                new Task(
                                "style/character",
                                LEASE,
                                "In the section Parties, give the word Renter the character style that Landlord has.")
                        .touching("Mill Lane")
                        .only("(?!)")
                        .where("Mill Lane", block -> marked(block, "Defined:Renter")),
                new Task("style/highlight", NOTES, "Highlight the word Friday in yellow.")
                        .touching("Friday")
                        .only("(?!)")
                        .where("Friday", block -> marked(block, "background-color=#ffff00:Friday")),
                new Task("style/centre", NOTES, "Centre the line about safety.")
                        .touching("Safety")
                        .only("(?!)")
                        .where("Safety", block -> block.style().contains("text-align=center")));
    }

    private static List<Task> authoring() {
        return List.of(
                new Task("author/move", LEASE, "Move the section Notice before Repairs.")
                        .touching("Notice", "Either side", "An obsolete", "Repairs", "liability", "Keys")
                        .showing("120\\|Notice\\|Either[^|]*\\|Repairs\\|The Renter bears"),
                new Task(
                                "author/column",
                                LEASE,
                                "Add a last column to the table, Due, which says Monthly in every row.")
                        .touching("Price", "900", "50", "120")
                        .adding(4)
                        .showing(
                                "Price\\|Due\\|Workshop\\|900\\|Monthly\\|Parking\\|50\\|Monthly\\|Storage\\|120\\|Monthly"),
                new Task("author/caption", LEASE, "Give the table the caption “Charges”, with an automatic number.")
                        .touching("deposit", "120")
                        .adding(1)
                        .where("Charges", block -> holds(block, "text:sequence .*")),
                new Task(
                                "author/reference",
                                LEASE,
                                "At the end of the sentence on liability, add “(see Notice)”, with Notice as a live cross-reference.")
                        .touching("liability", "Notice")
                        .where("see", block -> holds(block, "text:bookmark-ref.*")),
                new Task("author/formula", NOTES, "Add a last paragraph with the formula for the area of a circle.")
                        .touching("Friday")
                        .adding(2)
                        .exporting("<math[ >]"));
    }

    private static List<Task> layout() {
        return List.of(
                new Task("layout/headings", CV, "Make all headings red.")
                        .touching("Summary", "Experience", "Languages", "Interests")
                        .only("(?!)")
                        .exporting("fo:color=\"#ff0000\""),
                new Task("layout/spacing", NOTES, "Set the line about safety in double spacing.")
                        .touching("Safety")
                        .only("(?!)")
                        .exporting("fo:line-height=\"200%\""),
                new Task("layout/landscape", NOTES, "Turn the pages sideways.")
                        .exporting("print-orientation=\"landscape\""));
    }

    private static List<Task> questions() {
        return List.of(
                new Task("question/find", REPORT, "At which station was an otter seen?").answering("\\b47\\b"),
                new Task("question/figure", REPORT, "How high did the river rise at station 61?")
                        .answering("\\b457\\b|4[.,]57"),
                new Task("question/why", REPORT, "Why was a gauge replaced?").answering("lightning"));
    }

    private static boolean marked(Block block, String pattern) {
        return block.marks().stream().anyMatch(mark -> mark.matches(pattern));
    }

    private static boolean holds(Block block, String pattern) {
        return block.objects().stream().anyMatch(object -> object.matches(pattern));
    }
}

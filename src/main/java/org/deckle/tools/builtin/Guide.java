package org.deckle.tools.builtin;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.call.Gate;
import org.deckle.tools.call.Schema;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.session.Session;

/** The tool {@code guide}, which holds what the prompt has no room for. */
public final class Guide implements Tool {
    /** @param tools those that are offered in full once it has been read */
    private record Topic(String name, List<String> tools, String text) {}

    private static final List<Topic> TOPICS = List.of(
            new Topic("objects", List.of(), """
    Write these in apply_markdown:
    - <header>…</header>, <footer>…</footer>: that text on every page, in place of the old. To change a part of one, read and edit it.
    - <field type="page"/>; also pages, date, title
    - <pagebreak/>, <bookmark name="x"/>
    - <contents/>: a table of contents. Send it with no target to update the one that is there.
    - <caption label="Table">Prices</caption>: Writer adds "Table 1: ". It goes above a table, below a figure.
    - <ref to="Table 1"/>, <ref to="7.2(b)"/>, <ref to="A heading"/>: a live cross-reference; show="number", "text" or "page"
    - Alternative text: change the image attribute of the tag."""),
            new Topic("maths", List.of(), """
    Write LaTeX in apply_markdown: \\(x_i\\) in a sentence, and $$\\frac{a}{b}$$ on a line of its own. Each becomes a formula. \\tag{1} at its end puts "(1)" at the margin, as text.
    One that is there reads <o1 formula="…"/>, in the language of LibreOffice Math. To change it, read its paragraph, and send that back with another attribute."""),
            new Topic("tables", List.of("format_text"), """
    A new table takes the look of the document's tables. |--:| aligns a column to the right, as figures should be.
    To add, remove or move columns and rows: read the table, and send it as it is to be.
    format_text has "shading" for the cells of its target, and "column_widths", such as ["30%", "70%"] or ["4cm", "9cm"], with "search" on a cell's words."""),
            new Topic("layout", List.of("format_text", "format_page"), """
    format_text also has bold, italic, line_spacing (a factor), space_before, space_after, indent, first_line_indent (points, or "1cm"), and numbering (restart, continue).
    "with_style" targets all text in a style. "style" with "define": true changes the style itself; "Headings" names all heading styles.
    format_page has orientation, size, margins and columns, for all pages or for a "section".
    In a new letter or report, put each address line on its own line, with no blank line between. Room to sign comes by itself. Start a report with its title as a plain line, which gets the style Title."""),
            new Topic("moving", List.of("move_text"), """
    move_text moves a "section", or "start" to "end", with its tables, notes, comments and bookmarks. Say where with "before" or "after" a section's name, or "to" an offset. Never retype text to move it."""),
            new Topic("redline", List.of("review_changes", "apply_markdown"), """
            get_markdown with show_changes shows tracked changes in place, and its scope changes lists them. \
            review_changes accepts or rejects them by "ids", "author" or "section", once the user agrees.
            For a counter-proposal, edit the text as it reads. "reason" becomes a comment that the other side sees.
            "edits" makes many edits in one call, all or none: [{"search": "…", "markdown": "…", "reason": "…"}, …].
            To use a cross-reference or a citation again, write its tag in the new place."""),
            new Topic("forms", List.of("apply_markdown"), """
            To fill form fields, send their tags with another first attribute, and no target: \
            <o1 text="Acme Ltd"/> <o2 control="☒"/>. A list takes one of its choices, and a date 2026-12-31. \
            A field that is a span takes new words between its tags, in its paragraph.
            For typed blanks, use "edits": [{"search": "[Buyer]", "markdown": "Acme"}, …].
            get_markdown with the scope problems lists what is still blank."""),
            new Topic("limits", List.of(), """
    Deckle inserts only pictures that the user has attached. It cannot make charts, new citations, cell formulas or fields other than those under "objects". It cannot merge cells, make a new style, or open, save or print a file. Tell the user so, and how to do it in Writer."""));

    private static final List<String> NAMES = TOPICS.stream().map(Topic::name).toList();

    /** The tools that a call has told of. */
    public static List<String> toolsOf(Arguments arguments) {
        return topics(arguments).flatMap(it -> it.tools.stream()).toList();
    }

    @Override
    public ToolSpec spec() {
        return new Schema().withChoice("topic", NAMES).spec("guide", "How to do more.");
    }

    @Override
    public boolean servesAsking() {
        return false;
    }

    @Override
    public boolean writes(Arguments arguments) {
        return false;
    }

    @Override
    public ObjectNode run(Session session, Arguments arguments, ToolSettings settings) {
        return Gate.result("ok").put("text", topics(arguments).map(Topic::text).collect(Collectors.joining("\n\n")));
    }

    private static Stream<Topic> topics(Arguments arguments) {
        Optional<String> name = arguments.choice("topic", NAMES);
        return TOPICS.stream().filter(it -> name.orElse(it.name).equals(it.name));
    }
}

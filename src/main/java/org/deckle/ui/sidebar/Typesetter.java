package org.deckle.ui.sidebar;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.strikethrough.Strikethrough;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Strings;
import org.deckle.text.Excerpt;
import org.deckle.text.TagSyntax;
import org.deckle.ui.widgets.Run;
import org.deckle.ui.widgets.Run.Layout;
import org.deckle.ui.widgets.Run.Mark;
import org.deckle.ui.widgets.Run.Style;
import org.deckle.ui.widgets.Run.Tone;

/** Turns one entry into runs, the first of which starts a paragraph. Only a reply is read as Markdown. */
public final class Typesetter {
    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(TablesExtension.create(), StrikethroughExtension.create()))
            .build();

    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t]]");

    /** The control counts in 16 bits, and splits a longer paragraph by itself. */
    private static final int LONGEST_PARAGRAPH = 8000;

    private static final int LONGEST_CITATION = 40;
    private static final int LONGEST_RULE = 110;
    private static final String END_OF_LINK = "\u200A";
    private static final int DEEPEST = 40;
    private static final int MOST_INDENT = 4;

    private final List<Run> runs = new ArrayList<>();
    private int column;
    private String marker = "";

    private final Entry entry;

    private Typesetter(Entry entry) {
        this.entry = entry;
    }

    public static List<Run> of(Entry entry) {
        var setter = new Typesetter(entry);
        switch (entry.kind()) {
            case REQUEST, COMMAND -> setter.lines(entry.text(), style(Tone.USER, 0, 5, Mark.BOLD));
            case ACTIVITY -> setter.lines(entry.text(), setter.leading(style(Tone.QUIET, 0, 1, Mark.SMALL)));
            case CITATION -> setter.citation(style(Tone.USER, 0, 1, Mark.SMALL));
            case PROBLEM -> setter.lines(entry.text(), style(Tone.PROBLEM, 0, 2));
            case SAMPLE -> setter.sample(style(Tone.QUIET, 1, entry.spot().isPresent() ? 1 : 0, Mark.SMALL));
            case REPLY -> setter.children(PARSER.parse(entry.text()), style(Tone.TEXT, 0, 2), 0);
            case FINDING -> setter.finding(style(Tone.TEXT, 0, 2));
            case REVIEW ->
                setter.lines(
                        Strings.get("fate." + entry.text().toLowerCase(Locale.ROOT)),
                        style(Tone.QUIET, 0, 2, Mark.SMALL, Mark.BOLD));
        }
        setter.endLink();
        if (entry.kind() != Entry.Kind.REPLY) {
            setter.addWishes();
        }
        return List.copyOf(setter.runs);
    }

    /** The line of links below an answer. */
    static List<Run> wishesOf(Entry answer) {
        var setter = new Typesetter(answer);
        setter.startParagraph(style(Tone.QUIET, 0, 1, Mark.SMALL));
        setter.addWishes();
        return List.copyOf(setter.runs);
    }

    /** As it reads in the panel. */
    static String plain(Entry entry) {
        return of(entry).stream()
                .map(Run::text)
                .collect(Collectors.joining())
                .replace(END_OF_LINK, "")
                .strip();
    }

    private void addWishes() {
        Style small = style(Tone.QUIET, 0, 0, Mark.SMALL);
        for (Wish wish : runs.isEmpty() ? List.<Wish>of() : Wish.of(entry)) {
            add(column == 0 ? "" : "\u2003", small);
            add(wish.label().replace(' ', '\u00A0'), linked(small, wish));
        }
        endLink();
    }

    /** A click beside the end of a line puts the cursor after its last letter, which must then be no link's. */
    private void endLink() {
        if (!runs.isEmpty() && runs.get(runs.size() - 1).style().link().isPresent()) {
            add(END_OF_LINK, style(Tone.TEXT, 0, 0, Mark.SMALL));
        }
    }

    private static Style linked(Style style, Wish wish) {
        return style.with(Tone.USER).with(Mark.UNDERLINED).leadingTo(wish);
    }

    private Style leading(Style style) {
        return entry.spot().isPresent() ? linked(style, new Wish(Wish.Action.GO_TO, entry)) : style;
    }

    private void citation(Style style) {
        String words = "[" + entry.was() + "] " + Excerpt.opening(entry.text(), LONGEST_CITATION);
        lines(
                entry.detail().isEmpty() ? words : words + " (" + entry.detail() + ")",
                entry.detail().isEmpty() ? linked(style, new Wish(Wish.Action.GO_TO, entry)) : style.with(Tone.QUIET));
    }

    private void finding(Style style) {
        if (entry.detail().isEmpty()) {
            lines(entry.text(), leading(style));
            return;
        }
        startParagraph(style.with(new Layout(0, false, 3)));
        add(
                Strings.get("verdict." + entry.was()) + " ",
                style.with(Mark.BOLD).with(entry.needsWork() ? Tone.WARNING : Tone.ADDED));
        add(Excerpt.opening(entry.detail(), LONGEST_RULE), style);
        Style below = style(Tone.QUIET, 1, 0, Mark.SMALL);
        entry.spot().ifPresent(spot -> lines("“" + Excerpt.opening(spot.words(), LONGEST_RULE) + "”", leading(below)));
        endLink();
        lines(entry.text(), below);
        if (entry.needsWork()) {
            startParagraph(below);
        }
    }

    /** A narrow deck has no room for columns, so each row is a list of its cells, under the names of their columns. */
    private void table(Node table, Style style, int depth) {
        List<List<Node>> rows = parts(table)
                .flatMap(Typesetter::parts)
                .map(row -> parts(row).toList())
                .toList();
        List<Node> names = rows.get(0);
        for (List<Node> row : rows.subList(rows.size() > 1 ? 1 : 0, rows.size())) {
            startParagraph(style);
            children(row.get(0), style.with(Mark.BOLD), depth);
            for (int i = 1; i < row.size(); i++) {
                if (row.get(i).getFirstChild() != null) {
                    startParagraph(indented(style, 0));
                    if (rows.size() > 1 && names.get(i).getFirstChild() != null) {
                        children(names.get(i), style.with(Tone.QUIET), depth);
                        add(": ", style.with(Tone.QUIET));
                    }
                    children(row.get(i), indented(style, 0), depth);
                }
            }
        }
    }

    private static Stream<Node> parts(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }

    private static Style style(Tone tone, int indent, int gap, Mark... marks) {
        return new Style(tone, Set.of(marks), new Layout(indent, false, gap));
    }

    private void sample(Style plain) {
        Style style = entry.spot().isPresent() ? plain.leadingTo(new Wish(Wish.Action.GO_TO, entry)) : plain;
        startParagraph(style);
        add(entry.was(), style.with(Mark.STRUCK));
        add(entry.was().isEmpty() ? "+ " : entry.text().isEmpty() ? "" : " → ", style);
        add(entry.text(), style.with(Tone.ADDED));
    }

    private void lines(String text, Style first) {
        Style style = first;
        for (String line : text.lines().toList()) {
            startParagraph(style);
            add(line, style);
            style = continued(first);
        }
    }

    private void children(Node parent, Style style, int depth) {
        for (Node child = parent.getFirstChild(); child != null && depth < DEEPEST; child = child.getNext()) {
            if (!inline(child, style, depth + 1)) {
                block(child, style, depth + 1);
            }
        }
    }

    private void block(Node node, Style style, int depth) {
        if (node instanceof Paragraph) {
            startParagraph(style);
            children(node, style, depth);
        } else if (node instanceof Heading heading) {
            Style bold = style.with(Mark.BOLD).with(new Layout(style.layout().indent(), false, 3));
            startParagraph(bold);
            children(node, heading.getLevel() <= 2 ? bold.with(Mark.LARGE) : bold, depth);
        } else if (node instanceof ListBlock list) {
            items(list, indented(style, 1), depth);
        } else if (node instanceof BlockQuote) {
            children(node, indented(style, 2).with(Mark.ITALIC), depth);
        } else if (node instanceof FencedCodeBlock code) {
            lines(code.getLiteral(), indented(style, 2).with(Mark.CODE));
        } else if (node instanceof IndentedCodeBlock code) {
            lines(code.getLiteral(), indented(style, 2).with(Mark.CODE));
        } else if (node instanceof HtmlBlock html) {
            lines(TagSyntax.asShown(html.getLiteral()), style);
        } else if (node instanceof ThematicBreak) {
            lines("———", style.with(Tone.QUIET));
        } else if (node instanceof TableBlock) {
            table(node, style, depth);
        } else {
            children(node, style, depth);
        }
    }

    private boolean inline(Node node, Style style, int depth) {
        if (node instanceof Text text) {
            add(text.getLiteral(), style);
        } else if (node instanceof Code code) {
            add(code.getLiteral(), style.with(Mark.CODE));
        } else if (node instanceof StrongEmphasis) {
            children(node, style.with(Mark.BOLD), depth);
        } else if (node instanceof Emphasis) {
            children(node, style.with(Mark.ITALIC), depth);
        } else if (node instanceof Strikethrough) {
            children(node, style.with(Mark.STRUCK), depth);
        } else if (node instanceof SoftLineBreak
                || node instanceof HardLineBreak
                || (node instanceof HtmlInline html && html.getLiteral().matches("(?i)<br\\s*/?>"))) {
            startParagraph(continued(style));
        } else if (node instanceof HtmlInline html) {
            add(TagSyntax.asShown(html.getLiteral()), style);
        } else if (node instanceof Link link) {
            // Any other kind of address could run a macro or a program.
            boolean opens = link.getDestination().matches("(?i)(https?://|mailto:)\\S+");
            children(
                    node,
                    opens
                            ? linked(
                                    style,
                                    new Wish(Wish.Action.OPEN, new Entry(Entry.Kind.REPLY, ""), link.getDestination()))
                            : style,
                    depth);
            endLink();
            boolean shown = link.getFirstChild() instanceof Text text
                    && link.getDestination().endsWith(text.getLiteral());
            add(shown ? "" : " (" + link.getDestination() + ")", style.with(Tone.QUIET));
        } else {
            return false;
        }
        return true;
    }

    private void items(ListBlock list, Style style, int depth) {
        int number =
                list instanceof OrderedList ordered ? Objects.requireNonNullElse(ordered.getMarkerStartNumber(), 1) : 0;
        for (Node item = list.getFirstChild(); item != null; item = item.getNext()) {
            marker = list instanceof OrderedList ? number++ + ".\t" : "•\t";
            children(item, style, depth);
            marker = "";
        }
    }

    private static Style indented(Style style, int gap) {
        return style.with(new Layout(Math.min(MOST_INDENT, style.layout().indent() + 1), false, gap));
    }

    private static Style continued(Style style) {
        return style.with(new Layout(style.layout().indent(), false, 0));
    }

    private void startParagraph(Style style) {
        Layout layout = style.layout();
        runs.add(new Run("\n" + marker, style.with(new Layout(layout.indent(), !marker.isEmpty(), layout.gap()))));
        marker = "";
        column = 0;
    }

    private void add(String words, Style style) {
        String text = CONTROL.matcher(words).replaceAll(" ");
        for (int from = 0; from < text.length(); ) {
            if (column >= LONGEST_PARAGRAPH) {
                startParagraph(continued(style));
            }
            int to = Math.min(text.length(), from + LONGEST_PARAGRAPH - column);
            to += to < text.length() && Character.isLowSurrogate(text.charAt(to)) ? 1 : 0;
            append(text.substring(from, to), style);
            column += to - from;
            from = to;
        }
    }

    /** Each run costs calls to the office, so like ones are joined. */
    private void append(String text, Style style) {
        Run last = runs.get(runs.size() - 1);
        Style placed = style.with(last.style().layout());
        if (last.style().equals(placed) || last.text().equals("\n")) {
            runs.set(runs.size() - 1, new Run(last.text() + text, placed));
        } else {
            runs.add(new Run(text, placed));
        }
    }
}

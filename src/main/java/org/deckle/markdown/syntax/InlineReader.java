package org.deckle.markdown.syntax;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.strikethrough.Strikethrough;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.deckle.document.Refusal;
import org.deckle.document.edit.NewObject;
import org.deckle.document.format.Emphasis;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.tree.Tag;
import org.deckle.text.Excerpt;
import org.deckle.text.TagSyntax;
import org.deckle.text.TagSyntax.Token;

/** Reads one paragraph of commonmark's tree as atoms, repairing what is certain. */
public final class InlineReader {
    private static final Pattern LOOSE_SIGN =
            Pattern.compile("(?<![*~])(\\*\\*\\*?|~~)(?![*~])|(?<![^\\s(])\\*(?=\\p{L})");

    private final TagLexer scan;
    private final Predicate<String> isLiteral;
    private final List<Atom> atoms = new ArrayList<>();

    /** Where each tag or loose sign that is still open began. */
    private final Map<String, Integer> open = new LinkedHashMap<>();

    private String number = "";
    private String address = "";

    /** The predicate says whether a sign with the word beside it, though not escaped, is meant as text. */
    InlineReader(TagLexer scan, Predicate<String> isLiteral, Node paragraph) {
        this.scan = scan;
        this.isLiteral = isLiteral;
        children(paragraph, Marks.NONE, 0);
        for (String name : open.keySet()) {
            // A span without its end is as good as dropped, and so stays where it was.
            if (!TagSyntax.isSpan(name) && !TagSyntax.isObject(name)) {
                throw bad("\"" + (name.matches("\\w+") ? "<" + name + ">" : name) + "\" is never closed in \""
                        + Excerpt.opening(Atoms.text(atoms), 80)
                        + "\". Close it in the same paragraph, or put a backslash before each sign that is text.");
            }
        }
    }

    List<Atom> atoms() {
        return atoms;
    }

    /** The automatic number that the paragraph started with, or empty. */
    String number() {
        return number;
    }

    public static Refusal bad(String message) {
        return new Refusal(Refusal.Code.BAD_MARKDOWN, message);
    }

    /** Refuses an attribute that would have no effect. */
    static void requireOnly(Token tag, String... known) {
        tag.attributes().keySet().stream()
                .filter(name -> !List.of(known).contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw bad("<" + tag.name() + "> takes no attribute \"" + Excerpt.opening(name, 40)
                            + "\". Leave it out. For a colour, a font or an alignment, use format_text afterwards.");
                });
    }

    static List<Atom> literal(String code, Marks marks) {
        if (TagLexer.holdsTag(code)) {
            throw bad("A tag stands inside code, where it would become text. Send it without the backticks.");
        }
        return Atom.of(code, marks);
    }

    private void children(Node parent, Marks marks, int depth) {
        MarkdownReader.checkDepth(depth);
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof Text text) {
                text(text.getLiteral(), marks);
            } else if (node instanceof SignParser.Asterisks signs) {
                atoms.addAll(Atom.of(signs.run, marks));
            } else if (node instanceof Code code) {
                atoms.addAll(literal(code.getLiteral(), marks.with(Emphasis.CODE)));
            } else if (node instanceof SoftLineBreak) {
                boolean afterBreak =
                        !atoms.isEmpty() && atoms.get(atoms.size() - 1).point() == '\n';
                atoms.addAll(Atom.of(afterBreak ? "" : Character.toString(Atom.SOFT_BREAK), marks));
            } else if (node instanceof HardLineBreak) {
                atoms.addAll(Atom.of("\n", marks));
            } else if (node instanceof HtmlInline html) {
                scan.stub(html.getLiteral())
                        .ifPresentOrElse(token -> token(token, marks), () -> html(html.getLiteral(), marks));
            } else if (node instanceof Image image) {
                atoms.add(Atom.of(Tag.of(new NewObject.NamedImage(image.getDestination(), words(image))), marks));
            } else {
                children(node, within(node, marks), depth + 1);
            }
        }
    }

    private static Marks within(Node node, Marks marks) {
        if (node instanceof Link link) {
            if (link.getTitle() != null && !link.getTitle().isEmpty()) {
                throw bad("A link takes no title. Leave out the quoted words after its address.");
            }
            return marks.withLink(link.getDestination());
        }
        if (node instanceof StrongEmphasis) {
            return marks.with(Emphasis.BOLD);
        }
        return marks.with(node instanceof Strikethrough ? Emphasis.STRIKE : Emphasis.ITALIC);
    }

    /** Pairs the signs that commonmark would not, as in "**Note: **" or within Chinese text. */
    private void text(String text, Marks marks) {
        Matcher sign = LOOSE_SIGN.matcher(text);
        int done = 0;
        while (sign.find()) {
            String beside = text.substring(Math.max(0, sign.start() - 1), Math.min(text.length(), sign.end() + 1));
            if (!open.containsKey(sign.group())
                    && (isLiteral.test(beside.strip()) || beside.matches("\\s\\S+\\s|\\d\\S+\\d"))) {
                continue;
            }
            atoms.addAll(Atom.of(text.substring(done, sign.start()), marks));
            done = sign.end();
            String name = sign.group();
            if (open.containsKey(name) && !name.equals("*")) {
                close(name, inner -> switch (name) {
                    case "~~" -> inner.with(Emphasis.STRIKE);
                    case "**" -> inner.with(Emphasis.BOLD);
                    default -> inner.with(Emphasis.BOLD).with(Emphasis.ITALIC);
                });
            } else {
                open.put(name, atoms.size());
            }
        }
        atoms.addAll(Atom.of(text.substring(done), marks));
    }

    private void token(Token token, Marks marks) {
        String name = token.name();
        if (name.equals(TagSyntax.NUMBER)) {
            if (!atoms.stream().allMatch(Atom::isSpace)) {
                throw bad(
                        "An automatic number can only start a paragraph. Start a new line with it, or write the number as plain text.");
            }
            number = token.attribute("text");
        } else if (name.equals(TagLexer.MATHS)) {
            atoms.add(Atom.of(Tag.of(MathsSyntax.read(token.rest())), marks));
        } else if (TagSyntax.isMaker(name)) {
            maker(token, marks);
        } else if (name.length() == 1) {
            atoms.addAll(Atom.of(name, marks));
        } else if (TagSyntax.isSpan(name)) {
            span(token);
        } else if (token.closing()) {
            // <o2>Table 3</o2> is the object with what it shows.
            Integer start = open.remove(name);
            List<Atom> inside = atoms.subList(start == null ? atoms.size() : start, atoms.size());
            String shown = Atoms.text(inside);
            inside.clear();
            if (start != null && !shown.isBlank() && atoms.get(start - 1).id().equals(name)) {
                atoms.set(
                        start - 1,
                        Atom.of(
                                new Tag(name, "text", shown),
                                atoms.get(start - 1).marks()));
            }
            open.replaceAll((other, at) -> Math.min(at, atoms.size()));
        } else {
            Optional<Map.Entry<String, String>> attribute =
                    token.attributes().entrySet().stream().findFirst();
            requireOnly(token, attribute.map(Map.Entry::getKey).orElse(""));
            atoms.add(Atom.of(
                    attribute
                            .map(it -> new Tag(name, it.getKey(), Escaping.ofAttribute(it.getValue())))
                            .orElse(Tag.of(name)),
                    marks));
            if (TagSyntax.isObject(name) && !token.rest().endsWith("/")) {
                open.put(name, atoms.size());
            }
        }
    }

    /** Only a caption holds words. A reference shows its target, so words within one would stand beside that. */
    private void maker(Token token, Marks marks) {
        boolean caption = token.name().equals("caption");
        if (token.closing()
                && !caption
                && (atoms.isEmpty() || atoms.get(atoms.size() - 1).made() == null)) {
            throw bad("<" + token.name() + "/> holds no text. Write it as one tag that ends in />.");
        }
        if (!token.closing() && caption && !atoms.stream().allMatch(Atom::isSpace)) {
            throw bad("A <caption> is a paragraph by itself. Put an empty line before it.");
        }
        atoms.addAll(MakerTags.atoms(token, marks));
    }

    private void span(Token token) {
        requireOnly(token);
        if (token.closing()) {
            close(token.name(), inner -> inner.span().isEmpty() ? inner.withSpan(token.name()) : inner);
        } else {
            open.putIfAbsent(token.name(), atoms.size());
        }
    }

    private void html(String html, Marks marks) {
        Token tag = TagSyntax.html(html);
        String name = tag.name();
        Optional<Emphasis> emphasis = EmphasisSyntax.byTag(name);
        if (name.equals("br")) {
            atoms.addAll(Atom.of("\n", marks));
        } else if (html.startsWith("<!--")) {
            throw bad("Leave out " + html + ": Deckle writes everything that it is sent, and keeps no comments.");
        } else if (emphasis.isEmpty() && !name.equals("a")) {
            if (!isLiteral.test(html)) {
                throw bad(html + " is not a tag that Deckle knows. Use Markdown, or write \\< if it is meant as text.");
            }
            atoms.addAll(Atom.of(html, marks));
        } else if (!tag.closing()) {
            requireOnly(tag, name.equals("a") ? "href" : "");
            open.putIfAbsent(name, atoms.size());
            address = name.equals("a") ? tag.attribute("href") : address;
        } else {
            close(name, inner -> emphasis.map(inner::with).orElseGet(() -> inner.withLink(address)));
        }
    }

    private void close(String name, UnaryOperator<Marks> change) {
        Integer start = open.remove(name);
        if (start != null) {
            atoms.subList(start, atoms.size()).replaceAll(atom -> atom.with(change.apply(atom.marks())));
        }
    }

    private static String words(Node parent) {
        var words = new StringBuilder();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            words.append(
                    node instanceof Text text
                            ? text.getLiteral()
                            : node instanceof Code code
                                    ? code.getLiteral()
                                    : node.getFirstChild() == null ? " " : words(node));
        }
        return words.toString().replaceAll("\\p{Cc}", " ").strip();
    }
}

package org.deckle.markdown.syntax;

import java.util.List;
import java.util.regex.Pattern;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.text.TagSyntax;

/** Keeps the document's own characters from being read as Markdown, with as few backslashes as will do. */
public final class Escaping {
    private static final Pattern ENTITY = Pattern.compile("&(?=#?\\w{1,32};)");
    private static final Pattern BLOCK_START = Pattern.compile("^([ \\t]*)([#>]|[-+](?=[-\\s]|$))");
    private static final Pattern ORDINAL_START = Pattern.compile("^([ \\t]*\\d{1,9})([.)](?=\\s|$))");

    private Escaping() {}

    static void append(List<Atom> atoms, int at, StringBuilder out) {
        int point = atoms.get(at).point();
        if (point == '\n' || point == '\r') {
            out.append("<br>");
            return;
        }
        if (point == ']' && MathsSyntax.mightCloseMaths(out)) {
            boolean beforeAddress = at + 1 < atoms.size() && atoms.get(at + 1).point() == '(';
            out.append(beforeAddress || !atoms.get(at).marks().link().isEmpty() ? "&#93;" : "]");
            return;
        }
        boolean special = switch (point) {
            case '\\', '*', '`', '[', ']', '<', '|', '~' -> true;
            case '_' -> !isLetter(atoms, at - 1, at) || !isLetter(atoms, at + 1, at);
            case '$' -> {
                int from = Math.max(0, at - 1);
                String text = Atoms.text(atoms.subList(from, Math.min(atoms.size(), at + 502)), tag -> " ");
                yield MathsSyntax.needsEscape(text, text.offsetByCodePoints(0, at - from));
            }
            case '^' -> !atoms.get(at).marks().link().isEmpty();
            case '!' -> at + 1 < atoms.size() && opensBracket(atoms.get(at), atoms.get(at + 1));
            case '(', ':' -> at > 0 && TagSyntax.isNote(atoms.get(at - 1).id()) && (point == '(' || at == 1);
            case '&' ->
                ENTITY.matcher(Atoms.text(atoms.subList(at, Math.min(atoms.size(), at + 35))))
                        .lookingAt();
            default -> false;
        };
        out.append(special ? "\\" : "").appendCodePoint(point);
    }

    /** Guards a line whose first characters would start a heading, a quotation or a list. */
    static String lineStart(String line) {
        String guarded = BLOCK_START.matcher(line).replaceFirst("$1\\\\$2");
        return ORDINAL_START.matcher(guarded).replaceFirst("$1\\\\$2");
    }

    static String address(String link) {
        String escaped = ENTITY.matcher(link.replaceAll("[\\\\<>|]", "\\\\$0")).replaceAll("\\\\&");
        return link.matches("[^\\s()\\p{Cntrl}]*") ? escaped : "<" + escaped + ">";
    }

    public static String attribute(String value) {
        return value.replace("\"", "&quot;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("|", "\\|")
                .replaceAll("\\R", " ");
    }

    /** The value that an attribute was written for. */
    static String ofAttribute(String written) {
        return written.replace("&quot;", "\"")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("\\|", "|");
    }

    private static boolean opensBracket(Atom atom, Atom next) {
        return TagSyntax.isNote(next.id())
                || !next.marks().link().equals(atom.marks().link());
    }

    private static boolean isLetter(List<Atom> atoms, int at, int beside) {
        return at >= 0
                && at < atoms.size()
                && Character.isLetterOrDigit(atoms.get(at).point())
                && atoms.get(at).marks().equals(atoms.get(beside).marks());
    }
}

package org.deckle.markdown.maths;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Translates LaTeX, and gives up on any command that it does not know. Going through MathML, as libraries do, loses
 * accents and typefaces without a word when LibreOffice imports it.
 */
public final class Latex {
    /** The message says what could not be translated. */
    public static final class Untranslatable extends Exception {
        private static final long serialVersionUID = 1;

        Untranslatable(String what) {
            super(what, null, false, false);
        }
    }

    private static final int DEEPEST = 40;
    private static final Pattern TOKEN = Pattern.compile("\\\\[a-zA-Z]+|\\\\.|\\d+(?:\\.\\d+)?|\\S", Pattern.DOTALL);
    private static final Pattern DEGREE = Pattern.compile("\\s*(\\\\circ\\b|\\{\\s*\\\\circ\\s*})");
    private static final Set<String> ENDS = Set.of("", "}", "&", "\\\\", "\\end", "\\right");

    /** Math chooses sizes and the places of limits by itself. */
    private static final Pattern OF_TYPESETTING =
            Pattern.compile("\\\\(displaystyle|textstyle|limits|nolimits|nonumber|notag|!|[bB]igg?[lrm]?|middle)");

    private static final Map<String, String> PREFIXES = Pattern.compile(" ")
            .splitAsStream(
                    "hat=hat widehat=widehat bar=bar overline=overline underline=underline tilde=tilde widetilde=widetilde vec=vec "
                            + "overrightarrow=widevec dot=dot ddot=ddot check=check breve=breve acute=acute grave=grave mathbf=bold_nitalic "
                            + "boldsymbol=bold bm=bold mathit=ital mathrm=nitalic mathsf=font_sans mathtt=font_fixed")
            .collect(Collectors.toMap(it -> "\\" + it.split("=", 2)[0], it -> it.split("=", 2)[1].replace('_', ' ')));
    private static final Map<String, String> ALPHABETS =
            Map.of("\\mathbb", "DOUBLE-STRUCK", "\\mathcal", "SCRIPT", "\\mathscr", "SCRIPT");
    private static final Map<String, List<String>> MATRICES = Map.of(
            "pmatrix",
            List.of("(", ")"),
            "bmatrix",
            List.of("[", "]"),
            "Bmatrix",
            List.of("lbrace", "rbrace"),
            "vmatrix",
            List.of("lline", "rline"),
            "Vmatrix",
            List.of("ldline", "rdline"),
            "cases",
            List.of("lbrace", "none"));

    private final String source;
    private final Matcher tokens;
    private int at;
    private int depth;

    private Latex(String source) {
        this.source = source;
        this.tokens = TOKEN.matcher(source);
    }

    public static String toMath(String latex) throws Untranslatable {
        var reader = new Latex(latex);
        String all = reader.grid("aligned");
        reader.expect("");
        if (all.isBlank()) {
            throw new Untranslatable("it is empty");
        }
        return all;
    }

    private String grid(String environment) throws Untranslatable {
        List<List<String>> rows = new ArrayList<>(List.of(new ArrayList<>()));
        while (true) {
            rows.get(rows.size() - 1).add(row());
            if (take("\\\\")) {
                rows.add(new ArrayList<>());
            } else if (!take("&")) {
                break;
            }
        }
        rows.removeIf(row -> row.equals(List.of("")));
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        boolean aligned = environment.matches("align|aligned|split|eqnarray|gather|gathered|equation");
        if (aligned && rows.size() <= 1) {
            return rows.stream().flatMap(List::stream).collect(Collectors.joining(" "));
        }
        return rows.stream()
                .map(row -> IntStream.range(0, columns)
                        .mapToObj(i -> (environment.equals("cases") || (aligned && i > 0)
                                        ? "alignl "
                                        : aligned && columns > 1 ? "alignr " : "")
                                + "{" + (i < row.size() && !row.get(i).isEmpty() ? row.get(i) : Term.NOTHING) + "}")
                        .collect(Collectors.joining(" # ")))
                .collect(Collectors.joining(" ## ", "matrix{ ", " }"));
    }

    private String row() throws Untranslatable {
        List<Term> terms = new ArrayList<>();
        while (!ENDS.contains(peek())) {
            if (OF_TYPESETTING.matcher(peek()).matches()) {
                next();
            } else {
                terms.add(withScripts(peek().matches("[_^]") ? Term.operand(Term.NOTHING) : term()));
            }
        }
        return Term.row(terms);
    }

    private Term withScripts(Term base) throws Untranslatable {
        // DOCX drops the limits of an integral that are written as scripts.
        boolean hasLimits = base.role() == Term.Role.BEFORE;
        boolean isCentred = base.source().matches("func (\\w*m(ax|in)|sup|inf)");
        var scripts = new StringBuilder();
        Set<String> had = new HashSet<>();
        while (peek().matches("[_^]|\\\\(no)?limits")) {
            String sign = next();
            if (sign.length() == 1) {
                if (!had.add(sign)) {
                    throw new Untranslatable("it has two " + sign + " on one letter");
                }
                boolean lower = sign.equals("_");
                if (!lower
                        && base.role() == Term.Role.OPERAND
                        && DEGREE.matcher(source).region(at, source.length()).lookingAt()) {
                    argument();
                    return Term.operand("{" + base.source() + scripts + " \"°\"}");
                }
                scripts.append(hasLimits ? (lower ? " from" : " to") : isCentred && lower ? " csub" : sign)
                        .append(argument());
            }
        }
        if (scripts.isEmpty()) {
            return base;
        }
        boolean isOperator = base.role() == Term.Role.BETWEEN || base.role() == Term.Role.SIGN;
        return isOperator
                ? Term.operand("{" + Term.row(List.of(base)) + "}" + scripts)
                : new Term(base.source() + scripts, base.role());
    }

    /** In braces. Without braces of its own, it is one character. */
    private String argument() throws Untranslatable {
        if (peek().matches("\\d.+")) {
            at = tokens.start() + 1;
            return "{" + source.charAt(at - 1) + "}";
        }
        if (ENDS.contains(peek())) {
            throw new Untranslatable("a command lacks its argument");
        }
        boolean braced = peek().equals("{");
        Term term = term();
        return braced ? term.source() : "{" + Term.row(List.of(term)) + "}";
    }

    private Term term() throws Untranslatable {
        if (++depth > DEEPEST) {
            throw new Untranslatable("it is nested more than " + DEEPEST + " deep");
        }
        String token = next();
        Optional<Term> symbol = Symbols.of(token);
        Term term = symbol.isPresent() ? symbol.get() : Term.operand(compound(token));
        depth--;
        return term;
    }

    private String compound(String token) throws Untranslatable {
        if (PREFIXES.containsKey(token)) {
            String argument = argument();
            return BoldLetters.of(token, argument).orElse("{" + PREFIXES.get(token) + " " + argument + "}");
        }
        if (ALPHABETS.containsKey(token)) {
            return letters(ALPHABETS.get(token), words());
        }
        return switch (token) {
            case "{" -> {
                String inner = row();
                expect("}");
                // A lone sign, as in x^{*}, is no operator.
                yield "{"
                        + (inner.isEmpty()
                                ? Term.NOTHING
                                : inner.replaceFirst("^(?:\"\" )?([-+*]) \"\"$", "\"$1\"")
                                        .replace("\"\" circ \"\"", "\"∘\""))
                        + "}";
            }
            case "\\frac", "\\dfrac", "\\tfrac" -> "{" + argument() + " over " + argument() + "}";
            case "\\binom" -> "left( binom" + argument() + argument() + " right)";
            case "\\sqrt" -> "{" + (take("[") ? "nroot{" + toMath(upTo(']')) + "}" : "sqrt") + argument() + "}";
            case "\\text", "\\textrm", "\\mbox" -> quoted(words());
            case "\\textit" -> "{ital " + quoted(words()) + "}";
            case "\\textbf" -> "{bold " + quoted(words()) + "}";
            case "\\operatorname" -> {
                take("*");
                String name = words().replaceAll("\\\\[,; ]| ", "");
                yield name.matches("[a-zA-Z]+") ? "func " + name : quoted(name);
            }
            case "\\tag" -> "~~~~ " + quoted("(" + words() + ")");
            case "\\pmod" -> "~ ( func mod ~ " + argument() + " )";
            case "\\overset", "\\stackrel", "\\underset" -> {
                String script = argument();
                yield argument() + (token.equals("\\underset") ? " csub" : " csup") + script;
            }
            case "\\underbrace", "\\overbrace" ->
                "{" + argument() + " " + token.substring(1) + " " + (take("_") || take("^") ? argument() : Term.NOTHING)
                        + "}";
            case "\\left" -> {
                String opened = "left " + bracket(true) + " {" + row() + "}";
                expect("\\right");
                yield opened + " right " + bracket(false);
            }
            case "\\begin" -> environment(words());
            default -> {
                if (token.startsWith("\\") || token.matches("[#$\"`]")) {
                    throw new Untranslatable("Deckle does not know " + token);
                }
                yield Character.isLetterOrDigit(token.codePointAt(0)) ? token : quoted(token);
            }
        };
    }

    private String environment(String name) throws Untranslatable {
        String kind = name.replace("*", "");
        if (!MATRICES.containsKey(kind)
                && !kind.matches("matrix|smallmatrix|array|align|aligned|split|eqnarray|gather|gathered|equation")) {
            throw new Untranslatable("Deckle does not know the environment " + name);
        }
        if (kind.equals("array") && words().contains("|")) {
            throw new Untranslatable("Math draws no lines in a matrix");
        }
        String grid = grid(kind);
        expect("\\end");
        words();
        List<String> brackets = MATRICES.get(kind);
        return brackets == null
                ? "{" + grid + "}"
                : "left " + brackets.get(0) + " " + grid + " right " + brackets.get(1);
    }

    private String bracket(boolean opening) throws Untranslatable {
        String token = next();
        return switch (token) {
            case "(", ")", "[", "]" -> token;
            case "." -> "none";
            case "\\{" -> "lbrace";
            case "\\}" -> "rbrace";
            case "|", "\\vert", "\\lvert", "\\rvert" -> opening ? "lline" : "rline";
            case "\\|", "\\Vert", "\\lVert", "\\rVert" -> opening ? "ldline" : "rdline";
            case "\\langle", "\\rangle", "\\lfloor", "\\rfloor", "\\lceil", "\\rceil", "\\lbrace", "\\rbrace" ->
                token.substring(1);
            default -> throw new Untranslatable("\"" + token + "\" is no bracket");
        };
    }

    private static String letters(String alphabet, String letters) throws Untranslatable {
        var styled = new StringBuilder();
        for (char letter : letters.strip().toCharArray()) {
            String name = alphabet + (Character.isDigit(letter) ? " DIGIT ONE" : " CAPITAL " + letter);
            if (!String.valueOf(letter).matches(alphabet.equals("SCRIPT") ? "[A-Z]" : "[A-Z1]")) {
                throw new Untranslatable("Math has that typeface only for capitals");
            }
            // Unicode had these before the rest.
            boolean early = (alphabet.equals("SCRIPT") ? "BEFHILMR" : "CHNPQRZ").indexOf(letter) >= 0;
            styled.appendCodePoint(Character.codePointOf((early ? "" : "MATHEMATICAL ") + name));
        }
        return quoted(styled.toString());
    }

    private static String quoted(String words) throws Untranslatable {
        String text = words.replaceAll("\\\\([%&#$_ ])", "$1").replace('"', '”');
        if (text.matches("(?s).*[\\\\{].*")) {
            throw new Untranslatable("it has a command within its text");
        }
        return "\"" + text + "\"";
    }

    private String words() throws Untranslatable {
        return take("{") ? upTo('}') : next();
    }

    private String upTo(char end) throws Untranslatable {
        int from = at;
        at = source.indexOf(end, from) + 1;
        if (at == 0) {
            throw new Untranslatable("a " + end + " is missing");
        }
        return source.substring(from, at - 1);
    }

    private void expect(String token) throws Untranslatable {
        if (!take(token)) {
            throw new Untranslatable(token.isEmpty() ? peek() + " closes nothing" : "a " + token + " is missing");
        }
    }

    private boolean take(String token) {
        return peek().equals(token) && next().equals(token);
    }

    /** Empty at the end. */
    private String peek() {
        return tokens.find(at) ? tokens.group() : "";
    }

    private String next() {
        String token = peek();
        at = token.isEmpty() ? source.length() : tokens.end();
        return token;
    }
}

package org.deckle.markdown.maths;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A piece of a formula, in the language of LibreOffice Math. */
record Term(String source, Term.Role role) {
    /** Math shows an error where an operator lacks an operand, or a bracket its partner. */
    enum Role {
        OPERAND,
        BETWEEN,
        /** It can also stand before an operand alone, as a minus does. */
        SIGN,
        /** A sum or an integral, with its limits. */
        BEFORE,
        OPENING,
        CLOSING
    }

    /** Empty braces do not survive DOCX, and nor does a bracket after a backslash. Text does. */
    static final String NOTHING = "\"\"";

    static Term operand(String source) {
        return new Term(source, Role.OPERAND);
    }

    /** Terms in a row, with an empty operand wherever one is missing. */
    static String row(List<Term> sent) {
        List<String> words = new ArrayList<>();
        Role last = Role.OPENING;
        for (Term term : withBracketsPaired(sent)) {
            boolean needsLeft = term.role == Role.BETWEEN || term.role == Role.CLOSING;
            if (needsLeft && last != Role.OPERAND && last != Role.CLOSING) {
                words.add(NOTHING);
            }
            words.add(term.source);
            last = term.role;
        }
        if (last != Role.OPERAND && last != Role.CLOSING && !words.isEmpty()) {
            words.add(NOTHING);
        }
        return String.join(" ", words);
    }

    private static List<Term> withBracketsPaired(List<Term> sent) {
        List<Term> terms = new ArrayList<>(sent);
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            if (term.role == Role.OPENING) {
                open.push(i);
            } else if (term.role == Role.CLOSING
                    && !open.isEmpty()
                    && terms.get(open.getFirst()).source.startsWith("(") == term.source.startsWith(")")) {
                open.pop();
            } else if (term.role == Role.CLOSING) {
                terms.set(i, term.alone());
            }
        }
        open.forEach(i -> terms.set(i, terms.get(i).alone()));
        return terms;
    }

    private Term alone() {
        return operand(source.replaceFirst("^.", "\"$0\""));
    }
}

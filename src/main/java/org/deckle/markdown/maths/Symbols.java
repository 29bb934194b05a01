package org.deckle.markdown.maths;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What LaTeX's signs and its commands without arguments are called in LibreOffice Math. */
final class Symbols {
    private static final Map<String, Term> TERMS = new HashMap<>();

    static {
        // Math's names for Greek letters depend on the language of the interface, and the letters themselves do not.
        add(Term.Role.OPERAND, """
                \\alpha=α \\beta=β \\gamma=γ \\delta=δ \\epsilon=ϵ \\varepsilon=ε \\zeta=ζ \\eta=η \\theta=θ \\vartheta=ϑ
                \\iota=ι \\kappa=κ \\lambda=λ \\mu=μ \\nu=ν \\xi=ξ \\pi=π \\varpi=ϖ \\rho=ρ \\varrho=ϱ \\sigma=σ
                \\varsigma=ς \\tau=τ \\upsilon=υ \\phi=ϕ \\varphi=φ \\chi=χ \\psi=ψ \\omega=ω \\Gamma="Γ" \\Delta="Δ"
                \\Theta="Θ" \\Lambda="Λ" \\Xi="Ξ" \\Pi="Π" \\Sigma="Σ" \\Upsilon="Υ" \\Phi="Φ" \\Psi="Ψ" \\Omega="Ω"
                \\infty=infinity \\partial \\nabla \\forall \\exists \\nexists=notexists \\emptyset \\varnothing=emptyset
                \\aleph \\hbar \\ell=ℓ \\Re \\Im \\dots=dotslow \\ldots=dotslow \\cdots=dotsaxis \\vdots=dotsvert
                \\ddots=dotsdown \\prime="′" '="′" \\top="⊤" \\intercal="⊤" \\bot="⊥" \\angle="∠" \\triangle="△" \\degree="°"
                \\dagger="†" \\square="□" \\neg="¬" \\lnot="¬" \\uparrow \\downarrow \\%="%" %="%" \\&="&" \\#="#" \\$="$"
                \\_="_" !="!" ?="?" @="@" ,=, .="." ;=";" :=":" \\colon=":" |="|" \\vert="|" \\lvert="|" \\rvert="|" \\|="‖" \\Vert="‖"
                \\lVert="‖" \\rVert="‖" \\{=\\lbrace \\}=\\rbrace \\lbrace=\\lbrace \\rbrace=\\rbrace \\langle=\\langle
                \\rangle=\\rangle \\lfloor=\\lfloor \\rfloor=\\rfloor \\lceil=\\lceil \\rceil=\\rceil
                \\,=` \\:=` \\;=` ~=` \\quad=~~ \\qquad=~~~~ \\mid=`"|"` \\mapsto=`"↦"` \\leftarrow=`leftarrow` \\gets=`leftarrow`
                \\leftrightarrow=`"↔"` \\cong=`"≅"` \\star=`"⋆"` \\bullet=`"∙"`""");
        add(Term.Role.BETWEEN, """
                < > / * \\ast=* \\cdot \\times \\div \\circ \\oplus \\ominus \\otimes \\odot \\le=<= \\leq=<= \\ge=>= \\geq=>=
                \\leqslant=leslant \\geqslant=geslant \\lt=< \\gt=> \\ne=<> \\neq=<> \\ll=<< \\gg=>> \\approx \\sim \\simeq \\equiv
                \\propto=prop \\in \\notin \\ni=owns \\subset \\subseteq \\supset \\supseteq \\cup=union \\cap=intersection
                \\setminus \\wedge=and \\land=and \\vee=or \\lor=or \\parallel \\perp=ortho \\prec \\succ
                \\to=toward \\rightarrow=toward \\longrightarrow=toward \\Rightarrow=drarrow \\implies=drarrow
                \\Longrightarrow=drarrow \\Leftarrow=dlarrow \\Leftrightarrow=dlrarrow \\iff=dlrarrow""");
        TERMS.put("=", new Term("=", Term.Role.BETWEEN));
        TERMS.put("\\ ", Term.operand("~"));
        add(Term.Role.SIGN, "+ - \\pm=+- \\mp=-+");
        add(Term.Role.BEFORE, "\\sum \\prod \\coprod \\int \\iint \\iiint \\oint=lint \\lim \\liminf \\limsup");
        TERMS.put("\\bigcup", new Term("oper ⋃", Term.Role.BEFORE));
        TERMS.put("\\bigcap", new Term("oper ⋂", Term.Role.BEFORE));
        add(Term.Role.OPENING, "( [");
        add(Term.Role.CLOSING, ") ]");
        Stream.of(
                        "sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh coth ln log lg exp max min sup inf arg det dim deg gcd ker Pr"
                                .split(" ", -1))
                .forEach(name -> TERMS.put("\\" + name, Term.operand("func " + name)));
        Stream.of("\\mod", "\\bmod").forEach(name -> TERMS.put(name, Term.operand("~ func mod ~")));
    }

    private Symbols() {}

    static Optional<Term> of(String token) {
        return Optional.ofNullable(TERMS.get(token));
    }

    /** An entry with no name of its own has LaTeX's, without the backslash. */
    private static void add(Term.Role role, String entries) {
        Pattern.compile("\\s+").splitAsStream(entries.strip()).forEach(entry -> {
            int at = entry.indexOf('=', 1);
            TERMS.put(
                    at < 0 ? entry : entry.substring(0, at),
                    new Term(at < 0 ? entry.replace("\\", "") : entry.substring(at + 1), role));
        });
    }
}

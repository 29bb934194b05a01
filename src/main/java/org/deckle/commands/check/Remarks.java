package org.deckle.commands.check;

import java.util.regex.Pattern;

/** Knows what models say of their work, and the formulas that close a letter. */
public final class Remarks {
    private static final String OPENS = "(?:[\\n\\u2028(\\[（]|[.!?。][\\p{Pe}\\p{Pf}\"']*)[\\s*_]*";
    private static final Pattern LABELLED = Pattern.compile("(?iu)" + OPENS
            + "(?:(?:translator['’]?s? |translation )?notes?|n\\.b\\.|explanation|anmerkung(?: des übersetzers)?|anm\\. d\\. ü\\.|hinweis|remarque"
            + "|note du traducteur|nota(?: del traductor)?|примечание|ملاحظة|[訳译]?注[釈释记意]?)\\s*[:：]");
    private static final Pattern OF_THE_WORK = Pattern.compile("(?iu)" + OPENS
            + "[^.!?\\n]{0,60}?\\b(?:i(?: have|['’]ve)? (?:translated|kept|left|rendered|corrected|shortened|preserved|rewrote|rewritten)"
            + "|let me know if|hope (?:this|that) helps|ich habe [^.!?]{0,120}(?:übersetzt|beibehalten)|j['’]ai (?:traduit|conservé)"
            + "|he (?:traducido|mantenido))\\b");
    private static final String TRANSLATION =
            "transla|übersetz|tradu|vertaling|tłumacz|перевод|переклад|翻訳|訳文|和訳|翻译|翻譯|译文|번역|ترجم|תרגום";
    private static final Pattern OF_TRANSLATING = Pattern.compile("(?iu)" + TRANSLATION);

    /** A short first sentence about the translation, in any language, with more after it. */
    private static final Pattern INTRODUCTION =
            Pattern.compile("(?ius)[^.:。：\\n]{0,40}(?:" + TRANSLATION + ")[^.:。：\\n]{0,30}[.:。：]\\s*\\S");

    private static final Pattern SENTENCE_BREAK = Pattern.compile("[.!?؟۔।][\\p{Pe}\\p{Pf}\"']*\\s+\\P{Ll}|[。！？].");

    private static final Pattern ACKNOWLEDGEMENT = Pattern.compile(
            "(?iu)\\W*(?:ok(?:ay)?|done|sure|yes|no|none|n/a|understood|got it|fine|correct|unchanged|same|looks? (?:good|fine)"
                    + "|no (?:changes?|errors?|corrections?|edits?)(?: \\w+){0,2}|(?:it|this|the \\w+) is already (?:\\w+ ?){1,3}"
                    + "|already \\w+|erledigt|verstanden|in ordnung|d['’]accord|compris|vale|hecho|entendido)[\\s\\p{P}]*");

    private static final Pattern SIGN_OFF = Pattern.compile(
            "(?iu)(?:.{0,60}[.,] )?(?:yours(?: very)?(?: faithfully| sincerely| truly)?|sincerely(?: yours)?|(?:with )?(?:(?:kind|best|warm)(?:est)? )?regards|best wishes"
                    + "|respectfully|(?:mit )?(?:freundliche|beste|herzliche)n? grü(?:ß|ss)en?|hochachtungsvoll|(?:bien )?cordialement|(?:meilleures )?salutations(?: distinguées)?"
                    + "|atentamente|(?:un )?(?:cordial )?saludos?(?: cordiales)?|(?:distinti|cordiali) saluti|atenciosamente|met vriendelijke groet(?:en)?"
                    + "|hoogachtend|med vänliga? hälsning(?:ar)?|z poważaniem|с уважением|敬具|此致[\\s，]*敬礼|顺祝商祺)[\\s\\p{P}]*");
    private static final Pattern FAREWELL = Pattern.compile(
            "(?iu)agréer|salutation|sentiments|considération|grü(?:ß|ss)|hochachtung|salud|atentamente|salut[io]|cumprimentos|groet|hoogacht|уважени"
                    + "|regards|sincerely|faithfully|consideration|remain|申し上げ|お願い|احترام|التحية");
    private static final int LONGEST_FAREWELL = 250;

    private Remarks() {}

    /** Whether the new words start or end with a remark that the old ones give no ground for. */
    public static boolean isAdded(String was, String now) {
        if (INTRODUCTION.matcher(now).lookingAt()
                && !OF_TRANSLATING.matcher(was).find()
                && breaks(now) + count(now, ":：") > breaks(was) + count(was, ":：")) {
            return true;
        }
        boolean longer = breaks(now) > breaks(was) || count(now, "([（") > count(was, "([（");
        return longer
                && ((LABELLED.matcher(now).find() && count(now, ":：") > count(was, ":："))
                        || (OF_THE_WORK.matcher(now).find()
                                && !OF_THE_WORK.matcher(". " + was).find()));
    }

    /** Whether it is an "OK" to the request, in place of the words. */
    public static boolean isAcknowledgement(String text) {
        return ACKNOWLEDGEMENT.matcher(text).matches();
    }

    /** Whether both close a letter, which one language does in two words and another in twenty. */
    public static boolean areFarewells(String one, String other) {
        return Math.max(one.length(), other.length()) <= LONGEST_FAREWELL
                && Math.max(sentenceBreaks(one), sentenceBreaks(other)) == 0
                && ((SIGN_OFF.matcher(one).matches() && FAREWELL.matcher(other).find())
                        || (SIGN_OFF.matcher(other).matches()
                                && FAREWELL.matcher(one).find()));
    }

    public static long sentenceBreaks(String text) {
        return SENTENCE_BREAK.matcher(text).results().count();
    }

    private static long breaks(String text) {
        return Math.max(sentenceBreaks(text), count(text, "\n\u2028"));
    }

    private static long count(String text, String signs) {
        return text.chars().filter(sign -> signs.indexOf(sign) >= 0).count();
    }
}

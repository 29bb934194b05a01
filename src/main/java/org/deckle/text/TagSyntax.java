package org.deckle.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Story;

/**
 * How Deckle's own tags are spelled: a span {@code <s1>…</s1>}, an object {@code <o2/>}, a note's marker {@code [^3]},
 * an automatic number {@code <n text="4."/>}, and those that hold blocks. It reads them more freely than HTML allows,
 * because models write them so.
 */
public final class TagSyntax {
    public static final String NUMBER = "n";
    public static final String TABLE = "table";
    public static final String ROW = "tr";
    public static final String CELL = "td";

    private static final String NOTE_PREFIX = "^";
    private static final String ID = "[so]\\d{1,9}";
    private static final String BLOCKS = "table|thead|tbody|tr|td|th|frame|header|footer";

    private static final String MAKERS = "field|pagebreak|contents|bookmark|caption|ref";

    /** A model labels a new note as it likes. */
    private static final String ANY_LABEL = "\\^[^\\]\\s]{1,50}";

    private static final String PLAIN_LABEL = "\\^\\w+";

    /** Part of a lexer's expression, which must ignore case. {@link #token} reads its match. */
    public static final String OWN_TAG = markerOrTag(ANY_LABEL, ID + "|" + NUMBER + "(?=\\s+text)|" + BLOCKS);

    /** The same, with the tags that make new objects. */
    public static final String ANY_TAG =
            markerOrTag(ANY_LABEL, ID + "|" + NUMBER + "(?=\\s+text)|" + BLOCKS + "|" + MAKERS);

    /** Part of a lexer's expression: what starts a note's text. */
    public static final String NOTE_DEFINITION = "\\[" + ANY_LABEL + "\\]:";

    private static final Pattern INLINE =
            Pattern.compile(markerOrTag(PLAIN_LABEL, ID + "|" + NUMBER), Pattern.CASE_INSENSITIVE);
    private static final Pattern WRITTEN = Pattern.compile("</?\\w+(?: [^<>]*)?/?>|\\[" + PLAIN_LABEL + "]");
    private static final Pattern HTML = Pattern.compile("<(/?)(\\w+)(.*)>", Pattern.DOTALL);
    private static final Pattern ATTRIBUTE = Pattern.compile(
            "(?<![\\w-])([\\w-]++)\\s*+=\\s*+(?:\\\\?[\"“”](.*?)\\\\?[\"“”](?=[\\s/]*+$|\\s*+[\\w-]++=)|'(.*?)'(?=[\\s/]|$)|(.*?)(?=[\\s/]*+$|\\s++[\\w-]++=))");
    private static final Pattern SPAN_OR_OBJECT = Pattern.compile("</?[so]\\d+[\\s/>]");
    private static final Pattern NOTE_MARKER = Pattern.compile("(?<!\\\\)\\[" + PLAIN_LABEL + "]");
    private static final Pattern OPENING_ID = Pattern.compile("(?<!\\\\)<(" + ID + ")[ />]");
    private static final Pattern OPENING = Pattern.compile("(?<!\\\\)<(" + ID + ")(?: \\w+=\"[^\"]*\")?(?=/?>)");
    private static final Pattern WHOLE_OPENING = Pattern.compile("(?<!\\\\)<(" + ID + ")(?![0-9])[^<>]*+>");
    private static final Pattern DESCRIPTION = Pattern.compile("\\s++(?:name|choices)=\"[^\"]*\"");
    private static final Pattern CHANGE = Pattern.compile("(?<!\\\\)<(?:ins|del) (?:id|by)=");
    private static final Pattern GIVEN_ID = Pattern.compile("(?<!\\\\)(?:<[so]|\\[(\\^))([1-9]\\d{0,8})\\b");

    /**
     * A tag or a marker as it was read.
     *
     * @param name in lower case, or a note's label with its prefix
     * @param rest what stands between the name and the closing bracket
     */
    public record Token(String name, boolean closing, String rest) {
        /** Empty if it has none of that name. */
        public String attribute(String attribute) {
            Matcher value = Pattern.compile("\\b" + attribute + "\\s*=\\s*(?:\"([^\"]*)|'?([^'\\s/]*))")
                    .matcher(rest);
            return value.find() ? Objects.requireNonNullElse(value.group(1), value.group(2)) : "";
        }

        /** All that have a value, in order, by their names in lower case. */
        public Map<String, String> attributes() {
            Map<String, String> found = new LinkedHashMap<>();
            ATTRIBUTE
                    .matcher(rest)
                    .results()
                    .forEach(match -> found.put(
                            match.group(1).toLowerCase(Locale.ROOT),
                            Stream.of(match.group(2), match.group(3), match.group(4))
                                    .filter(Objects::nonNull)
                                    .findFirst()
                                    .orElse("")));
            return found;
        }
    }

    /** Notes are counted apart from spans and objects. */
    public record NumberedId(boolean ofNote, int number) {}

    private TagSyntax() {}

    public static String spanId(int number) {
        return "s" + number;
    }

    public static String objectId(int number) {
        return "o" + number;
    }

    public static String commentId(int number) {
        return "c" + number;
    }

    public static String changeId(int number) {
        return "t" + number;
    }

    public static String noteId(int number) {
        return noteId(String.valueOf(number));
    }

    public static String noteId(String label) {
        return NOTE_PREFIX + label;
    }

    public static boolean isSpan(String name) {
        return isNumbered(name, 's');
    }

    public static boolean isObject(String name) {
        return isNumbered(name, 'o');
    }

    public static boolean isNote(String name) {
        return name.startsWith(NOTE_PREFIX);
    }

    /** Whether a tag of this name makes a new object. */
    public static boolean isMaker(String name) {
        return name.matches(MAKERS);
    }

    /** Whether a tag of this name stands within a paragraph. */
    public static boolean isInline(String name) {
        return isSpan(name) || isObject(name) || name.equals(NUMBER);
    }

    /** A note's marker, a span's opening tag, or an object with no attribute. */
    public static String written(String id) {
        if (isNote(id)) {
            return "[" + id + "]";
        }
        return "<" + id + (isSpan(id) ? ">" : "/>");
    }

    /** What starts the text of a note, a frame, a header or a footer. */
    public static String storyOpening(Story.Type type, String id) {
        return type == Story.Type.NOTE ? written(id) + ":" : "<" + storyName(type) + attribute("id", id) + ">";
    }

    /** A note's text has no closing tag. */
    public static String storyClosing(Story.Type type) {
        return type == Story.Type.NOTE ? "" : closing(storyName(type));
    }

    public static String cellOpening(int columnSpan, int rowSpan) {
        return "<" + CELL + (columnSpan > 1 ? attribute("colspan", String.valueOf(columnSpan)) : "")
                + (rowSpan > 1 ? attribute("rowspan", String.valueOf(rowSpan)) : "") + ">";
    }

    public static String opening(String name) {
        return "<" + name + ">";
    }

    public static String closing(String name) {
        return "</" + name + ">";
    }

    /** A tag that holds nothing. The value must be escaped already. */
    public static String empty(String name, String attribute, String value) {
        return "<" + name + attribute(attribute, value) + "/>";
    }

    /** Empty if another part of the lexer's expression than {@link #OWN_TAG} matched. */
    public static Optional<Token> token(Matcher match) {
        if (match.group("note") != null) {
            return Optional.of(new Token(match.group("note"), false, ""));
        }
        return Optional.ofNullable(match.group("name"))
                .map(name -> new Token(
                        name.toLowerCase(Locale.ROOT), !match.group("closing").isEmpty(), match.group("rest")));
    }

    /** Reads one piece of inline HTML. A comment and the like have no name. */
    public static Token html(String html) {
        Matcher tag = HTML.matcher(html);
        return tag.matches()
                ? new Token(tag.group(2).toLowerCase(Locale.ROOT), !tag.group(1).isEmpty(), tag.group(3))
                : new Token("", false, "");
    }

    public static boolean holdsSpanOrObject(String text) {
        return SPAN_OR_OBJECT.matcher(text).find();
    }

    public static boolean holdsSpanObjectOrNote(String text) {
        return holdsSpanOrObject(text) || NOTE_MARKER.matcher(text).find();
    }

    /** Where the tags and markers are in Markdown that Deckle wrote, those of HTML too. */
    public static List<MatchResult> places(String markdown) {
        return WRITTEN.matcher(markdown).results().toList();
    }

    /** The ids that Deckle could have given, unless they are escaped. */
    public static List<NumberedId> numberedIds(String markdown) {
        return GIVEN_ID.matcher(markdown)
                .results()
                .map(id -> new NumberedId(id.group(1) != null, Integer.parseInt(id.group(2))))
                .toList();
    }

    /** The ids that Markdown of Deckle's own has tags for, each once. */
    public static List<String> spansAndObjects(String markdown) {
        return OPENING_ID
                .matcher(markdown)
                .results()
                .map(it -> it.group(1))
                .distinct()
                .toList();
    }

    /** Markdown of Deckle's own, with further attributes on the opening tags. Each starts with a space. */
    public static String described(String markdown, UnaryOperator<String> attributesOf) {
        return OPENING.matcher(markdown)
                .replaceAll(tag -> Matcher.quoteReplacement(tag.group() + attributesOf.apply(tag.group(1))));
    }

    /** Takes out the attributes that only describe a form field, wherever they are as they were given. */
    public static String undescribed(String markdown, UnaryOperator<String> attributesOf) {
        return WHOLE_OPENING.matcher(markdown).replaceAll(tag -> {
            String given = attributesOf.apply(tag.group(1));
            return Matcher.quoteReplacement(DESCRIPTION
                    .matcher(tag.group())
                    .replaceAll(it -> given.contains(it.group().strip()) ? "" : "$0"));
        });
    }

    /** Whether it is one or more tags of objects, and nothing else. */
    public static boolean isOnlyObjects(String markdown) {
        return !markdown.isBlank()
                && WHOLE_OPENING
                        .matcher(markdown)
                        .replaceAll(tag -> isObject(tag.group(1)) ? "" : "x")
                        .isBlank();
    }

    /** The attributes are escaped already, each after a space. */
    public static String change(boolean deletion, String attributes, boolean closing) {
        String name = deletion ? "del" : "ins";
        return closing ? closing(name) : "<" + name + attributes + ">";
    }

    public static boolean holdsChange(String markdown) {
        return CHANGE.matcher(markdown).find();
    }

    /** Drops markers and inline tags. One whose name is chosen leaves the text that it shows. */
    public static String withoutTags(String markdown, Predicate<String> leavesText) {
        return replace(markdown, tag -> Optional.of(leavesText.test(tag.name) ? tag.attribute("text") : ""));
    }

    /** For a person to read: each inline tag gives way to the text that it shows, and markers stay. */
    public static String asShown(String markdown) {
        return asText(markdown, TagSyntax::isInline);
    }

    public static String withNumbersAsText(String markdown) {
        return asText(markdown, NUMBER::equals);
    }

    private static String asText(String markdown, Predicate<String> names) {
        return replace(markdown, tag -> names.test(tag.name) ? Optional.of(tag.attribute("text")) : Optional.empty());
    }

    /** A tag that is given no replacement stays. */
    private static String replace(String markdown, Function<Token, Optional<String>> replacement) {
        Matcher match = INLINE.matcher(markdown);
        var result = new StringBuilder();
        while (match.find()) {
            match.appendReplacement(
                    result,
                    Matcher.quoteReplacement(token(match).flatMap(replacement).orElse(match.group())));
        }
        return match.appendTail(result).toString();
    }

    private static String storyName(Story.Type type) {
        return type.name().toLowerCase(Locale.ROOT);
    }

    public static String attribute(String name, String value) {
        return " " + name + "=\"" + value + "\"";
    }

    private static boolean isNumbered(String name, char letter) {
        return name.length() > 1
                && name.charAt(0) == letter
                && name.chars().skip(1).allMatch(Character::isDigit);
    }

    private static String markerOrTag(String label, String names) {
        return "\\[(?<note>" + label + ")\\]"
                + "|<\\s?(?<closing>/?)\\s?(?<name>" + names + ")"
                + "(?<rest>(?:\\s(?:[^<>\"\\n]*+\"[^\"\\n]*+\"){1,4}[\\s/]*+|[\\s/][^<>\\n]*+)?)>";
    }
}

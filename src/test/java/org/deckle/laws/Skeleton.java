package org.deckle.laws;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.laws.Line.Access;
import org.deckle.laws.Line.Kind;
import org.deckle.laws.Line.Look;
import org.deckle.laws.Line.Place;

/**
 * What must survive a change of every word: all of the export, with each word masked. Every element, digit, space and
 * punctuation mark stays in its place, and each word keeps the formatting that a reader can see.
 */
final class Skeleton {
    private static final char WORD = 'w';
    /** These fields repeat words from elsewhere in the document. */
    private static final Pattern ECHO = Pattern.compile("<text:([a-z-]+-ref|chapter)[ >]");
    /** A tracked insertion belongs to words, and goes with them. Any other change must stay. */
    private static final Pattern CHANGE_OF_WORDS = Pattern.compile("<text:change-(start|end)>\"<text:insertion");

    /** A paragraph's character formatting. */
    private static final Pattern SET_ON_OPENING = Pattern.compile("<style:text-properties \\{[^}]*}>");

    /** DOCX keeps the size and margins of a text box as the layout last fitted them to its words. */
    private static final Pattern FITTED =
            Pattern.compile("(fo:(min|margin)-\\w+|svg:(width|height)|draw:transform)=[^,}]*");

    /** DOCX rounds a freehand line anew wherever the layout puts it. */
    private static final Pattern COORDINATE = Pattern.compile("(?<=[ =])-?\\d+(?=[ ,}])");

    /** DOCX copies the words under a mark into a contents entry, and into an index entry's key if they have a colon. */
    private static final Pattern INDEX_KEY = Pattern.compile(
            "text:key[12]=[^,}]*|(?<=<text:toc-mark \\{text:outline-level=\\d{1,2}, )text:string-value=[^}]*");

    /** Each copy of a document has a folder of its own, which a relative address names once it is saved elsewhere. */
    private static final Pattern OWN_FOLDER = Pattern.compile("\\.\\./scratch\\d+/");

    private static final Pattern ADDRESS = Pattern.compile("(?<=xlink:href=)[^\\s}]+(?=, xlink:)");

    /** A numbered title, after the tabs that align it. */
    private static final Pattern CHAPTER = Pattern.compile("\\t*\\d+(\\.\\d+)* .*");

    private static final Pattern INVISIBLE = Pattern.compile("language|country|:script|hyphenat");
    private static final Pattern TOO_SLIGHT =
            Pattern.compile("loext:char-shading-value=0|fo:letter-spacing=-?0\\.00\\d*in");
    private static final Pattern OF_ONE_SCRIPT = Pattern.compile("font-(name|family|size|weight|style|pitch|charset)");
    private static final Set<String> NO_EFFECT = Set.of("none", "normal", "transparent", "false", "0% 100%", "100%");

    private final List<String> out = new ArrayList<>();
    private final Map<Integer, List<String>> marks = new TreeMap<>();
    private final Map<Integer, Integer> paragraphLines = new HashMap<>();
    private final Map<Integer, Map<String, String>> paragraphLooks = new HashMap<>();
    private final Map<String, Integer> starts = new HashMap<>();
    private final StringBuilder run = new StringBuilder();
    private final boolean reopened;
    private String runFormat = "";
    private int runDepth;
    private int characters;

    private Skeleton(boolean reopened) {
        this.reopened = reopened;
    }

    static String diff(Export before, Export after) {
        return diff(before, after, false);
    }

    /** For two files that were saved and opened again, which Writer rearranges according to their words. */
    static String diffReopened(Export before, Export after) {
        return diff(before, after, true);
    }

    /** A link that shows its own address follows its words, so that address is masked as they are. */
    private static String diff(Export before, Export after, boolean reopened) {
        Set<String> shown =
                Stream.of(before, after).flatMap(Skeleton::shownAddresses).collect(Collectors.toSet());
        UnaryOperator<String> masked = line ->
                ADDRESS.matcher(line).replaceAll(link -> shown.contains(link.group()) ? String.valueOf(WORD) : "$0");
        return Differences.between(
                of(before, before, reopened).stream().map(masked).toList(),
                of(after, before, reopened).stream().map(masked).toList());
    }

    /** The words, masked, with all the formatting that a reader sees on them, whatever sets it. */
    static List<String> looks(Export export) {
        var skeleton = new Skeleton(true);
        for (Line line : export.lines()) {
            if (line.kind() == Kind.TEXT && line.access() != Access.UNSEEN) {
                skeleton.text(line);
            } else if (line.markup().matches("(?s)<text:[ph][ >].*")) {
                skeleton.endRun();
            }
        }
        skeleton.endRun();
        return skeleton.out.stream()
                .map(String::strip)
                .filter(run -> !run.replace("\"", "").isBlank())
                .map(run -> OWN_FOLDER.matcher(run).replaceAll("../"))
                .toList();
    }

    private static Stream<String> shownAddresses(Export export) {
        Map<Map.Entry<Integer, String>, String> words = new HashMap<>();
        export.lines().stream()
                .filter(line -> line.kind() == Kind.TEXT)
                .forEach(line -> ADDRESS.matcher(line.look().wrappers())
                        .results()
                        .forEach(link ->
                                words.merge(Map.entry(line.paragraph(), link.group()), line.text(), String::concat)));
        UnaryOperator<String> bare = text -> text.strip().replaceAll("(?i)^(mailto:|https?://)?(www\\.)?|/$", "");
        return words.keySet().stream()
                .filter(link -> bare.apply(link.getValue()).equalsIgnoreCase(bare.apply(words.get(link))))
                .map(Map.Entry::getValue);
    }

    /**
     * DOCX has no anchor to a paragraph as a whole. Writer saves such a frame in one of the paragraph's runs, and not always
     * the first, so each floating frame is put at its paragraph's start.
     */
    static Export withFramesFirst(Export export) {
        List<Line> lines = new ArrayList<>();
        Map<Integer, List<Line>> frames = new HashMap<>();
        List<Line> all = export.lines();
        for (int at = 0; at < all.size(); ) {
            Line line = all.get(at);
            int end = at + 1;
            boolean floats = line.paragraph() >= 0
                    && line.markup().startsWith("<draw:frame")
                    && line.markup().contains("anchor-type=char");
            while (floats && end < all.size() && all.get(end).depth() > line.depth()) {
                end++;
            }
            (floats ? frames.computeIfAbsent(line.paragraph(), paragraph -> new ArrayList<>()) : lines)
                    .addAll(all.subList(at, end));
            at = end;
        }
        List<Line> ordered = new ArrayList<>();
        for (Line line : lines) {
            ordered.add(line);
            ordered.addAll(frames.getOrDefault(line.paragraph(), List.of()));
            frames.remove(line.paragraph());
        }
        return export.withLines(ordered);
    }

    /**
     * DOCX gets a chapter field in a header or footer as plain text, with the chapter of whichever page Writer laid out last.
     * So if the document has one, a numbered title there is not compared.
     */
    static Export withoutRunningHeads(Export saved, Export original) {
        Predicate<Line> running =
                line -> line.places().contains(Place.HEADER) || line.places().contains(Place.FOOTER);
        if (original.lines().stream()
                .filter(running)
                .noneMatch(line -> line.markup().startsWith("<text:chapter"))) {
            return saved;
        }
        // The number and the title may be two fields, which become runs of their own.
        Map<Integer, List<Line>> runs = Wording.paragraphs(saved);
        Predicate<Line> inTitle = line -> CHAPTER.matcher(Wording.text(runs.getOrDefault(line.paragraph(), List.of())))
                .matches();
        return saved.withLines(saved.lines().stream()
                .map(line -> running.test(line) && line.kind() == Kind.TEXT && inTitle.test(line)
                        ? line.withText(line.text().replaceAll("[^\\t]+", "0"))
                        : line)
                .toList());
    }

    private static List<String> of(Export export, Export original, boolean reopened) {
        var skeleton = new Skeleton(reopened);

        export.lines().forEach(skeleton::add);
        skeleton.endRun();
        // New words have no place that matches the middle of an old one, so marks and unseen text need only
        // stay in their paragraph.
        skeleton.marks.forEach((at, marks) -> skeleton.out.set(
                at, skeleton.out.get(at) + " marks " + marks.stream().sorted().toList()));
        Set<String> known = Set.copyOf(original.styles());
        export.styles().stream().filter(known::contains).forEach(skeleton.out::add);
        return reopened
                ? skeleton.out.stream()
                        .map(line -> OWN_FOLDER.matcher(line).replaceAll("../"))
                        .toList()
                : skeleton.out;
    }

    private void add(Line line) {
        if (line.kind() == Kind.TEXT && line.access() != Access.UNSEEN) {
            text(line);
        } else if (line.kind() == Kind.TEXT || line.kind() == Kind.MARK) {
            mark(line);
        } else {
            endRun();
            characters++;
            if (line.paragraph() >= 0 && paragraphLines.putIfAbsent(line.paragraph(), out.size()) == null) {
                // Opening moves the formatting of a lone span to its paragraph, so then each word is judged by itself.
                paragraphLooks.put(
                        line.paragraph(), reopened ? Map.of() : line.look().shown());
            }
            boolean field = line.kind() == Kind.FIELD;
            boolean mayChange = field
                    && (line.access() == Access.UNSURE
                            || ECHO.matcher(line.markup()).lookingAt());
            out.add(" ".repeat(line.depth())
                    + (reopened ? asReopened(line.markup()) : line.markup())
                    + (mayChange ? "" : reopened ? asReopened(line) : line.text())
                    + (field ? format(line, "") : line.look().wrappers()));
        }
    }

    private static String asReopened(String markup) {
        String bare = SET_ON_OPENING.matcher(markup).replaceAll("");
        if (markup.startsWith("<draw:enhanced-geometry")) {
            return COORDINATE.matcher(bare).replaceAll("0");
        }
        return markup.startsWith("<draw:custom-shape") ? FITTED.matcher(bare).replaceAll("") : bare;
    }

    /** DOCX unlinks a chart from its table, and keeps the words that it then showed. */
    private static String asReopened(Line line) {
        return line.markup().equals(Line.CHART_DATA) ? line.text().replaceAll("\\p{L}+", "w") : line.text();
    }

    private void mark(Line line) {
        String written = line.toString().strip();
        if (reopened) {
            written = INDEX_KEY
                    .matcher(written)
                    .replaceAll(key -> Matcher.quoteReplacement(key.group().replaceAll("\\p{L}+", "w")));
        }
        // Writer's own bookmarks pair the halves of a tracked move, for as long as they have the same words.
        if (CHANGE_OF_WORDS.matcher(written).lookingAt() || (reopened && written.contains("text:name=__RefMove"))) {
            return;
        }
        if (line.paragraph() < 0) {
            endRun();
            out.add(written);
            return;
        }
        if (line.kind() == Kind.TEXT) {
            characters++;
        }
        starts.put(line.markup(), characters);
        Integer start = starts.get(line.markup().replaceFirst("-end", "-start"));
        boolean collapsed = line.markup().contains("-end ") && start != null && start == characters;
        marks.computeIfAbsent(paragraphLines.get(line.paragraph()), at -> new ArrayList<>())
                .add(written + (collapsed ? " around nothing" : ""));
    }

    private void text(Line line) {
        characters += line.text().length();
        Map<String, String> formats = new HashMap<>();
        for (int point : line.text().codePoints().toArray()) {
            boolean letter = Character.isLetter(point) || Character.getType(point) == Character.NON_SPACING_MARK;
            // A space shows almost none of its formatting, so it goes with the text before it.
            String format =
                    isSpace(point) ? runFormat : formats.computeIfAbsent(script(point), script -> format(line, script));
            if (!format.equals(runFormat) || line.depth() != runDepth) {
                endRun();
                runFormat = format;
                runDepth = line.depth();
            }
            if (!letter || run.isEmpty() || run.charAt(run.length() - 1) != WORD) {
                run.appendCodePoint(letter ? WORD : point);
            }
        }
    }

    private void endRun() {
        if (!run.isEmpty()) {
            out.add(" ".repeat(runDepth) + '"' + run.toString().replace("\n", "\\n") + '"' + runFormat);
        }
        run.setLength(0);
        runFormat = "";
    }

    /** How the text differs to the eye from its paragraph. */
    private String format(Line line, String script) {
        Look look = line.look();
        Map<String, String> paragraph = paragraphLooks.getOrDefault(line.paragraph(), Map.of());
        Map<String, String> visible = new TreeMap<>(look.shown());
        visible.entrySet().removeIf(property -> {
            String name = property.getKey();
            String value = property.getValue();
            return (paragraph.containsKey(name) ? paragraph.get(name).equals(value) : NO_EFFECT.contains(value))
                    || INVISIBLE.matcher(name).find()
                    || TOO_SLIGHT.matcher(name + "=" + value).matches()
                    || (OF_ONE_SCRIPT.matcher(name).find() && !scriptOf(name).equals(script));
        });
        return look.wrappers()
                + (visible.isEmpty() ? "" : " " + visible)
                + (line.places().contains(Place.COMMENTED) ? " commented" : "");
    }

    private static boolean isSpace(int point) {
        return Character.isWhitespace(point) || Character.isSpaceChar(point);
    }

    /** Writer has three sets of font properties, and a character uses one. */
    private static String script(int point) {
        if ((point >= 0x2E80 && point < 0xD800)
                || (point >= 0xF900 && point < 0xFB00)
                || (point >= 0xFF00 && point < 0xFFF0)
                || point >= 0x20000) {
            return "asian";
        }
        return (point >= 0x0590 && point < 0x1100) || (point >= 0xFB1D && point < 0xFF00) ? "complex" : "";
    }

    private static String scriptOf(String property) {
        return property.endsWith("-asian") ? "asian" : property.endsWith("-complex") ? "complex" : "";
    }
}

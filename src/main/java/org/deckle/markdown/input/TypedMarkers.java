package org.deckle.markdown.input;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Likeness;
import org.deckle.text.TagSyntax;
import org.deckle.text.Words;

/**
 * Tells which of the numbers and signs at the starts of lines are text: those that the passage has typed, those that
 * continue them, and the day of a date. It gives them their backslashes.
 */
final class TypedMarkers {
    private static final Pattern MARKED =
            Pattern.compile("(\\h*+)(\\d{1,9}\\\\?[.)]|\\\\?(?:[-+*>]|#{1,6}))\\h++(\\S.*)");
    private static final Pattern AS_TEXT =
            Pattern.compile("\\h*+(?:\\d{1,9}\\\\[.)]|\\\\[-+*>#]|(?:\\*{1,3}+|<\\w++>|\\[){1,5}\\d{1,9}[.)])\\h");
    private static final Pattern FENCE = Pattern.compile(ForgottenBackslashes.FENCE, Pattern.MULTILINE);
    private static final Pattern NOT_WORDS = Pattern.compile("<[^<>]*+>|\\]\\([^)]*+\\)|[^\\p{L}\\p{N}]");
    private static final int MOST_COMPARISONS = 10_000;
    private static final int LOOK_BACK = 200;

    /** A line or a paragraph that starts with a marker. */
    private record Marked(String marker, String text) {
        static Optional<Marked> of(String line) {
            Matcher match = MARKED.matcher(line);
            return match.matches()
                    ? Optional.of(new Marked(match.group(2).replace("\\", ""), match.group(3)))
                    : Optional.empty();
        }

        char sign() {
            return marker.charAt(marker.length() - 1);
        }

        /** 0 if it has none. */
        int number() {
            return Character.isDigit(marker.charAt(0)) ? Integer.parseInt(marker, 0, marker.length() - 1, 10) : 0;
        }

        boolean isItem() {
            return sign() != '#' && sign() != '>';
        }

        boolean continues(Marked earlier) {
            return isItem() && sign() == earlier.sign() && (number() == 0 || number() == earlier.number() + 1);
        }
    }

    /** The marker of a paragraph that has not typed it is the one that Markdown shows. */
    private record Old(Marked marked, boolean typed) {}

    private final Snapshot snapshot;
    private final Range range;
    private final List<String> lines;
    private final boolean oneLine;
    private final NavigableMap<Integer, Marked> sent = new TreeMap<>();
    private final Map<Integer, Boolean> isText = new HashMap<>();
    /** By their words. */
    private final Map<String, List<Old>> unclaimed = new LinkedHashMap<>();

    private final Set<Character> automatic = new HashSet<>();
    private final Set<String> afterLineBreaks = new HashSet<>();
    private boolean hasNumbering;

    private TypedMarkers(String markdown, Snapshot snapshot, Range range) {
        this.snapshot = snapshot;
        this.range = range;
        this.lines = new ArrayList<>(List.of(markdown.split("\n", -1)));
        this.oneLine = markdown.strip().indexOf('\n') < 0;
        String[] outsideCode = FENCE.matcher(markdown)
                .replaceAll(code -> code.group().replaceAll("[^\\n]+", "`"))
                .split("\n", -1);
        for (int i = 0; i < outsideCode.length; i++) {
            int index = i;
            Marked.of(outsideCode[i]).ifPresent(line -> sent.put(index, line));
        }
    }

    static String escaped(String markdown, Snapshot snapshot, Range range) {
        var markers = new TypedMarkers(markdown, snapshot, range);
        return markers.sent.isEmpty() ? markdown : markers.escaped();
    }

    private String escaped() {
        readPassage();
        if (unclaimed.values().stream().flatMap(List::stream).anyMatch(Old::typed)) {
            matchByWords();
            // A model that writes some markers as text has not forgotten how.
            if (lines.stream().noneMatch(line -> AS_TEXT.matcher(line).lookingAt())) {
                matchByMarker();
            }
        }

        spread(sent.navigableKeySet());
        spread(sent.descendingKeySet());
        sent.forEach((index, line) -> {
            if (!isText.containsKey(index) && isLoneNumber(line)) {
                isText.put(index, true);
            }
        });
        Set<Integer> mended = sent.keySet().stream()
                .filter(index -> isText.getOrDefault(index, false) && !hasBackslash(index))
                .collect(Collectors.toSet());
        sent.forEach((index, line) -> {
            String text =
                    mended.contains(index) ? lines.get(index).replaceFirst("^\\h*+\\d*+", "$0\\\\") : lines.get(index);
            // Without its marker, it would run into the line above.
            boolean parted = index > 0
                    && (mended.contains(index) || mended.contains(index - 1))
                    && !lines.get(index - 1).isBlank()
                    && !afterLineBreaks.contains(line.marker);
            lines.set(index, parted ? "\n" + text : text);
        });
        return String.join("\n", lines);
    }

    private void readPassage() {
        List<Slice> slices = range.isEmpty() ? List.of() : snapshot.slicesIn(range);
        for (Slice slice : slices) {
            Role role = slice.paragraph().role();
            boolean fromStart = slice.range().start() == slice.paragraph().start();
            // A cell's line of Markdown starts with the table's own signs.
            boolean ownLine = slice.paragraph().flow()
                            == snapshot.storyAt(range.start()).flow().number()
                    || snapshot.flowOf(slice.paragraph()).range().contains(range);
            hasNumbering |= role.kind() == Kind.NUMBERED;
            String[] own = slice.typed().split("\n", -1);
            Optional<Marked> shown = shownMarker(role).map(marker -> new Marked(marker, slice.typed()));
            shown.ifPresent(it -> {
                add(new Old(it, false));
                automatic.add(family(it));
            });
            for (int i = fromStart ? 0 : 1; i < own.length && ownLine && role.kind() != Kind.CODE; i++) {
                Optional<Marked> typed = Marked.of(own[i]);
                if (typed.isPresent() && (i > 0 || shown.isEmpty() || (slices.size() == 1 && oneLine))) {
                    add(new Old(typed.get(), true));
                    if (i > 0) {
                        afterLineBreaks.add(typed.get().marker);
                    }
                }
            }
        }
    }

    private void matchByWords() {
        for (int index = 0; index < lines.size(); index++) {
            Marked line = sent.get(index);
            if (line == null) {
                // The marker may be in a cell, or within emphasis.
                Stream.of(lines.get(index).split("\\||<br>", -1))
                        .map(part -> part.replaceFirst("^(?:<[^<>]*+>|[\\s*\\\\]){0,20}\\d*+", ""))
                        .forEach(part -> claim(part, Old::typed));
            } else if (!hasBackslash(index)
                    && claim(line.text, old -> !old.typed && family(old.marked) == family(line))) {
                isText.put(index, false);
            } else if (claim(line.text, old -> old.typed && old.marked.sign() == line.sign())) {
                isText.put(index, true);
            }
        }
    }

    /** For lines that were reworded or translated. */
    private void matchByMarker() {
        Map<String, List<Old>> left = unclaimed.values().stream()
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(old -> old.marked.marker));
        Map<String, List<Integer>> open = sent.keySet().stream()
                .filter(index -> !isText.containsKey(index) && !hasBackslash(index))
                .collect(Collectors.groupingBy(index -> lineAt(index).marker));
        open.forEach((marker, indexes) -> {
            List<Old> olds = left.getOrDefault(marker, List.of());
            for (int i = 0; i < indexes.size() && !olds.isEmpty(); i++) {
                int index = indexes.get(i);
                Marked line = lineAt(index);
                boolean byOrder = line.isItem() && olds.size() == indexes.size();
                boolean onlyTyped = line.isItem() && !automatic.contains(family(line));
                Optional<Old> twin = byOrder || onlyTyped
                        ? Optional.of(olds.get(byOrder ? i : 0))
                        : mostAlike(line, (long) olds.size() * indexes.size() > MOST_COMPARISONS ? List.of() : olds);
                twin.ifPresent(old -> isText.put(index, old.typed));
            }
        });
    }

    /** A new item is of the list that it continues, or that continues it. */
    private void spread(NavigableSet<Integer> order) {
        boolean forwards = order.first().equals(sent.firstKey());
        Map<Character, Integer> latest = new HashMap<>();
        for (int index : order) {
            Marked line = lineAt(index);
            Integer other = latest.put(line.sign(), index);
            if (isText.containsKey(index) || hasBackslash(index)) {
                continue;
            }
            if (other == null && forwards && continuesTypedList(index)) {
                isText.put(index, true);
            } else if (other != null
                    && isText.containsKey(other)
                    && !(hasBackslash(other) && (line.number() == 0 || hasNumbering))) {
                int first = Math.min(index, other);
                int second = Math.max(index, other);
                boolean adjacent = lines.subList(first + 1, second).stream().allMatch(String::isBlank);
                if (lineAt(second).continues(lineAt(first)) && (adjacent || line.number() > 0)) {
                    isText.put(index, isText.get(other));
                }
            }
        }
    }

    /** Whether the list before the range is typed, and goes on with this line. */
    private boolean continuesTypedList(int index) {
        Marked line = lineAt(index);
        if (range.start() == 0
                || !line.isItem()
                || automatic.contains(family(line))
                || (line.number() == 0 && index != 0)) {
            return false;
        }
        Paragraph last = snapshot.paragraphAt(range.start() - 1);
        return IntStream.iterate(last.index(), i -> i >= Math.max(0, last.index() - LOOK_BACK), i -> i - 1)
                .mapToObj(snapshot.paragraphs()::get)
                .filter(it -> it.flow() == last.flow() && !Words.isBlank(it.text()))
                .filter(it -> line.number() == 0
                        || it.role().kind() == Kind.NUMBERED
                        || typedBy(it).filter(typed -> typed.number() > 0).isPresent())
                .findFirst()
                .flatMap(TypedMarkers::typedBy)
                .filter(line::continues)
                .isPresent();
    }

    /** A number with no list around it is text if it is a day or a year, or starts what replaces an item's or a cell's text. */
    private boolean isLoneNumber(Marked line) {
        Paragraph paragraph = snapshot.paragraphAt(range.start());
        boolean alone = oneLine && paragraph.range().contains(range);
        boolean inCell =
                paragraph.flow() != snapshot.storyAt(range.start()).flow().number();
        if (line.number() == 0) {
            // As in "- 5" and "> 10 years".
            return alone && inCell && automatic.isEmpty() && line.marker.matches("[-+>]") && line.text.matches("\\d.*");
        }
        if (hasNumbering) {
            return false;
        }
        boolean suggestsDate = line.number() >= 1000
                || (line.number() <= 31
                        && Months.NAMES.contains(line.text.split("\\P{L}", 2)[0].toLowerCase(Locale.ROOT)));
        if (suggestsDate) {
            return sent.values().stream().noneMatch(other -> other.continues(line) || line.continues(other));
        }

        boolean numbersIt = line.number() == 1 && words(line.text).equals(words(paragraph.text()));
        return alone
                && !numbersIt
                && paragraph.role().kind() != Kind.NUMBERED
                && (inCell || (paragraph.role().kind() == Kind.BULLET && !range.isEmpty()));
    }

    /** In the languages that put a full stop after the day. It takes a moment to load them. */
    private static final class Months {
        static final Set<String> NAMES = Stream.of(
                        "de", "de-AT", "da", "nb", "fi", "et", "lv", "cs", "sk", "sl", "hr", "is")
                .map(Locale::forLanguageTag)
                .flatMap(language ->
                        Stream.of(Month.values()).map(month -> month.getDisplayName(TextStyle.FULL, language)))
                .map(name -> name.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());

        private Months() {}
    }

    private static Optional<Old> mostAlike(Marked line, List<Old> olds) {
        Likeness words = Likeness.of(line.text);
        ToDoubleFunction<Old> likeness = old -> words.to(Likeness.of(old.marked.text));
        return olds.stream()
                .max(Comparator.comparingDouble(likeness))
                .filter(old -> likeness.applyAsDouble(old) >= 0.5);
    }

    private void add(Old old) {
        unclaimed
                .computeIfAbsent(words(old.marked.text), unused -> new ArrayList<>())
                .add(old);
    }

    private boolean claim(String text, Predicate<Old> fits) {
        List<Old> same = unclaimed.getOrDefault(words(text), List.of());
        return same.stream().filter(fits).findFirst().map(same::remove).orElse(false);
    }

    private boolean hasBackslash(int index) {
        return !lines.get(index).stripLeading().startsWith(lineAt(index).marker);
    }

    private Marked lineAt(int index) {
        return Objects.requireNonNull(sent.get(index));
    }

    private static Optional<Marked> typedBy(Paragraph paragraph) {
        return paragraph.role().kind() == Kind.PLAIN ? Marked.of(paragraph.text()) : Optional.empty();
    }

    private static Optional<String> shownMarker(Role role) {
        return Optional.ofNullable(
                switch (role.kind()) {
                    case NUMBERED -> role.number().matches("\\d{1,9}[.)]") ? role.number() : "-";
                    case BULLET -> "-";
                    case HEADING -> "#".repeat(Math.min(role.level(), 6));
                    case QUOTE -> ">";
                    case PLAIN, CODE, RULE -> null;
                });
    }

    /** All lists are one family, since a clause's number is shown after a dash where Markdown has none like it. */
    private static char family(Marked line) {
        return line.isItem() ? '-' : line.sign();
    }

    private static String words(String text) {
        return NOT_WORDS.matcher(TagSyntax.withoutTags(text, name -> false)).replaceAll("");
    }
}

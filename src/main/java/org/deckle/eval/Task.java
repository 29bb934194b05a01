package org.deckle.eval;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.text.Excerpt;

/** A request on a document, what counts as done, and what the model may touch in doing it. */
public final class Task {
    private final String name;
    private final Sample sample;
    private final String request;
    private final List<Predicate<State>> checks = new ArrayList<>();
    private final List<String> touched = new ArrayList<>();
    private final List<String> spare = new ArrayList<>();
    private Optional<Pattern> onlyWords = Optional.empty();
    private int added;

    Task(String name, Sample sample, String request) {
        this.name = name;
        this.sample = sample;
        this.request = request;
    }

    /** Its kind, a slash, and its own name. */
    public String name() {
        return name;
    }

    public Sample sample() {
        return sample;
    }

    public String request() {
        return request;
    }

    /** The paragraphs that hold any of these may change, and new ones may go beside them. */
    Task touching(String... words) {
        touched.addAll(List.of(words));
        return this;
    }

    /** Within those, no text may change but what this regular expression matches. */
    Task only(String words) {
        onlyWords = Optional.of(Pattern.compile(words));
        return this;
    }

    Task adding(int paragraphs) {
        added = paragraphs;
        return this;
    }

    /** An object that may go, by the start of its description. */
    Task losing(String object) {
        spare.add(object);
        return this;
    }

    Task where(Predicate<State> check) {
        checks.add(check);
        return this;
    }

    /** A regular expression that the text must match somewhere, in any case. */
    Task showing(String... patterns) {
        Stream.of(patterns).forEach(pattern -> where(state -> finds(pattern, state.text())));
        return this;
    }

    Task without(String pattern) {
        return where(state -> !finds(pattern, state.text()));
    }

    Task where(String words, Predicate<Block> check) {
        return where(state -> state.with(words).anyMatch(check));
    }

    /** A regular expression for the export itself, where styles and pages are. */
    Task exporting(String pattern) {
        return where(state -> finds(pattern, state.export()));
    }

    Task answering(String pattern) {
        return where(state -> finds(pattern, state.reply()));
    }

    /** Both are Writer's flat ODT exports. A task that did damage has not passed. */
    public Verdict judge(String before, String after, String reply) {
        State was = State.of(before, "");
        State now = State.of(after, reply);
        List<String> damage = Stream.of(outside(was, now), inside(was, now), lost(was, now))
                .flatMap(List::stream)
                .toList();
        return new Verdict(damage.isEmpty() && checks.stream().allMatch(check -> check.test(now)), damage);
    }

    private List<String> outside(State was, State now) {
        List<String> damage = new ArrayList<>();
        for (AbstractDelta<Block> delta :
                DiffUtils.diff(was.blocks(), now.blocks()).getDeltas()) {
            int at = delta.getSource().getPosition();
            delta.getSource().getLines().stream()
                    .filter(block -> !isTouched(block))
                    .forEach(block -> damage.add("changed: " + Excerpt.opening(block.text(), 40)));
            if (delta.getSource().size() == 0
                    && was
                            .blocks()
                            .subList(Math.max(0, at - 1), Math.min(was.blocks().size(), at + 1))
                            .stream()
                            .noneMatch(this::isTouched)) {
                damage.add("added: "
                        + Excerpt.opening(delta.getTarget().getLines().get(0).text(), 40));
            }
        }
        if (now.blocks().size() > was.blocks().size() + added) {
            damage.add("added more paragraphs than were asked for");
        }
        return damage;
    }

    private List<String> inside(State was, State now) {
        return onlyWords
                .filter(free -> !free.matcher(was.text())
                        .replaceAll("")
                        .equals(free.matcher(now.text()).replaceAll("")))
                .map(unused -> List.of("changed other words than those asked for"))
                .orElse(List.of());
    }

    private List<String> lost(State was, State now) {
        List<String> objects = new ArrayList<>(objects(was));
        objects(now).forEach(objects::remove);
        spare.forEach(start ->
                objects.stream().filter(it -> it.startsWith(start)).findFirst().ifPresent(objects::remove));
        return objects.stream().map(object -> "lost: " + object).toList();
    }

    private static List<String> objects(State state) {
        return state.blocks().stream()
                .flatMap(block -> block.objects().stream())
                .map(object -> object.replace(" (resolved)", ""))
                .toList();
    }

    private boolean isTouched(Block block) {
        return touched.stream().anyMatch(block.text()::contains);
    }

    private static boolean finds(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                .matcher(text)
                .find();
    }

    @Override
    public String toString() {
        return name;
    }
}

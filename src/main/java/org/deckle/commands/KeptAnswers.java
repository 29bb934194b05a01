package org.deckle.commands;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Slice;
import org.deckle.markdown.job.Segment;
import org.deckle.markdown.job.SegmentText;
import org.deckle.text.Digest;
import org.deckle.text.Folding;
import org.jspecify.annotations.Nullable;

/** What earlier runs of a command on a document were answered, so that a job can resume without asking again. */
final class KeptAnswers {
    private static final int FORMAT = 1;
    private static final ObjectMapper JSON = new ObjectMapper();

    /**
     * One paragraph's answer.
     *
     * @param paragraph its number in the document at the time
     * @param before a digest of its words, and {@code after} one of the answer's
     * @param markup a digest of its Markdown, and {@code asked} one of the model and what it was told
     */
    private record Entry(int paragraph, String before, String after, String markup, String asked, String answer) {}

    private final AnswerStore store;
    private final String name;
    private final String asked;
    private final Set<Entry> others = new LinkedHashSet<>();
    private final Map<Slice, Entry> found = new HashMap<>();
    private volatile @Nullable IOException failure;

    /** The signature stands for all else that shapes an answer, such as the model and the standing instructions. */
    KeptAnswers(AnswerStore store, Command command, String signature, List<Slice> slices) {
        this(store, command, "", signature, slices);
    }

    /** For other texts than the document's paragraphs, which are kept apart under a name. */
    KeptAnswers(AnswerStore store, Command command, String apart, String signature, List<Slice> slices) {
        this.store = store;
        this.name = Folding.name(Instructions.task(command)) + apart;
        this.asked = Digest.of(signature
                + (command instanceof Command.Translate it ? it.glossary().terms() : ""));
        using(() -> store.read(name).forEach(line -> parse(line).ifPresent(others::add)));
        if (!others.isEmpty()) {
            match(slices);
        }
    }

    /** Whether the slice already says what an earlier run wrote. */
    boolean isWritten(Slice slice) {
        Entry entry = found.get(slice);
        return entry != null && entry.after.equals(digest(slice.typed())) && !entry.after.equals(entry.before);
    }

    /** Whether {@link #answer} is likely to have one. */
    boolean hasAnswer(Slice slice) {
        Entry entry = found.get(slice);
        return entry != null && entry.asked.equals(asked);
    }

    Optional<SegmentText> answer(Segment segment) {
        return Optional.ofNullable(found.get(segment.slice()))
                .filter(entry -> entry.asked.equals(asked)
                        && entry.markup.equals(Digest.of(segment.unchanged().markdown())))
                .map(entry -> new SegmentText(entry.answer));
    }

    /** Any thread may call it. */
    void keep(Map<Segment, SegmentText> answers) {
        if (answers.isEmpty()) {
            return;
        }
        append(answers.entrySet().stream()
                .map(it -> new Entry(
                        it.getKey().slice().paragraph().index(),
                        digest(it.getKey().slice().typed()),
                        digest(it.getValue().text()),
                        Digest.of(it.getKey().unchanged().markdown()),
                        asked,
                        it.getValue().markdown())));
    }

    /** Forgets a finished job. Answers for other paragraphs stay, unless it covered the whole document. */
    void finish(boolean everything) {
        using(() -> store.remove(name));
        if (!everything && !others.isEmpty()) {
            append(others.stream());
        }
    }

    /** Why the job may not be able to resume. */
    Optional<IOException> failure() {
        return Optional.ofNullable(failure);
    }

    /** Each answer goes to one paragraph: that in its place, or after the user's edits the nearest with its words. */
    private void match(List<Slice> slices) {
        Map<String, NavigableMap<Integer, Slice>> free = new HashMap<>();
        slices.forEach(slice -> free.computeIfAbsent(digest(slice.typed()), unused -> new TreeMap<>())
                .put(slice.paragraph().index(), slice));
        List<Entry> latestFirst = new ArrayList<>(others);
        Collections.reverse(latestFirst);
        Set<List<Object>> placed = new HashSet<>();
        for (boolean inPlace : List.of(true, false)) {
            for (Entry entry : latestFirst) {
                List<Object> paragraph = List.of(entry.paragraph, entry.before);
                if (placed.contains(paragraph)
                        || claim(entry, entry.after, free, inPlace)
                        || claim(entry, entry.before, free, inPlace)) {
                    placed.add(paragraph);
                    others.remove(entry);
                }
            }
        }
    }

    private boolean claim(Entry entry, String words, Map<String, NavigableMap<Integer, Slice>> free, boolean inPlace) {
        NavigableMap<Integer, Slice> alike = free.getOrDefault(words, new TreeMap<>());
        Optional<Integer> nearest = Stream.of(alike.floorKey(entry.paragraph), alike.ceilingKey(entry.paragraph))
                .filter(index -> index != null && (!inPlace || index == entry.paragraph))
                .min(Comparator.comparingInt(index -> Math.abs(index - entry.paragraph)));
        nearest.ifPresent(index -> found.put(alike.remove(index), entry));
        return nearest.isPresent();
    }

    private void append(Stream<Entry> entries) {
        List<String> lines = entries.map(entry -> JSON.createObjectNode()
                        .put("format", FORMAT)
                        .put("paragraph", entry.paragraph)
                        .put("before", entry.before)
                        .put("after", entry.after)
                        .put("markup", entry.markup)
                        .put("asked", entry.asked)
                        .put("answer", entry.answer)
                        .toString())
                .toList();
        using(() -> store.append(name, lines));
    }

    private static Optional<Entry> parse(String line) {
        try {
            return Optional.of(JSON.readTree(line))
                    .filter(json -> json.path("format").asInt() == FORMAT
                            && !json.path("answer").asText().isBlank())
                    .map(json -> new Entry(
                            json.path("paragraph").asInt(),
                            json.path("before").asText(),
                            json.path("after").asText(),
                            json.path("markup").asText(),
                            json.path("asked").asText(),
                            json.path("answer").asText()));
        } catch (JsonProcessingException cutByACrash) {
            // That paragraph is asked for again.
            return Optional.empty();
        }
    }

    /** An edit keeps the document's own spaces and quotes, so only the words can be compared. */
    private static String digest(String text) {
        return Digest.of(Folding.fold(text).replace(" ", ""));
    }

    private interface Access {
        void run() throws IOException;
    }

    /** The job goes on without its store, and the report says so. */
    private void using(Access access) {
        try {
            access.run();
        } catch (IOException e) {
            failure = e;
        }
    }
}

package org.deckle.commands.reading;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.deckle.commands.Cause;
import org.deckle.commands.Job;
import org.deckle.commands.Pace;
import org.deckle.faults.Faults;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.platform.Threads;
import org.deckle.text.Digest;
import org.deckle.text.Phrase;
import org.deckle.text.Words;
import org.deckle.tools.call.Gate;
import org.deckle.tools.session.DocumentThread;

/** Puts many questions to a model, several at a time. It keeps each answer until the job is done, so that the job can resume. */
final class Questions {
    private static final int FORMAT = 1;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The server's failure, or Stop. */
    static final class Ended extends RuntimeException {
        private static final long serialVersionUID = 1;
        final transient ModelException reason;

        Ended(ModelException reason) {
            super(reason.code().key());
            this.reason = reason;
        }

        boolean isOfLength() {
            return reason.code() == ErrorCode.TOO_LONG || reason.code() == ErrorCode.CUT_OFF;
        }
    }

    private final Job.Setup setup;
    private final Job.Watcher watcher;
    private final Cancellation stop;
    private final String name;
    private final Map<String, String> kept = new ConcurrentHashMap<>();
    private final Set<Phrase> notes = ConcurrentHashMap.newKeySet();

    Questions(String name, Job.Setup setup, Job.Watcher watcher, Cancellation stop) {
        this.name = name;
        this.setup = setup;
        this.watcher = watcher;
        this.stop = stop.child();
        storing(() -> {
            for (String line : setup.store().read(name)) {
                JsonNode json = Gate.parse(line);
                if (json.path("format").asInt() == FORMAT && json.has("asked")) {
                    kept.put(json.path("asked").asText(), json.path("answer").asText());
                }
            }
        });
    }

    /** Asks the user first if it is much. */
    void begin(List<Prompt> prompts) {
        List<Prompt> unasked =
                prompts.stream().filter(it -> !kept.containsKey(key(it))).toList();
        int tokens = unasked.stream().mapToInt(Prompt::tokens).sum();
        if (!watcher.allows(new Job.Size(
                unasked.stream()
                        .flatMap(it -> it.messages().stream())
                        .mapToInt(it -> Words.of(((Message.User) it).text()).size())
                        .sum(),
                tokens,
                unasked.size()))) {
            throw new Ended(ModelException.stopped());
        }
    }

    static Prompt prompt(String system, String message) {
        return new Prompt(system, List.of(new Message.User(message)), List.of());
    }

    /** Blocks, and may run on several threads at once. */
    String ask(Prompt prompt) {
        String key = key(prompt);
        String known = kept.get(key);
        if (known != null) {
            return known;
        }
        try {
            if (stop.isCancelled()) {
                throw ModelException.stopped();
            }
            String answer = setup.model()
                    .answer(prompt, unused -> {}, stop)
                    .usable()
                    .text()
                    .strip();
            storing(() -> setup.store()
                    .append(
                            name,
                            List.of(JSON.createObjectNode()
                                    .put("format", FORMAT)
                                    .put("asked", key)
                                    .put("answer", answer)
                                    .toString())));
            return answer;
        } catch (ModelException e) {
            throw new Ended(e);
        }
    }

    /** Does some work for each item, and gives the results in order. Progress is told on this thread. */
    <T, R> List<R> each(List<T> items, ToIntFunction<T> weight, Function<T, R> work) {
        int total = items.stream().mapToInt(weight).sum();
        var pace = new Pace(total);
        ExecutorService pool = Threads.fixedPool("Deckle reading", setup.parallel(), Faults::log);
        try {
            List<CompletableFuture<R>> results = items.stream()
                    .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), pool))
                    .toList();
            List<R> all = new ArrayList<>();
            int done = 0;
            for (int i = 0; i < items.size(); i++) {
                if (total > 0) {
                    watcher.progressed(new Job.Progress(done, total, pace.timeLeft()));
                }
                all.add(DocumentThread.awaited(results.get(i)));
                done += weight.applyAsInt(items.get(i));
                pace.add(weight.applyAsInt(items.get(i)));
            }
            if (total > 0) {
                watcher.progressed(new Job.Progress(total, total, Optional.empty()));
            }
            return all;
        } catch (RuntimeException failure) {
            stop.cancel();
            throw failure;
        } finally {
            pool.shutdown();
        }
    }

    void note(Phrase note) {
        notes.add(note);
    }

    /** Forgets the answers, and returns what there is to tell. */
    List<Phrase> finish() {
        storing(() -> setup.store().remove(name));
        return List.copyOf(notes);
    }

    Findings failed(String source, Ended end) {
        return Findings.failed(
                source, new Cause(end.reason.code().key(), Phrase.of("reading.ended", end.reason.phrase())));
    }

    private String key(Prompt prompt) {
        return Digest.of(setup.signature() + prompt.system() + prompt.messages());
    }

    private interface Access {
        void run() throws IOException;
    }

    private void storing(Access access) {
        try {
            access.run();
        } catch (IOException e) {
            notes.add(Phrase.of("job.not_kept", e.toString()));
        }
    }
}

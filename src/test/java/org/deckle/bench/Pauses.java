package org.deckle.bench;

import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.say;

import com.sun.star.awt.XRequestCallback;
import com.sun.star.uno.Any;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.testing.Book;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.Screen;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.Translator;
import org.deckle.testing.User;

/** Measures how long the main thread keeps others waiting while the sidebar reads the book, and while it translates it. */
final class Pauses {
    private static final double GOAL_MILLIS = 100;

    private Pauses() {}

    /**
     * Writer lays out a changed book in the background, and gives way to the keyboard and the mouse but not to its queue.
     * So only the waits with a moving mouse are those that a user meets.
     */
    static void measure(int sections) {
        measure(sections, true);
        measure(sections, false);
    }

    private static void measure(int sections, boolean mouseMoves) {
        try (Office office = Office.start(Office.Windows.PRIVATE_SCREEN);
                var server = new ScriptedServer()) {
            office.configure(Map.of(
                    "url",
                    server.url(),
                    "model",
                    "m",
                    "track_changes",
                    false,
                    "context_window",
                    1_000_000,
                    "result_budget",
                    0));
            var user = new User(office);
            OpenDocument book = user.turnTo(Book.of(sections).open(office));
            book.finishLayout();
            user.openChat();
            var done = new ScriptedServer.Pause();
            server.script(call("get_markdown", Map.of()), done.then(say("Read.")));
            user.send("Read it");
            System.out.println(mouseMoves ? "\nWhile the mouse moves:" : "\nWith no input:");
            report(
                    "Reading everything",
                    waits(office, mouseMoves, () -> server.requests().size() == 2));
            done.release();
            user.awaitTranscript("Read.");
            user.awaitIdle();
            user.click("New Chat");

            server.script(call("start_job", Map.of("language", "Danish")));
            server.otherwise(computed(request -> request.body().has("tools") ? say("Done.") : Translator.step()));
            user.send("Translate it");
            user.click("Yes");
            report(
                    "Translating, untracked",
                    waits(
                            office,
                            mouseMoves,
                            () -> server.requests().size() > 3
                                    && server.lastRequest().body().has("tools")));
        }
    }

    /** Joins the main thread's queue again and again. */
    private static double[] waits(Office office, boolean mouseMoves, BooleanSupplier finished) {
        CompletableFuture<Void> mouse = CompletableFuture.runAsync(() -> {
            while (mouseMoves && !finished.getAsBoolean()) {
                sweep(office.screen());
            }
        });
        XRequestCallback queue = office.service("com.sun.star.awt.AsyncCallback", XRequestCallback.class);
        List<Double> waits = new ArrayList<>();
        while (!finished.getAsBoolean()) {
            var served = new CompletableFuture<Long>();
            long start = System.nanoTime();
            queue.addCallback(unused -> served.complete(System.nanoTime()), Any.VOID);
            waits.add((served.join() - start) / 1e6);
            LockSupport.parkNanos(10_000_000);
        }
        mouse.join();
        return waits.stream().mapToDouble(Double::doubleValue).sorted().toArray();
    }

    /** Moves the mouse across the page for a second, without a click. */
    private static void sweep(Screen screen) {
        screen.xdotool(IntStream.range(0, 50)
                .boxed()
                .flatMap(step -> Stream.of("mousemove", Integer.toString(400 + step), "400", "sleep", "0.02"))
                .toArray(String[]::new));
    }

    private static void report(String work, double[] waits) {
        System.out.printf(
                Locale.ROOT,
                "%-24s waits: median %.0f ms, 99th percentile %.0f ms, longest %.0f ms; %d of %d over %.0f ms%n",
                work,
                waits[waits.length / 2],
                waits[waits.length * 99 / 100],
                waits[waits.length - 1],
                Arrays.stream(waits).filter(wait -> wait > GOAL_MILLIS).count(),
                waits.length,
                GOAL_MILLIS);
    }
}

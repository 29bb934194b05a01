package org.deckle.bench;

import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.text;
import static org.deckle.testing.User.eventually;

import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.XToolkitRobot;
import com.sun.star.lang.EventObject;
import com.sun.star.util.XModifiable;
import com.sun.star.util.XModifyListener;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.User;

/** Times keystrokes in a document, beside a panel that is idle and one that is streaming. See docs/sidebar.md. */
public final class TypingBenchmark {
    private static final int MESSAGES = 500;
    private static final int KEYS = 200;
    private static final String ANSWER =
            "Here is **what** I found:\n\n- The *first* point, at some length, so that it wraps.\n"
                    + "- A second point, with `code`.\n\nAnd a closing sentence of an ordinary size.";

    private TypingBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        try (Office office = Office.start(Office.Windows.PRIVATE_SCREEN);
                ScriptedServer server = new ScriptedServer()) {
            office.configure(Map.of("url", server.url(), "model", "scripted"));
            OpenDocument cv = office.openSampleCv();
            var user = new User(office);
            user.turnTo(cv);
            System.out.println("no sidebar: " + keystrokes(office, cv));

            server.otherwise(say(ANSWER));
            user.openChat();
            for (int i = 0; i < MESSAGES / 2; i++) {
                user.send("M" + i);
                int sent = i + 1;
                eventually().until(() -> server.requests().size() == sent);
                user.awaitIdle();
            }
            server.script((request, exchange) -> {
                while (true) {
                    for (String piece : (ANSWER + "\n\n").split("(?<= )", -1)) {
                        text(piece).play(request, exchange);
                        Thread.sleep(20);
                    }
                }
            });
            user.turnTo(cv);
            System.out.println(MESSAGES + " messages, idle: " + keystrokes(office, cv));
            user.clickInput();
            user.send("Go on");
            user.awaitButton("Stop");
            user.turnTo(cv);
            System.out.println(MESSAGES + " messages, streaming: " + keystrokes(office, cv));
            office.screen().screenshot("benchmark");
        }
        System.exit(0);
    }

    /** From posting a key to Writer's queue until the document says that it has changed. */
    private static String keystrokes(Office office, OpenDocument document) throws InterruptedException {
        var changed = new Semaphore(0);
        XModifyListener listener = new XModifyListener() {
            @Override
            public void modified(EventObject event) {
                changed.release();
            }

            @Override
            public void disposing(EventObject event) {}
        };
        document.select(document.find("badly.").getEnd());
        document.as(XModifiable.class).addModifyListener(listener);
        XToolkitRobot robot = office.service("com.sun.star.awt.Toolkit", XToolkitRobot.class);
        var random = new Random(1);
        double[] millis = new double[KEYS];
        for (int i = 0; i < KEYS; i++) {
            var key = new KeyEvent();
            key.Source = document.model().getCurrentController().getFrame().getComponentWindow();
            key.KeyChar = i % 6 == 5 ? ' ' : 'a';
            Thread.sleep(60 + random.nextInt(80));
            changed.drainPermits();
            long start = System.nanoTime();
            robot.keyPress(key);
            if (!changed.tryAcquire(30, TimeUnit.SECONDS)) {
                throw new IllegalStateException("The key did not reach the document.");
            }
            millis[i] = (System.nanoTime() - start) / 1e6;
        }
        document.as(XModifiable.class).removeModifyListener(listener);
        Arrays.sort(millis);
        return "median %.1f ms, 95th percentile %.1f ms, worst %.1f ms"
                .formatted(millis[KEYS / 2], millis[KEYS * 95 / 100], millis[KEYS - 1]);
    }
}

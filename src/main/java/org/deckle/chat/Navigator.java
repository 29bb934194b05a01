package org.deckle.chat;

import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Strings;
import org.deckle.commands.Job;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.faults.Faults;
import org.deckle.platform.Threads;
import org.deckle.tools.Toolbox;

/** Reads the document and selects places in it, on threads and with tools of its own, since a reply may be using the conversation's. */
public final class Navigator {
    private final Toolbox tools;
    private final DocumentChat chat;

    Navigator(Toolbox tools, DocumentChat chat) {
        this.tools = tools;
        this.chat = chat;
    }

    /** Reads the document, soon, so that the first request need not wait for that. */
    public void readAhead() {
        soon(this::text);
    }

    /** Selects what an entry is about, soon. */
    public void goTo(Entry entry) {
        soon(() -> {
            if (!entry.spot()
                    .map(tools.library()::show)
                    .orElseGet(() -> tools.library().show(entry.text()))) {
                chat.say(Strings.get("citation.gone"));
            }
        });
    }

    /** Selects the next paragraph that a translation has marked, soon. */
    public void goToNextDoubt() {
        soon(() -> chat.say(tools.showNextComment(text -> Job.marksADoubt(text, Strings::get))
                .map(Comment::text)
                .orElse(Strings.get("doubt.none_left"))));
    }

    synchronized Snapshot text() {
        return tools.library().text("", "").snapshot();
    }

    void soon(Runnable work) {
        Threads.start(
                "Deckle passage",
                () -> {
                    try {
                        synchronized (this) {
                            work.run();
                        }
                    } catch (Refusal refusal) {
                        if (refusal.code() != Refusal.Code.DOCUMENT_CLOSED) {
                            chat.report(refusal);
                        }
                    }
                },
                fault -> chat.report(Faults.told(fault)));
    }
}

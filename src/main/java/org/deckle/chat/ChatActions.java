package org.deckle.chat;

import java.util.List;
import org.deckle.assistant.Assistant;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.FindingText;
import org.deckle.chat.transcript.Strings;
import org.deckle.commands.files.UnusableFile;

/** What the user can do in a conversation besides sending a message. None that uses the tools blocks, or is done during a reply. */
public final class ChatActions {
    private final DocumentChat chat;
    private final ChatSession session;

    ChatActions(DocumentChat chat, ChatSession session) {
        this.chat = chat;
        this.session = session;
    }

    public void decide(Entry review, boolean keep) {
        session.decide(review, keep);
    }

    public void insert(Entry answer, boolean replaces) {
        session.perform(
                Strings.get(replaces ? "answer.replace" : "answer.insert"),
                false,
                (tools, model) -> Errands.insert(tools, answer.text(), replaces, chat.mode()));
    }

    /** Takes a path, or the title of an open document. */
    public void attach(String place) {
        session.perform(
                "",
                false,
                (tools, model) -> List.of(
                        Entry.activity("source.attached", session.attachments().attach(place))));
    }

    public void detach(String source) {
        session.attachments().remove(source);
        chat.store();
        chat.changed();
    }

    /** Saves the terms on which a translation has settled. */
    public void saveTerms(String place) {
        try {
            session.terms().orElseThrow().save(place);
            chat.say(Strings.get("terms.saved", place));
        } catch (UnusableFile e) {
            chat.report(e.phrase());
        }
    }

    public void checkDocument() {
        session.perform(
                Strings.get("check.title"),
                false,
                (tools, model) -> FindingText.ofProblems(tools.library().problems()));
    }

    /** Takes a source's name, or a place to attach. */
    public void compare(String other) {
        session.perform(Strings.get("compare.title"), false, (tools, model) -> {
            String source = source(other);
            return FindingText.ofComparison(tools.library().compare(source), source);
        });
    }

    /** Takes a source's name, or a place to attach. */
    public void check(String playbook) {
        session.perform(Strings.get("playbook.title"), false, (tools, model) -> {
            String source = source(playbook);
            model.get().check(source, "");
            return List.of();
        });
    }

    public void comment(List<Entry> findings) {
        session.perform(
                Strings.get("playbook.comments"),
                false,
                (tools, model) -> Errands.comment(tools, findings, chat.mode()));
    }

    public void fix(List<Entry> findings) {
        session.perform(Strings.get("playbook.fixes"), true, (tools, model) -> {
            Assistant.Request connected = model.get();
            for (Entry finding : findings) {
                Errands.fix(tools, connected, finding, chat.mode()).forEach(session::say);
            }
            return List.of();
        });
    }

    private String source(String nameOrPlace) throws UnusableFile {
        return chat.sources().contains(nameOrPlace)
                ? nameOrPlace
                : session.attachments().attach(nameOrPlace);
    }
}

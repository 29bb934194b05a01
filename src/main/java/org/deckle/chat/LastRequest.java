package org.deckle.chat;

import java.util.List;
import java.util.Optional;
import org.deckle.chat.transcript.Entry;
import org.deckle.commands.Command;
import org.deckle.commands.Scope;
import org.deckle.llm.api.Message;
import org.deckle.tools.Attempt;
import org.deckle.tools.Toolbox;
import org.jspecify.annotations.Nullable;

/** The latest request of a conversation, with what it takes to undo it and to make it again. */
final class LastRequest {
    private final Entry entry;
    private final Optional<Order> order;
    private final List<Message> historyBefore;
    private volatile @Nullable Attempt attempt;

    /** A menu command, and what it acts on. */
    record Order(Command command, Scope scope) {
        Order retried() {
            return new Order(command.retried(), scope);
        }
    }

    LastRequest(Entry entry, Optional<Order> order, List<Message> historyBefore) {
        this.entry = entry;
        this.order = order;
        this.historyBefore = historyBefore;
    }

    /** Empty for a command, which is not stored, and for a reply with edits, which can no longer be taken back. */
    static Optional<LastRequest> stored(List<Entry> entries, ModelHistory memory) {
        return entries.stream()
                .filter(Entry::isUsers)
                .reduce((earlier, later) -> later)
                .filter(last -> last.kind() == Entry.Kind.REQUEST)
                .flatMap(last -> {
                    List<Message> all = memory.history();
                    List<Message> exchange = memory.exchangeOf(last.text());
                    return exchange.stream().anyMatch(LastRequest::mayHaveWritten)
                            ? Optional.empty()
                            : Optional.of(new LastRequest(
                                    last, Optional.empty(), all.subList(0, all.size() - exchange.size())));
                });
    }

    LastRequest saying(String message) {
        return new LastRequest(new Entry(Entry.Kind.REQUEST, message), order, historyBefore);
    }

    Entry entry() {
        return entry;
    }

    Optional<Order> order() {
        return order;
    }

    List<Message> historyBefore() {
        return historyBefore;
    }

    /** Empty until the request has reached the document. */
    Optional<Attempt> attempt() {
        return Optional.ofNullable(attempt);
    }

    void attempted(Attempt latest) {
        attempt = latest;
    }

    private static boolean mayHaveWritten(Message message) {
        return message instanceof Message.ToolOutput output
                && Toolbox.writes(output.call().name(), output.call().arguments());
    }
}

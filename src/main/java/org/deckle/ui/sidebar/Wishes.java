package org.deckle.ui.sidebar;

import java.util.List;
import java.util.Locale;
import org.deckle.chat.DocumentChat;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Strings;
import org.deckle.text.Excerpt;
import org.deckle.ui.widgets.Controls;
import org.deckle.ui.widgets.Menu;

/** Carries out what the transcript's links ask for, and offers the same in a menu, for the keyboard. */
final class Wishes {
    private static final int MOST_REVIEWS = 5;
    private static final int LONGEST_TITLE = 32;

    private final Controls controls;
    private final DocumentChat chat;
    private final Composer composer;

    Wishes(Controls controls, DocumentChat chat, Composer composer) {
        this.controls = controls;
        this.chat = chat;
        this.composer = composer;
    }

    void grant(Wish wish) {
        Entry entry = wish.entry();
        switch (wish.action()) {
            case GO_TO -> chat.navigator().goTo(entry);
            case OPEN -> controls.browse(wish.address());
            case EDIT -> composer.edit(entry);
            case COPY -> controls.clipboard().put(Typesetter.plain(entry));
            case INSERT, REPLACE -> chat.actions().insert(entry, wish.action() == Wish.Action.REPLACE);
            case KEEP, REVERT -> chat.actions().decide(entry, wish.action() == Wish.Action.KEEP);
            case COMMENT -> chat.actions().comment(List.of(entry));
            case FIX -> chat.actions().fix(List.of(entry));
        }
    }

    /** For the last answer, the last message, and the latest replies that can be reverted. */
    Menu addTo(Menu menu) {
        List<Entry> entries = chat.isBusy() ? List.of() : chat.entries();
        for (Entry.Kind kind : List.of(Entry.Kind.REPLY, Entry.Kind.REQUEST)) {
            entries.stream().filter(it -> it.kind() == kind).reduce((earlier, later) -> later).stream()
                    .flatMap(it -> Wish.of(it).stream())
                    .forEach(wish -> menu.item(
                            Strings.get("context." + wish.action().name().toLowerCase(Locale.ROOT)),
                            () -> grant(wish)));
        }
        menu.separator();
        List<Entry> open = entries.stream()
                .filter(it -> it.kind() == Entry.Kind.REVIEW && !Wish.of(it).isEmpty())
                .toList();
        open.subList(Math.max(0, open.size() - MOST_REVIEWS), open.size()).forEach(review -> add(review, menu));
        Entry.latest(entries).stream().filter(Entry::needsWork).forEach(finding -> add(finding, menu));
        return menu;
    }

    private void add(Entry entry, Menu menu) {
        Wish.of(entry)
                .forEach(wish -> menu.item(
                        wish.label() + ": " + Menu.literal(Excerpt.opening(entry.detail(), LONGEST_TITLE)),
                        () -> grant(wish)));
    }
}

package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.User.eventually;

import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.KeyModifier;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.laws.Export;
import org.deckle.office.KeyBindings;
import org.deckle.testing.ScriptedServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** While the keyboard is in the panel, no key reaches the document. */
class PanelKeysIT extends WriterOnScreen {
    private static final List<String> EDITING = List.of(
            "ctrl+a",
            "Delete",
            "ctrl+a",
            "BackSpace",
            "ctrl+x",
            "ctrl+v",
            "shift+Insert",
            "shift+Delete",
            "ctrl+Delete",
            "ctrl+BackSpace",
            "ctrl+shift+Delete",
            "ctrl+shift+BackSpace",
            "shift+Return",
            "Insert",
            "q",
            "alt+BackSpace");

    /** They save, print, or take the keyboard elsewhere. Ctrl+Z and Ctrl+Enter have tests of their own. */
    private static final Set<String> FOR_THE_WINDOW = Set.of(
            "Save",
            "SaveAs",
            "Print",
            "Open",
            "AddDirect",
            "NewDoc",
            "CloseWin",
            "CloseDoc",
            "OpenFromWriter",
            "Quit",
            "FullScreen",
            "Sidebar",
            "Navigator",
            "DesignerDialog",
            "OptionsTreeDialog",
            "HelpIndex",
            "ExtendedHelp",
            "ActiveHelp",
            "Undo");

    private static final Map<String, String> X_NAMES = Map.ofEntries(
            Map.entry("BACKSPACE", "BackSpace"),
            Map.entry("PAGEUP", "Prior"),
            Map.entry("PAGEDOWN", "Next"),
            Map.entry("SPACE", "space"),
            Map.entry("ADD", "KP_Add"),
            Map.entry("SUBTRACT", "minus"),
            Map.entry("MULTIPLY", "KP_Multiply"),
            Map.entry("DIVIDE", "slash"),
            Map.entry("POINT", "period"),
            Map.entry("COMMA", "comma"),
            Map.entry("LESS", "less"),
            Map.entry("GREATER", "greater"),
            Map.entry("EQUAL", "equal"),
            Map.entry("BRACKETLEFT", "bracketleft"),
            Map.entry("BRACKETRIGHT", "bracketright"),
            Map.entry("SEMICOLON", "semicolon"),
            Map.entry("QUOTERIGHT", "apostrophe"),
            Map.entry("QUOTELEFT", "grave"),
            Map.entry("TILDE", "asciitilde"));

    @Test
    void noKeyOnAnyControlChangesTheDocument() throws Exception {
        user.openChat();
        user.awaitButton("Summarise the document");
        List<String> keys = Stream.concat(EDITING.stream(), writersShortcuts()).toList();
        assertThat(keys).contains("ctrl+b", "ctrl+e", "ctrl+2", "ctrl+y", functionKey(12), "alt+shift+l");
        assertUnchangedBy(keys, List.of("Summarise the document"));

        suggestThreeChanges();
        List<String> controls = user.panelControls();
        assertThat(controls)
                .contains(
                        "New Chat",
                        "Retry",
                        "Conversation",
                        "Go to Passage",
                        "Next",
                        "Reject",
                        "Accept All",
                        "Message",
                        "Mode",
                        "Send");
        assertUnchangedBy(keys, controls);
    }

    @Test
    void typingAfterAClickGoesToTheInput() {
        suggestThreeChanges();
        user.click("Next");
        user.awaitLabel("Change 1 of 3");
        user.click("Accept");
        user.awaitLabel("Change 1 of 2");
        screen.type(" and a few more words");
        eventually().until(user::typed, " and a few more words"::equals);

        user.click("Reject");
        user.awaitLabel("Change 1 of 1");
        String text = cv.text();
        screen.press("ctrl+a", "Delete");
        eventually().until(user::typed, String::isEmpty);
        screen.press("ctrl+z");
        eventually().until(user::typed, " and a few more words"::equals);

        user.clickPanelItself();
        screen.press("ctrl+b", "ctrl+a", "x");
        eventually().until(user::typed, "x"::equals);
        assertThat(cv.text()).isEqualTo(text);
        user.awaitLabel("Change 1 of 1");
    }

    @Test
    void typingAndPastingOnAnotherControlGoToTheInput() {
        suggestThreeChanges();
        cv.select(cv.find("cold rivers"));
        user.turnTo(cv);
        screen.press("ctrl+c");
        String text = cv.text();
        user.clickInput();

        screen.press("shift+Tab");
        user.awaitFocusOn("Reject All");
        screen.type("Why ");
        screen.press("Tab", "ctrl+v", "Tab", "e", "Tab", "Tab", "ctrl+shift+v");

        eventually().until(user::typed, "Why cold riversecold rivers"::equals);
        assertThat(cv.text()).isEqualTo(text);
    }

    @Test
    void saveWorksFromThePanel() {
        cv.saveAs(office.scratchFile("cv.odt"), Map.of());
        server.script(say("A."));
        user.openChat();
        user.converse("Hello", "A.");
        for (String control : List.of("Message", "Conversation", "Send")) {
            cv.model().getText().getEnd().setString("!");
            user.focuser(control).run();
            screen.press("ctrl+s");
            eventually().alias("saved from " + control).until(() -> !cv.isModified());
            user.awaitEventsHandled();
            screen.type("s");
        }
        eventually().until(user::typed, "sss"::equals);
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void escapeLeavesTheKeyboardInThePanel() {
        user.openChat();
        screen.press("Escape", "Escape", "e");
        eventually().until(user::typed, "e"::equals);
        assertThat(cv.isModified()).isFalse();
    }

    @Test
    void undoInAnEmptyInputTakesBackTheLastReplyAndNothingElse() {
        cv.find("badly").setString("well");
        String before = cv.text();
        server.script(replace("trumpet", "tuba"), replace("thirty", "forty"), say("Done."));
        user.openChat();
        user.converse("Improve it", "Done.");
        String after = cv.text();

        screen.type("Oh");
        screen.press("ctrl+z");
        eventually().until(user::typed, String::isEmpty);
        assertThat(cv.text()).isEqualTo(after);

        screen.press("ctrl+z");
        user.awaitTranscript("were taken back");
        user.awaitIdle();
        screen.press("ctrl+z", "ctrl+z", "x");
        eventually().until(user::typed, "x"::equals);
        user.awaitIdle();
        assertThat(cv.text()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void copiedTextTakesTheLookOfTheDocument(boolean byMouse) {
        server.script(say("A **bold** answer."));
        user.openChat();
        user.converse("Hello", "answer.");
        String styles = automaticStyles();
        if (byMouse) {
            user.dragOverTranscript();
        } else {
            user.clickTranscript();
            screen.press("ctrl+a", "ctrl+c");
        }
        user.clickInput();

        cv.select(cv.find("badly.").getEnd());
        user.turnTo(cv);
        if (byMouse) {
            screen.xdotool("mousemove", "450", "500", "click", "2");
        } else {
            screen.press("ctrl+v");
        }

        eventually().until(cv::text, text -> text.contains("A bold answer."));
        assertThat(automaticStyles()).isEqualTo(styles);
    }

    /** The colours and fonts that are set directly. */
    private String automaticStyles() {
        String flat = cv.flatOdt();
        String automatic =
                flat.substring(flat.indexOf("<office:automatic-styles"), flat.indexOf("</office:automatic-styles>"));
        return Pattern.compile("(fo:color|fo:font-size|style:font-name)=\"[^\"]*")
                .matcher(automatic)
                .results()
                .map(MatchResult::group)
                .distinct()
                .sorted()
                .collect(Collectors.joining(" "));
    }

    private void suggestThreeChanges() {
        office.configure(Map.of("track_changes", true));
        server.script(
                replace("legendary", "seasoned"),
                replace("thirty", "forty"),
                replace("trumpet", "tuba"),
                say("I kept “three national prizes”."));
        user.openChat();
        user.converse("Improve it", "[1] three national prizes");
        user.awaitLabel("3 changes");
    }

    private void assertUnchangedBy(List<String> keys, List<String> controls) {
        cv.select(cv.find("cold rivers"));
        Export before = Export.of(cv);
        List<String> steps = List.of(cv.undoManager().getAllUndoActionTitles());
        // Typing takes the keyboard to the input, so it is put back after each key that can.
        Map<Boolean, List<String>> byLeaving =
                keys.stream().distinct().collect(Collectors.partitioningBy(PanelKeysIT::mayMoveTheKeyboard));
        for (String control : controls) {
            Runnable focus = user.focuser(control);
            focus.run();
            screen.pressQuickly(byLeaving.get(false));
            for (String key : byLeaving.get(true)) {
                user.awaitEventsHandled();
                focus.run();
                screen.pressQuickly(List.of(key));
            }
            screen.pressQuickly(List.of("ctrl+a", "ctrl+a", "q", "ctrl+a", "z"));
            eventually().alias("the keys on " + control + " have been handled").until(user::typed, "z"::equals);
            assertThat(cv.undoManager().getAllUndoActionTitles()).as(control).containsExactlyElementsOf(steps);
        }
        Export.of(cv).assertSameAs(before);
        screen.press("BackSpace");
    }

    private static boolean mayMoveTheKeyboard(String key) {
        return EDITING.contains(key) || key.matches(".*\\b(v|k|space|Return|Delete|BackSpace|Insert)");
    }

    /** Every key that this office binds in Writer, as xdotool spells it. */
    private Stream<String> writersShortcuts() throws Exception {
        var bindings = new KeyBindings(office.context());
        List<String> keys = new ArrayList<>();
        for (Field field : Key.class.getFields()) {
            String name = field.getName().replaceFirst("^NUM(?=\\d)", "");
            boolean named = name.matches("UP|DOWN|LEFT|RIGHT|HOME|END|RETURN|TAB|INSERT|DELETE");
            String spelt = name.length() == 1
                    ? name.toLowerCase(Locale.ROOT)
                    : named
                            ? name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT)
                            : name.matches("F([1-9]|1[0-2])")
                                    ? functionKey(Integer.parseInt(name.substring(1)))
                                    : X_NAMES.get(name);
            for (short held = 0; spelt != null && held < 8; held++) {
                var key = new KeyEvent();
                key.KeyCode = field.getShort(null);
                key.Modifiers = held;
                String prefix = ((held & KeyModifier.MOD1) != 0 ? "ctrl+" : "")
                        + ((held & KeyModifier.MOD2) != 0 ? "alt+" : "")
                        + ((held & KeyModifier.SHIFT) != 0 ? "shift+" : "");
                boolean moves = name.matches("UP|DOWN|LEFT|RIGHT|HOME|END|PAGEUP|PAGEDOWN");
                bindings.commandOf(key)
                        .filter(url -> !moves
                                && !FOR_THE_WINDOW.contains(url.replace(".uno:", ""))
                                && !url.matches(".*(findbar|SidebarDeck).*"))
                        .ifPresent(url -> keys.add(prefix + spelt));
            }
        }
        return keys.stream()
                .filter(key ->
                        !List.of("Return", "ctrl+Return", "Tab", "alt+space").contains(key));
    }

    /** By its key code, since xdotool adds Alt to a function key that it is given by name. */
    private static String functionKey(int number) {
        return Integer.toString(number <= 10 ? 66 + number : 84 + number);
    }

    private static ScriptedServer.Step replace(String word, String other) {
        return call("apply_markdown", Map.of("search", word, "markdown", other));
    }
}

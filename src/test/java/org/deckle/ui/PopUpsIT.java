package org.deckle.ui;

import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.User.eventually;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Map;
import org.deckle.office.Configuration;
import org.deckle.settings.Setting;
import org.deckle.ui.widgets.DropDownMenus;
import org.junit.jupiter.api.Test;

/** Menus and drop-down lists, which LibreOffice 25.2 handles otherwise than 7.4. */
class PopUpsIT extends WriterOnScreen {
    @Test
    void theOfficeOutlivesAWindowThatShowedAMenu() {
        var other = user.turnTo(office.openSampleCv());
        user.openChat();
        user.click("More");
        user.awaitMenu();
        screen.press("Escape");
        user.awaitInputFocus();
        other.close();

        // Another menu makes Java collect its garbage, and so the first menu if that is still there.
        user.turnTo(cv);
        user.openChat();
        user.click("More");
        user.awaitMenu();
        screen.press("Escape");
        user.awaitInputFocus();
        server.script(say("Still here."));
        user.converse("Hello", "Still here.");
    }

    @Test
    void aListInADialogOpensAsAMenuWhereItWouldBeMisplaced() {
        assumeTrue(DropDownMenus.areNeeded(office.context()));
        user.chooseFromMenu("s");
        user.awaitDialog("Deckle Settings");

        user.tick("Advanced");
        screen.press("Tab", "space");
        user.awaitMenuItem("Anthropic Messages");
        screen.press("End", "Up", "Return");
        user.click("OK");

        eventually()
                .until(
                        () -> new Configuration(office.context()).unchecked().get(Setting.PROTOCOL),
                        "anthropic"::equals);
        office.configure(Map.of("protocol", "openai"));
    }
}

package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.star.beans.PropertyValue;
import com.sun.star.frame.XFrame;
import com.sun.star.ui.XUIElementFactory;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.deckle.office.MainThread;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.deckle.testing.User;
import org.deckle.ui.widgets.Form;
import org.jodconverter.local.office.LocalOfficeUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A fault of Deckle's own reaches the user where there is no transcript. */
@ExtendWith(SharedOffice.OnScreen.class)
class FaultsOnScreenIT {
    private Office office;
    private User user;
    private XFrame frame;

    @BeforeEach
    void openCv(Office shared) {
        office = shared;
        user = new User(office);
        frame = user.turnTo(office.openSampleCv())
                .model()
                .getCurrentController()
                .getFrame();
    }

    @Test
    void aPanelThatCannotBeBuiltSaysSo() throws Exception {
        XUIElementFactory factory = office.service("org.deckle.PanelFactory", XUIElementFactory.class);
        PropertyValue[] noParent = LocalOfficeUtils.toUnoProperties(Map.of("Frame", frame));

        assertThatThrownBy(
                        () -> factory.createUIElement("private:resource/toolpanel/DecklePanelFactory/Chat", noParent))
                .hasMessageContaining("NoSuchElementException");

        user.awaitAlert("Deckle met a fault of its own and stopped (NoSuchElementException).");
        office.screen().screenshot("panelFault");
        office.screen().press("Return");
        user.awaitNoButton("OK");
    }

    @Test
    void aDialogWhoseButtonFailsSaysSoAndKeepsWhatWasTyped() throws Exception {
        var form = new Form(office.context(), "Faulty", 40);
        Form.Field field = form.field("Words", "");
        var shown = CompletableFuture.runAsync(
                () -> form.show(frame, "Save", field, () -> {
                    throw new IllegalStateException("words of the document");
                }),
                new MainThread(office.context()));
        user.awaitDialog("Faulty");

        user.send("Typed");

        assertThat(user.awaitAlert("(IllegalStateException)")).doesNotContain("words of the document");
        office.screen().screenshot("dialogFault");
        office.screen().press("Return");
        user.awaitText("Typed");
        user.click("Cancel");
        shown.get(30, TimeUnit.SECONDS);
    }
}

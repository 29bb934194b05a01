package org.deckle.writer.uno;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextFieldsSupplier;
import com.sun.star.uno.XInterface;
import java.lang.ref.Reference;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.deckle.document.Refusal;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.junit.jupiter.api.Test;

/** Forced release is a workaround. It must not fail in silence, and must not outlive its reason. */
class ProxyReleaseIT {
    /** It has an office of its own, which it crashes. */
    @Test
    void writerStillCannotSaveAfterUndoIfAFieldInANoteIsHeld() {
        try (Office office = Office.start()) {
            OpenDocument document = FlatOdt.of("""
                    <text:p>Pay all<text:note text:note-class="footnote"><text:note-body><text:p>By \
                    <text:author-name text:fixed="true">Ann</text:author-name></text:p></text:note-body></text:note> \
                    rent.</text:p>""").open(office);
            List<Object> held =
                    Uno.elements(document.as(XTextFieldsSupplier.class).getTextFields());
            assertThat(held).hasSize(1);
            XTextCursor words = document.model().getText().createTextCursorByRange(document.find("all"));
            words.gotoRange(document.find("rent"), true);
            words.setString("");
            Uno.run(document.undoManager()::undo);

            try {
                assertThatThrownBy(
                                document::flatOdt,
                                "This Writer saves. Once the oldest supported one does, fields need no forced release.")
                        .isInstanceOfAny(com.sun.star.uno.RuntimeException.class, IllegalStateException.class);
            } finally {
                Reference.reachabilityFence(held);
            }
        }
    }

    @Test
    void aBridgeThatIsBuiltInAnotherWayIsRefused() {
        Object reference = Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {XInterface.class}, (proxy, method, arguments) -> null);

        assertThatThrownBy(() -> ProxyRelease.requireSupport(reference))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("This LibreOffice");
    }

    @Test
    void aJavaThatDoesNotCollectOnRequestIsRefused() throws Exception {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+DisableExplicitGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FirstUse.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("This Java does not release");
        assertThat(java.waitFor()).isNotZero();
    }

    static final class FirstUse {
        private FirstUse() {}

        public static void main(String[] arguments) {
            ProxyRelease.requireSupport(new Object());
        }
    }
}

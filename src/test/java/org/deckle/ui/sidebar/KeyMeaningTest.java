package org.deckle.ui.sidebar;

import static com.sun.star.awt.KeyModifier.MOD1;
import static com.sun.star.awt.KeyModifier.MOD2;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The keys that a test display cannot press: those of other languages and systems, and of its window manager. */
class KeyMeaningTest {
    @Test
    void aKeyGoesByItsCommandAndNotByItsLetter() {
        assertThat(meaning(Key.S, 's', MOD1, ".uno:Underline")).isEqualTo(KeyMeaning.BARRED);
        assertThat(meaning(Key.G, 'g', MOD1, ".uno:Save")).isEqualTo(KeyMeaning.SAVE_OR_PRINT);
        assertThat(meaning(Key.E, 'e', MOD1, ".uno:SelectAll")).isEqualTo(KeyMeaning.SELECT_ALL);
        assertThat(meaning(Key.F3, '\0', 0, "vnd.sun.star.script:Standard.Module1.Main"))
                .isEqualTo(KeyMeaning.BARRED);
    }

    @Test
    void altGrTypesEvenOnABoundKey() {
        assertThat(meaning(Key.C, 'ć', MOD1 | MOD2, ".uno:InsertAnnotation")).isEqualTo(KeyMeaning.EDIT);
        assertThat(meaning(Key.C, 'c', MOD1 | MOD2, ".uno:InsertAnnotation")).isEqualTo(KeyMeaning.BARRED);
    }

    @Test
    void anArrowThatMovesParagraphsIsBarred() {
        assertThat(meaning(Key.UP, '\0', MOD1 | MOD2, ".uno:MoveUp")).isEqualTo(KeyMeaning.BARRED);
        assertThat(meaning(Key.UP, '\0', MOD1, ".uno:GoToPrevPara")).isEqualTo(KeyMeaning.MOVE);
    }

    private static KeyMeaning meaning(short code, char character, int modifiers, String command) {
        var key = new KeyEvent();
        key.KeyCode = code;
        key.KeyChar = character;
        key.Modifiers = (short) modifiers;
        return KeyMeaning.of(key, () -> Optional.of(command));
    }
}

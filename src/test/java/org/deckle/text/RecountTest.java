package org.deckle.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecountTest {
    /** A colon marks a sub-item, and a minus one that is deleted. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. -2. :2.1 3. :3.1 :3.2       | 1. 1.1 2. 2.1 2.2
            (a) -(b) (c) (d)               | (a) (b) (c)
            (i) (ii) -(iii) (iv) (v)       | (i) (ii) (iii) (iv)
            Art_I :1.01 -Art_II Art_III :3.01 | Art_I 1.01 Art_II 2.01
            -5. 6. 1. 2.                   | 5. 1. 2.
            1. -2. 2. 3.                   | 1. 2. 3.
            第一条 -第二条 第三条              | 第一条 第三条
            """)
    void itemsCloseUp(String items, String expected) {
        var recount = new Recount();
        List<String> labels = new ArrayList<>();
        for (String item : items.split(" +", -1)) {
            String label = recount.next(item.contains(":") ? 1 : 0, item.replaceAll("[-:]", ""), !item.startsWith("-"));
            if (!item.startsWith("-")) {
                labels.add(label);
            }
        }
        assertThat(String.join(" ", labels)).isEqualTo(expected);
    }
}

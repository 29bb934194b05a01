package org.deckle.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import org.deckle.llm.ToolCall;
import org.deckle.tools.ToolResult;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActivityTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            find_text      | {"search":"## A {0}"} | {"total":0}                         | Searched for “A {0}”: no match.
            find_text      | {"search":"A"}        | {"total":1}                         | Searched for “A”: 1 match.
            get_markdown   | {}                    | {}                                  | Read the document.
            get_markdown   | {"start":1,"end":9}   | {}                                  | Read a passage.
            get_markdown   | {"scope":"outline"}   | {}                                  | Read the outline.
            apply_markdown | {"search":"A"}        | {"status":"ok","replacements":1}    | Changed “A”.
            apply_markdown | {"section":2}         | {"notes":["Kept."]}                 | Nothing to change in the section “2”. Kept.
            apply_markdown | {"broken              | {"status":"error","message":"Bad."} | Not done: Bad.
            """)
    void aCallIsToldInPlainWords(String tool, String arguments, String result, String line) throws Exception {
        assertThat(Activity.of(new ToolCall("1", tool, arguments), new ToolResult(new ObjectMapper().readTree(result))))
                .isEqualTo(line);
    }
}

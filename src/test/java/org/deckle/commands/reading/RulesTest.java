package org.deckle.commands.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.files.UserFile;
import org.deckle.commands.sources.SourceFiles;
import org.deckle.tools.source.Source;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.md  | # Ours~~About this.~~## Fees~~Fixed.~~Paid late.~~## Law~~English.       | Fees: Fixed. Paid late. / Law: English.
            a.md  | # Ours~~We want:~~1. A cap~   - of a year~2. No audit                  | We want: A cap; of a year / We want: No audit
            a.md | # Ours~~Cap it.~~The law is one of:~~- England~- Delaware | Cap it. / The law is one of: England; Delaware
a.md | # Ours~~## Fees~~Fixed.~~## No audit~~## No exclusivity | Fees: Fixed. / No audit / No exclusivity
a.txt | 1. A cap of~   one year.~2. No audit. | 1. A cap of one year. / 2. No audit.
a.csv | Our rules,,~Topic,Position,Fallback~Cap,A year,Two years | Cap: Position: A year; Fallback: Two years
a.txt | Cap the liability.~~Allow no audit.                                    | Cap the liability. / Allow no audit.
            a.csv | No,Topic,Position,Fallback~1,Cap,A year,Two years                      | Cap: Position: A year; Fallback: Two years
            a.csv | Cap,Liability is capped at a year.~Law,English law governs.            | Cap: Liability is capped at a year. / Law: English law governs.
            """)
    void rulesAreFoundHoweverThePlaybookIsLaidOut(String name, String text, String rules)
            throws IOException, UnusableFile {
        Path file = Files.writeString(folder.resolve(name), text.replace('~', '\n'));

        var source = (Source.Text) SourceFiles.read(new UserFile("source", file.toString()), null);

        assertThat(String.join(" / ", Rules.in(source.document().snapshot()).all()))
                .isEqualTo(rules);
    }
}

package org.deckle.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.ParagraphContent;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.SnapshotBuilder;
import org.deckle.document.snapshot.Story;
import org.deckle.text.Digest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptAnswersTest {
    private static final Command COMMAND = new Command.Translate("German");

    @Test
    void aFileOfTheFirstFormatIsReadThoughACrashCutItsLastLine(@TempDir Path folder) throws IOException {
        var store = new AnswerFolder(folder, "file:///book.odt");
        String line =
                "{\"format\":1,\"paragraph\":0,\"before\":\"%s\",\"after\":\"%s\",\"markup\":\"\",\"asked\":\"\",\"answer\":\"Ja\"}"
                        .formatted(Digest.of("Yes"), Digest.of("Ja"));
        store.append("translate the passage, headings included, into german.", List.of(line, line.substring(0, 40)));
        List<Slice> slices = slices("Other", "Ja", "Ja");

        var kept = new KeptAnswers(store, COMMAND, "", slices);

        assertThat(slices.stream().map(kept::isWritten)).containsExactly(false, true, false);
        kept.finish(true);
        assertThat(folder).isEmptyDirectory();
    }

    private static List<Slice> slices(String... texts) {
        var builder = new SnapshotBuilder();
        builder.story(
                Story.Type.BODY,
                1,
                () -> Stream.of(texts)
                        .forEach(text -> builder.paragraph(ParagraphContent.of(
                                0,
                                text,
                                List.of(),
                                new Role(Kind.PLAIN, 0, "", "", ""),
                                new ParagraphContent.Placement(Protection.NONE, 0, false, false, false, 12)))));
        Snapshot snapshot = builder.build();
        return Parts.slices(snapshot, snapshot.everything());
    }
}

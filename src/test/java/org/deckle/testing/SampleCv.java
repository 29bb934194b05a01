package org.deckle.testing;

import java.nio.file.Path;
import java.util.Map;

/** The fictional CV that scripts/try opens, and two views for comparing its states. */
public final class SampleCv {
    public static final Path FILE = Path.of("src/test/resources/sample-cv.fodt");

    private SampleCv() {}

    public static String markdown(OpenDocument cv) {
        return cv.assistant().call("get_markdown", Map.of()).get("markdown").asText();
    }

    /** The body as ODF, without the ids that Writer makes up at each export. */
    public static String body(OpenDocument cv) {
        String flat = cv.flatOdt();
        return flat.substring(flat.indexOf("<office:body>")).replaceAll("list\\d+", "list");
    }
}

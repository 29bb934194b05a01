package org.deckle.testing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.star.beans.NamedValue;
import com.sun.star.task.XJob;
import com.sun.star.text.XTextDocument;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One conversation with the installed macro service, about one document. */
public final class Assistant {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final XJob job;
    private final XTextDocument document;
    private String settings;

    Assistant(Office office, XTextDocument document) {
        this.job = office.service("org.deckle.Assistant", XJob.class);
        this.document = document;
        if (job == null) {
            throw new IllegalStateException("The office has no org.deckle.Assistant. It printed: " + office.log());
        }
    }

    private Assistant(XJob job, XTextDocument document) {
        this.job = job;
        this.document = document;
    }

    /** The same conversation, going on in another document. */
    public Assistant about(OpenDocument other) {
        return new Assistant(job, other.model());
    }

    /** Sends these settings with the next call. The service keeps them for the later ones. */
    public Assistant with(String settingsJson) {
        settings = settingsJson;
        return this;
    }

    public Assistant with(Map<String, ?> settings) {
        return with(JSON.valueToTree(settings).toString());
    }

    public JsonNode call(String command, Map<String, ?> arguments) {
        return call(command, JSON.valueToTree(arguments).toString());
    }

    public JsonNode call(String command, String argumentsJson) {
        List<NamedValue> values = new ArrayList<>(List.of(
                new NamedValue("Document", document),
                new NamedValue("Command", command),
                new NamedValue("Arguments", argumentsJson)));
        if (settings != null) {
            values.add(new NamedValue("Settings", settings));
            settings = null;
        }
        return execute(values.toArray(NamedValue[]::new));
    }

    /** Passes exactly these values. */
    public JsonNode execute(NamedValue... values) {
        try {
            return JSON.readTree((String) job.execute(values));
        } catch (com.sun.star.uno.Exception | JsonProcessingException e) {
            throw new AssertionError("The macro service must answer with JSON.", e);
        }
    }
}

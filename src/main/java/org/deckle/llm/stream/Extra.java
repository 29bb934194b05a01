package org.deckle.llm.stream;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.Vendor;
import org.deckle.llm.http.Address;
import org.deckle.llm.http.Protocol;

/**
 * A field that a request can do without, and that some models refuse.
 *
 * @param sign a pattern for how a refusal names it
 */
public record Extra(String field, JsonNode value, String sign) {
    /** OpenAI's models that do not reason, and refuse every field about it. */
    private static final Pattern PLAIN_MODEL = Pattern.compile("(ft:|.*/)?(gpt-[34]|chatgpt|gpt-[\\d.]+-chat).*");

    /** Each model takes only some of these. */
    private static final List<String> LEAST_EFFORTS = List.of("none", "minimal", "low");

    /** Where several have the same field, each stands in for the one before. */
    public static List<Extra> of(Protocol protocol, Wire.Exchange exchange, boolean seenThinking) {
        Vendor vendor = exchange.vendor();
        String model = exchange.model().toLowerCase(Locale.ROOT);
        boolean plain = !vendor.isProgram() && PLAIN_MODEL.matcher(model).matches();
        boolean stranger = vendor == Vendor.UNKNOWN && Address.isThisComputer(exchange.url());
        List<Extra> extras = new ArrayList<>();
        if (protocol == Protocol.RESPONSES && !plain) {
            extras.add(of("include", "['reasoning.encrypted_content']", "encrypted.content|\\binclude\\b"));
        }
        // Mistral counts unasked, and refuses to be asked.
        if (protocol == Protocol.OPENAI && !stranger && vendor != Vendor.MISTRAL) {
            extras.add(of("stream_options", "{'include_usage':true}", "stream_options|include_usage"));
        }
        // Only Anthropic's models must be asked to cache. It costs more, so not for a prompt that is sent once.
        boolean goesOn = !exchange.prompt().tools().isEmpty()
                || exchange.prompt().messages().size() > 1;
        boolean claude = model.contains("claude") || model.contains("anthropic/");
        if (goesOn
                && ((protocol == Protocol.ANTHROPIC && (claude || vendor == Vendor.ANTHROPIC))
                        || (claude && vendor == Vendor.OPENROUTER))) {
            extras.add(of("cache_control", "{'type':'ephemeral'}", "cache_control"));
        }
        if (!exchange.prompt().thinking() && !plain) {
            boolean always = exchange.facts().alwaysThinks() || model.contains("gpt-oss");
            extras.addAll(againstThinking(protocol, vendor, always, seenThinking));
        }
        return extras;
    }

    public boolean isNamedIn(String refusal) {
        return Pattern.compile(sign, Pattern.CASE_INSENSITIVE).matcher(refusal).find();
    }

    private static List<Extra> againstThinking(Protocol protocol, Vendor vendor, boolean always, boolean seen) {
        if (vendor == Vendor.LLAMA_SERVER || vendor == Vendor.VLLM) {
            return List.of(of(
                    "chat_template_kwargs",
                    always ? "{'reasoning_effort':'low'}" : "{'enable_thinking':false}",
                    "chat_template|thinking"));
        }
        List<Extra> disabled = List.of(of("thinking", "{'type':'disabled'}", "thinking"));
        List<Extra> nested = efforts("reasoning", "{'effort':'#'}", always);
        return switch (protocol) {
            case OLLAMA -> List.of(of("think", always ? "'low'" : "false", "think"));
            case ANTHROPIC -> disabled;
            case RESPONSES -> nested;
            case OPENAI ->
                switch (vendor) {
                    case OPENROUTER -> nested;
                    case DEEPSEEK, ANTHROPIC -> disabled;
                    case MISTRAL, UNKNOWN -> seen || always ? efforts("reasoning_effort", "'#'", always) : List.of();
                    default -> efforts("reasoning_effort", "'#'", always);
                };
        };
    }

    private static List<Extra> efforts(String field, String form, boolean always) {
        return (always ? Stream.of("low") : LEAST_EFFORTS.stream())
                .map(effort ->
                        of(field, form.replace("#", effort), "reasoning(?!.encrypted)|effort|think|'" + effort + "'"))
                .toList();
    }

    private static Extra of(String field, String json, String sign) {
        return new Extra(field, Json.parse(json.replace('\'', '"')), sign);
    }
}

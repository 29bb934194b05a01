package org.deckle.llm.http;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.ModelException;
import org.deckle.text.Phrase;

/**
 * The proxies for other computers, each as a host and a port, or as a URL.
 *
 * @param bypass hosts with {@code *} for any text, or domains, between semicolons or commas
 * @param system whether the system is asked where none is named
 */
public record Proxies(String http, String https, String bypass, boolean system) {
    public static final Proxies NONE = new Proxies("", "", "");

    public Proxies(String http, String https, String bypass) {
        this(http, https, bypass, false);
    }

    public Proxies orSystem() {
        return new Proxies(http, https, bypass, true);
    }

    Optional<HttpUrl> forAddress(HttpUrl url) throws ModelException {
        String proxy = (url.isHttps() ? https : http).strip();
        if (Address.isThisComputer(url)
                || Stream.of(bypass.split("[;,\\s]+", -1)).anyMatch(entry -> covers(entry, url))) {
            return Optional.empty();
        }
        if (proxy.isEmpty()) {
            return system ? SystemProxy.forAddress(url) : Optional.empty();
        }
        HttpUrl parsed = HttpUrl.parse(proxy.contains("://") ? proxy : "http://" + proxy);
        if (parsed == null) {
            throw new ModelException(ErrorCode.UNREACHABLE, Phrase.of("failure.bad_proxy"));
        }
        return Optional.of(parsed);
    }

    private static boolean covers(String entry, HttpUrl url) {
        String pattern = Pattern.quote(entry.replaceFirst("^\\.", "")).replace("*", "\\E.*\\Q");
        Pattern hosts = Pattern.compile("(.*\\.)?" + pattern, Pattern.CASE_INSENSITIVE);
        return !entry.isEmpty()
                && (hosts.matcher(url.host()).matches()
                        || hosts.matcher(url.host() + ":" + url.port()).matches());
    }
}

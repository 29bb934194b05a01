package org.deckle.llm.http;

import java.util.Set;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.ModelException;

/**
 * Where requests may go, and by which way.
 *
 * @param approvedHosts the other computers that the user has agreed to send text to
 * @param certificate the fingerprint of one certificate that the user trusts for this server, or empty
 * @param dataCollection whether OpenRouter may use providers that store the text and train on it
 */
public record Network(
        boolean localOnly, Set<String> approvedHosts, String certificate, Proxies proxies, boolean dataCollection) {
    public static final Network THIS_COMPUTER = new Network(true, Set.of(), "", Proxies.NONE, false);

    void admit(String remoteHost) throws ModelException {
        if (localOnly) {
            throw ModelException.of(ErrorCode.LOCAL_ONLY, remoteHost);
        }
        if (!approvedHosts.contains(remoteHost)) {
            throw ModelException.of(ErrorCode.NOT_APPROVED, remoteHost);
        }
    }
}

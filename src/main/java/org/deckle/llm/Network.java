package org.deckle.llm;

import java.util.Set;

/**
 * Where requests may go, and by which way.
 *
 * @param approvedHosts the other computers that the user has agreed to send text to
 * @param certificate the fingerprint of one certificate that the user trusts for this server, or empty
 */
public record Network(boolean localOnly, Set<String> approvedHosts, String certificate, Proxies proxies) {
    public static final Network THIS_COMPUTER = new Network(true, Set.of(), "", Proxies.NONE);

    void admit(String remoteHost) throws ModelException {
        if (localOnly) {
            throw ModelException.of("local_only", remoteHost);
        }
        if (!approvedHosts.contains(remoteHost)) {
            throw ModelException.of("not_approved", remoteHost);
        }
    }
}

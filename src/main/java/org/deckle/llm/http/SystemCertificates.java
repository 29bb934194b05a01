package org.deckle.llm.http;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.Security;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Collections;
import java.util.List;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/** The authorities that Windows and macOS trust, where a company installs that of its proxy. */
final class SystemCertificates {
    /** Java has each only on its own system, and some only from a later version. */
    private static final List<String> STORES =
            List.of("Windows-ROOT", "Windows-ROOT-LOCALMACHINE", "KeychainStore", "KeychainStore-ROOT");

    private SystemCertificates() {}

    /** Reads the stores anew, since a proxy's certificates can change within days. */
    static void check(X509Certificate[] chain, String authType) throws CertificateException {
        var refusal = new CertificateException("No store of the system vouches for it");
        for (String type : STORES) {
            if (Security.getProviders("KeyStore." + type) != null) {
                try {
                    trusting(type).checkServerTrusted(chain, authType);
                    return;
                } catch (GeneralSecurityException | IOException e) {
                    refusal.addSuppressed(e);
                }
            }
        }
        throw refusal;
    }

    private static X509TrustManager trusting(String type) throws GeneralSecurityException, IOException {
        KeyStore system = KeyStore.getInstance(type);
        system.load(null, null);
        // A keychain also holds the user's own identities, which are no authorities.
        KeyStore authorities = KeyStore.getInstance(KeyStore.getDefaultType());
        authorities.load(null, null);
        for (String alias : Collections.list(system.aliases())) {
            if (system.isCertificateEntry(alias)) {
                authorities.setCertificateEntry(Integer.toString(authorities.size()), system.getCertificate(alias));
            }
        }
        if (authorities.size() == 0) {
            throw new CertificateException(type + " is empty");
        }
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(authorities);
        return (X509TrustManager) factory.getTrustManagers()[0];
    }
}

package org.deckle.llm.http;

import java.security.GeneralSecurityException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Objects;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSession;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;
import okhttp3.OkHttpClient;
import org.deckle.llm.api.Certificate;

/** Trusts what Java or the system trusts, and one more certificate. */
final class Trust implements X509TrustManager {
    private final X509TrustManager usual;
    private final String fingerprint;

    /** Carries the certificate out of the handshake, so that the error can name it. */
    static final class Untrusted extends CertificateException {
        private static final long serialVersionUID = 1;
        final transient Certificate certificate;

        Untrusted(Certificate certificate, CertificateException cause) {
            super(cause);
            this.certificate = certificate;
        }
    }

    private Trust(X509TrustManager usual, String fingerprint) {
        this.usual = usual;
        this.fingerprint = fingerprint;
    }

    static OkHttpClient withCertificate(OkHttpClient client, String fingerprint) {
        var trust = new Trust(Objects.requireNonNull(client.x509TrustManager()), fingerprint);
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, new TrustManager[] {trust}, null);
            return client.newBuilder()
                    .sslSocketFactory(context.getSocketFactory(), trust)
                    // A home-made certificate seldom lists the name by which its server is reached.
                    .hostnameVerifier((host, session) ->
                            client.hostnameVerifier().verify(host, session) || trust.isChosen(session))
                    .build();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java has TLS", e);
        }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        Certificate offered = Certificate.of(chain[0]);
        if (!offered.fingerprint().equals(fingerprint)) {
            try {
                usual.checkServerTrusted(chain, authType);
            } catch (CertificateException e) {
                try {
                    SystemCertificates.check(chain, authType);
                } catch (CertificateException alsoRefused) {
                    e.addSuppressed(alsoRefused);
                    throw new Untrusted(offered, e);
                }
            }
        }
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        usual.checkClientTrusted(chain, authType);
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return usual.getAcceptedIssuers();
    }

    private boolean isChosen(SSLSession session) {
        try {
            return Certificate.of((X509Certificate) session.getPeerCertificates()[0])
                    .fingerprint()
                    .equals(fingerprint);
        } catch (SSLPeerUnverifiedException | CertificateException noCertificate) {
            return false;
        }
    }
}

package org.deckle.llm.api;

import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.HexFormat;
import okio.ByteString;

/** A server's certificate that nobody has vouched for. The fingerprint is its SHA-256, in hexadecimal. */
public record Certificate(String subject, String issuer, String fingerprint) {
    public static Certificate of(X509Certificate certificate) throws CertificateException {
        return new Certificate(
                certificate.getSubjectX500Principal().getName(),
                certificate.getIssuerX500Principal().getName(),
                ByteString.of(certificate.getEncoded()).sha256().hex());
    }

    /** As browsers and OpenSSL show it. */
    public String shownFingerprint() {
        return HexFormat.ofDelimiter(":")
                .withUpperCase()
                .formatHex(HexFormat.of().parseHex(fingerprint));
    }
}

package org.deckle.llm.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.deckle.testing.ScriptedServer.say;

import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.security.Key;
import java.security.KeyStoreSpi;
import java.security.Provider;
import java.security.Security;
import java.util.Collections;
import java.util.Date;
import java.util.Enumeration;
import java.util.List;
import java.util.Set;
import okhttp3.HttpUrl;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.deckle.llm.Lessons;
import org.deckle.llm.ServedModel;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelCapabilities;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.testing.ScriptedServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Java reaches the stores and the proxy of Windows and macOS through providers, which these tests stand in for. */
class CompanyNetworkTest {
    @ParameterizedTest
    @ValueSource(strings = {"Windows-ROOT", "KeychainStore"})
    void anAuthorityInTheSystemsStoreIsTrustedForTheNamesThatItSigned(String store) throws Exception {
        HeldCertificate company =
                new HeldCertificate.Builder().certificateAuthority(0).build();
        try (var server = signedBy(company, "127.0.0.1");
                var misnamed = signedBy(company, "other.invalid");
                var stranger = ScriptedServer.selfSigned("Stranger")) {
            server.otherwise(say("Hi"));
            assertThatThrownBy(() -> ask(server.url(), Proxies.NONE)).hasMessageContaining("unknown issuer");

            Security.addProvider(new SystemStore(store, company));
            assertThat(ask(server.url(), Proxies.NONE)).isEqualTo("Hi");
            assertThatThrownBy(() -> ask(misnamed.url(), Proxies.NONE)).hasMessageContaining("No secure connection");
            assertThatThrownBy(() -> ask(stranger.url(), Proxies.NONE)).hasMessageContaining("unknown issuer");
        } finally {
            Security.removeProvider(SystemStore.NAME);
        }
    }

    @Test
    void theSystemsProxyIsUsedWhereNoOtherIsNamed() throws ModelException {
        ProxySelector usual = ProxySelector.getDefault();
        try (var proxy = new ScriptedServer()) {
            proxy.script(say("Hi"));
            ProxySelector.setDefault(ProxySelector.of(InetSocketAddress.createUnresolved("127.0.0.1", proxy.port())));

            assertThat(ask("http://model.invalid", Proxies.NONE.orSystem())).isEqualTo("Hi");
            assertThat(Proxies.NONE.forAddress(HttpUrl.get("http://model.invalid")))
                    .isEmpty();
            assertThat(Proxies.NONE.orSystem().forAddress(HttpUrl.get("http://localhost")))
                    .isEmpty();
        } finally {
            ProxySelector.setDefault(usual);
        }
    }

    private static ScriptedServer signedBy(HeldCertificate authority, String name) {
        return new ScriptedServer(new HandshakeCertificates.Builder()
                .heldCertificate(new HeldCertificate.Builder()
                        .addSubjectAlternativeName(name)
                        .signedBy(authority)
                        .build())
                .build()
                .sslContext());
    }

    private static String ask(String url, Proxies proxies) throws ModelException {
        return ServedModel.at(
                        Connection.to(url, "m"),
                        new Network(false, Set.of("model.invalid"), "", proxies, false),
                        ModelCapabilities.UNKNOWN,
                        new Lessons())
                .answer(new Prompt("", List.of(new Message.User("Hi")), List.of()), delta -> {}, new Cancellation())
                .usable()
                .text();
    }

    private static final class SystemStore extends Provider {
        static final String NAME = "System store";
        private static final long serialVersionUID = 1;

        SystemStore(String type, HeldCertificate authority) {
            super(NAME, "1", NAME);
            putService(new Service(this, "KeyStore", type, OneAuthority.class.getName(), null, null) {
                @Override
                public Object newInstance(Object unused) {
                    return new OneAuthority(authority.certificate());
                }
            });
        }
    }

    /** A store that holds one certificate, and cannot be written. */
    private static final class OneAuthority extends KeyStoreSpi {
        private final java.security.cert.Certificate certificate;

        OneAuthority(java.security.cert.Certificate certificate) {
            this.certificate = certificate;
        }

        @Override
        public void engineLoad(InputStream in, char[] password) {}

        @Override
        public Enumeration<String> engineAliases() {
            return Collections.enumeration(List.of("company"));
        }

        @Override
        public boolean engineIsCertificateEntry(String alias) {
            return true;
        }

        @Override
        public java.security.cert.Certificate engineGetCertificate(String alias) {
            return certificate;
        }

        @Override
        public Key engineGetKey(String alias, char[] password) {
            throw new UnsupportedOperationException();
        }

        @Override
        public java.security.cert.Certificate[] engineGetCertificateChain(String alias) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Date engineGetCreationDate(String alias) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void engineSetKeyEntry(String alias, Key key, char[] password, java.security.cert.Certificate[] chain) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void engineSetKeyEntry(String alias, byte[] key, java.security.cert.Certificate[] chain) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void engineSetCertificateEntry(String alias, java.security.cert.Certificate other) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void engineDeleteEntry(String alias) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean engineContainsAlias(String alias) {
            throw new UnsupportedOperationException();
        }

        @Override
        public int engineSize() {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean engineIsKeyEntry(String alias) {
            throw new UnsupportedOperationException();
        }

        @Override
        public String engineGetCertificateAlias(java.security.cert.Certificate other) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void engineStore(OutputStream out, char[] password) {
            throw new UnsupportedOperationException();
        }
    }
}

package dev.patchwright.activities.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.fetch.Fetch;
import dev.patchwright.core.fetch.Request;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Map;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HttpsTest extends FetcherFixture {
  private static final String TRUST_STORE = "javax.net.ssl.trustStore";

  private final HeldCertificate certificate =
      new HeldCertificate.Builder().addSubjectAlternativeName("shop.test").build();

  @AutoClose
  private final Site secure =
      new Site(
          new HandshakeCertificates.Builder().heldCertificate(certificate).build().sslContext());

  private final String allowed = "shop.test:%d,other.test:%1$d".formatted(secure.port());
  @TempDir Path folder;

  private Request to(String host) {
    secure.on("/", 200, "rows");
    return Request.get("https://%s:%d/".formatted(host, secure.port()))
        .withHeaders(Map.of("X-Key", "${KEY}"));
  }

  private void trustTheCertificate() throws IOException, GeneralSecurityException {
    KeyStore trusted = KeyStore.getInstance("JKS");
    trusted.load(null, null);
    trusted.setCertificateEntry("shop", certificate.certificate());
    try (OutputStream out = Files.newOutputStream(folder.resolve("trusted"))) {
      trusted.store(out, new char[0]);
    }
    String before = System.setProperty(TRUST_STORE, folder.resolve("trusted").toString());
    try {
      fetcher = fetcher(eager, allowed);
    } finally {
      System.getProperties().compute(TRUST_STORE, (_, _) -> before);
    }
  }

  @Test
  void fetchesFromASiteWhoseCertificateIsTrusted() throws IOException, GeneralSecurityException {
    trustTheCertificate();

    assertThat(page(to("shop.test")).body().utf8()).isEqualTo("rows");
    assertThat(secure.targets()).containsExactly("/robots.txt", "/");
  }

  @Test
  void sendsNothingToASiteWhoseCertificateIsNot() {
    fetcher = fetcher(eager, allowed);

    assertThat(fetch(to("shop.test"), Fetch.Unreachable.class).reason())
        .contains("shop.test", "certificate that is not trusted", "trust store");
    assertThat(secure.asked).isEmpty();
  }

  @Test
  void sendsNothingToASiteWithAnothersCertificate() throws IOException, GeneralSecurityException {
    trustTheCertificate();

    assertThat(fetch(to("other.test"), Fetch.Unreachable.class).reason())
        .contains("certificate for another name");
    assertThat(secure.asked).isEmpty();
  }
}

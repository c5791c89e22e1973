package dev.patchwright.core.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Refusal;
import java.io.IOException;
import java.net.InetAddress;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing here opens a connection or asks a real name server. */
class AddressGuardTest {
  private static AddressGuard guard(String allowed, String... answers) {
    return AddressGuard.allowing(allowed)
        .resolvingWith(host -> Stream.of(answers).map(InetAddress::ofLiteral).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "127.0.0.1",
        "127.9.9.9",
        "0.0.0.0",
        "10.1.2.3",
        "172.31.255.255",
        "192.168.0.1",
        "169.254.7.7",
        "100.64.0.1",
        "224.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "fe80::1",
        "fd12::1",
        "ff02::1",
        "::ffff:127.0.0.1",
        "::ffff:a00:1",
        "::127.0.0.1",
        "64:ff9b::a00:1",
        "2002:7f00:1::",
        "2001::1"
      })
  void forbidsAddressesOffThePublicInternet(String address) {
    assertThatThrownBy(() -> guard("").resolve(address, 80))
        .hasMessageContaining(AddressGuard.VARIABLE);
    assertThatThrownBy(() -> guard("", address).resolve("site.test", 80))
        .hasMessageContaining("add site.test:80 to");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "11.0.0.1",
        "172.32.0.1",
        "100.128.0.1",
        "223.255.255.1",
        "2a00::1",
        "64:ff9b::b00:1"
      })
  void passesPublicAddresses(String address) throws IOException {
    assertThat(guard("", address).resolve("site.test", 443))
        .containsExactly(InetAddress.ofLiteral(address));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"2130706433", "0x7f000001", "0177.0.0.1", "127.1", "010.0.0.1", "0X7F.1."})
  void forbidsSpellingsThatClientsReadDifferently(String host) {
    assertThatThrownBy(() -> guard("", "11.0.0.1").resolve(host, 80))
        .hasMessageContaining("ambiguous");
  }

  @Test
  void onePrivateAnswerForbidsTheName() {
    assertThatThrownBy(() -> guard("", "11.0.0.1", "127.0.0.1").resolve("site.test", 80))
        .isInstanceOf(AddressGuard.Forbidden.class);
  }

  @Test
  void allowsByNameAndPortOnly() throws IOException {
    AddressGuard guard = guard(" Wiki.test:8080, [0:0:0:0:0:0:0:1]:81,", "127.0.0.1");

    assertThat(guard.resolve("wiki.TEST.", 8080)).hasSize(1);
    assertThat(guard.resolve("[::1]", 81)).hasSize(1);
    assertThatThrownBy(() -> guard.resolve("wiki.test", 8081))
        .isInstanceOf(AddressGuard.Forbidden.class);
    assertThatThrownBy(() -> guard.resolve("127.0.0.1", 8080))
        .isInstanceOf(AddressGuard.Forbidden.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"localhost", "http://localhost:80", "localhost:http"})
  void namesAMalformedEntry(String entry) {
    assertThatThrownBy(() -> AddressGuard.allowing(entry))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(entry);
  }
}

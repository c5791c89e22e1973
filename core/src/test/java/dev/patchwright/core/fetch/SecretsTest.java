package dev.patchwright.core.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Refusal;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  private final Secrets secrets = new Secrets(Map.of("PIN", "4711", "KEY", "long-4711-enough"));

  @BeforeEach
  void send() {
    assertThat(secrets.resolve("${PIN} ${KEY}")).isEqualTo("4711 long-4711-enough");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "4711",
        "<input value=4711>",
        "/in?next=pin%3D4711%26",
        "{\"a\":\"pin\\u003d4711\"}",
        "\"x\\n4711\"",
        "pin_4711"
      })
  void aPageThatHoldsAShortSecretIsRefused(String page) {
    assertThatThrownBy(() -> secrets.scrub(page.getBytes(UTF_8)))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("${PIN}")
        .hasMessageNotContaining("4711");
  }

  @Test
  void aLongerWordThatHoldsItByChanceIsLeftAlone() {
    assertThat(secrets.scrub("id 147110, a4711f, long-4711-enough"))
        .isEqualTo("id 147110, a4711f, ${KEY}");
  }

  @Test
  void aMessageLosesEverySecret() {
    assertThat(secrets.redact("a4711f long-4711-enough")).isEqualTo("a${PIN}f ${KEY}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"PORTAL_USER", "USERNAME", "SHOPPING_USER_NAME", "portal_userid"})
  void aPageMayGreetItsUserByName(String variable) {
    Secrets login = new Secrets(Map.of(variable, "anna", "PASSWORD", "open-sesame"));
    assertThat(login.resolve("${" + variable + "}:${PASSWORD}")).isEqualTo("anna:open-sesame");

    assertThat(login.scrub("Welcome, anna <input value=open-sesame>"))
        .isEqualTo("Welcome, anna <input value=${PASSWORD}>");
    assertThat(login.redact("Typed anna")).doesNotContain("anna");
  }

  @ParameterizedTest
  @ValueSource(strings = {"${USER}${PASSWORD}", "${PASSWORD}${USER}", "${PIN_OF_USER}"})
  void aPasswordNeverPassesForAUserName(String template) {
    Secrets login =
        new Secrets(Map.of("USER", "admin", "PASSWORD", "admin", "PIN_OF_USER", "admin"));
    assertThat(login.resolve(template)).contains("admin");

    assertThatThrownBy(() -> login.scrub("Welcome, admin"))
        .hasMessageContaining("holds the value of ${P");
  }
}

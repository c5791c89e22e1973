package dev.patchwright.dom;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UrlTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      textBlock =
          """
          ../x y?é#z -> https://example.org/x%20y?%C3%A9#z
          '' -> https://example.org/a/b?c
          ?d -> https://example.org/a/b?d
          \\\\Other.EXAMPLE:443 -> https://other.example/
          https:c -> https://example.org/a/c
          http://bücher.example/%2e%2E/100% -> http://xn--bcher-kva.example/100%
          http://0x7f.1/ -> http://127.0.0.1/
          http://[0:0::1]:81 -> http://[::1]:81/
          mailto:a b@example.org -> mailto:a b@example.org
          """)
  void resolvesAsJavaScriptDoes(String href, String resolved) {
    assertThat(resolve(href, "https://example.org/a/b?c#d")).contains(resolved);
  }

  @ParameterizedTest
  @ValueSource(strings = {"http://", "//a b/", "//a:99999", "//a:x", "//1.2.3.4.5", "//[::g]"})
  void givesNothingWhereJavaScriptThrows(String href) {
    assertThat(resolve(href, "https://example.org/")).isEmpty();
  }

  private static Optional<String> resolve(String href, String base) {
    return Url.parse(base).orElseThrow().resolve(href).map(Url::href);
  }
}

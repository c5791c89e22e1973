package dev.patchwright.core.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Json;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RequestTest {
  @Test
  void survivesJson() {
    Request request =
        Request.post("https://site.test/search", Map.of("key", "${SITE_KEY}"))
            .withHeaders(Map.of("Accept-Language", "de"))
            .withValidators(new Validators("https://site.test/search", "\"1\"", null));

    assertThat(Json.read(Json.write(request), Request.class)).isEqualTo(request);
  }

  @Test
  void needsOnlyAUrl() {
    assertThat(Json.read("{\"url\":\"https://site.test/\"}", Request.class))
        .isEqualTo(Request.get("https://site.test/"));
  }
}

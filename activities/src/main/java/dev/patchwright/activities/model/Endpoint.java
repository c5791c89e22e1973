package dev.patchwright.activities.model;

import org.jspecify.annotations.Nullable;

/** Where a model is served. */
sealed interface Endpoint {
  ApiKey key();

  /** The setting that gives the address. */
  String addressSetting();

  record GeminiApi(ApiKey key, @Nullable String baseUrl) implements Endpoint {
    static final String ADDRESS = "GOOGLE_GEMINI_BASE_URL";

    @Override
    public String addressSetting() {
      return ADDRESS;
    }
  }

  /** With a project it signs in by application default credentials, and otherwise by the key. */
  record Vertex(ApiKey key, @Nullable String baseUrl, @Nullable String project, String location)
      implements Endpoint {
    static final String ADDRESS = "GOOGLE_VERTEX_BASE_URL";

    @Override
    public String addressSetting() {
      return ADDRESS;
    }
  }

  record OpenAiCompatible(ApiKey key, String baseUrl, String addressSetting) implements Endpoint {}
}

package dev.patchwright.activities.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import dev.patchwright.core.Refusal;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelSettingsTest {
  private static ModelSettings of(String variables) {
    return ModelSettings.from(
        Splitter.on(' ')
            .omitEmptyStrings()
            .withKeyValueSeparator(Splitter.on('=').limit(2))
            .split(variables.replace("_*", "PATCHWRIGHT_")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                                               | off              | off
          GEMINI_API_KEY=                                                  | off              | off
          GEMINI_API_KEY=k                                                 | gemini-3.7-flash | gemma-4-31b-it
          GEMINI_API_KEY=k _*REVIEWER_MODEL=off                            | gemini-3.7-flash | off
          GEMINI_API_KEY=k _*AUTHOR_URL=http://a/v1 _*AUTHOR_MODEL=qwen3   | qwen3            | off
          GEMINI_API_KEY=k _*AUTHOR_MODEL=off                              | off              | off
          _*REVIEWER_URL=http://a/v1 _*REVIEWER_MODEL=llama4               | off              | llama4
          GOOGLE_GENAI_USE_VERTEXAI=true GOOGLE_CLOUD_PROJECT=p            | gemini-3.7-flash | off
          """)
  void sendsPagesOnlyWhereTheSettingsSay(String variables, String author, String reviewer) {
    ModelSettings settings = of(variables);

    assertThat(
            Stream.of(Role.values())
                .map(role -> settings.model(role).map(Model::name).orElse("off")))
        .containsExactly(author, reviewer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GEMINI_API_KEY=k _*REVIEWER_MODEL=gemini-3.7-flash | same family
          _*AUTHOR_URL=http://a _*AUTHOR_MODEL=meta/Meta-Llama-4 _*REVIEWER_URL=http://a _*REVIEWER_MODEL=codellama:7b | same family
          _*AUTHOR_URL=http://a _*AUTHOR_MODEL=phi4 _*REVIEWER_URL=http://a _*REVIEWER_MODEL=Phi-3-mini | same family
          GEMINI_API_KEY=k _*AUTHOR_MODEL=gemini-9 | PATCHWRIGHT_MODEL_PRICES
          _*AUTHOR_MODEL=gemini-3.7-flash          | GEMINI_API_KEY
          _*AUTHOR_MODEL=../files?x                | PATCHWRIGHT_AUTHOR_MODEL
          _*AUTHOR_URL=http://a                    | PATCHWRIGHT_AUTHOR_MODEL
          _*AUTHOR_URL=http://me:hushhush@a        | PATCHWRIGHT_AUTHOR_URL
          GEMINI_API_KEY=hushhush”                 | GEMINI_API_KEY
          GOOGLE_GENAI_USE_VERTEXAI=1              | GOOGLE_CLOUD_PROJECT
          _*CAP_DAY=-1                             | PATCHWRIGHT_CAP_DAY
          _*CAP_MONTH=1,50                         | PATCHWRIGHT_CAP_MONTH
          _*MODEL_PRICES=gemini-9=2                | PATCHWRIGHT_MODEL_PRICES
          _*MODEL_ATTEMPTS=0                       | PATCHWRIGHT_MODEL_ATTEMPTS
          _*MODEL_TIMEOUT=2h                       | PATCHWRIGHT_MODEL_TIMEOUT
          """)
  void refusesABadSettingByNameAndQuotesNoSecret(String variables, String named) {
    assertThatThrownBy(() -> of(variables))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(named)
        .hasMessageNotContaining("hushhush");
  }
}

package dev.patchwright.activities.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.patchwright.core.Json;
import java.util.List;
import java.util.stream.Stream;

/** The answers that models are asked for. Each matches a schema.json among the prompts. */
sealed interface Form {
  int LONGEST_REMARK = 600;

  /** Checks what a schema can't say, and what a service may not enforce. */
  void check() throws UnusableAnswer;

  record Diagnosis(String cause, String plan, List<String> fieldsGone) implements Form {
    @Override
    public void check() throws UnusableAnswer {
      demand(!cause.isBlank(), "The answer names no cause.");
    }
  }

  record Patch(String note, String parser) implements Form {
    @Override
    public void check() throws UnusableAnswer {
      checkCode(parser);
    }
  }

  record Mended(String parser) implements Form {
    @Override
    public void check() throws UnusableAnswer {
      checkCode(parser);
    }
  }

  record Review(String changed, String moreForgiving, String riskier) implements Form {
    @Override
    public void check() throws UnusableAnswer {
      demand(
          Stream.of(changed, moreForgiving, riskier)
              .allMatch(part -> !part.isBlank() && part.length() <= LONGEST_REMARK),
          "The answer is not three short remarks.");
    }
  }

  record Popup(String seen, Integer control) implements Form {
    @Override
    public void check() throws UnusableAnswer {
      demand(control >= 0, "The answer names no control.");
    }
  }

  static <T extends Form> T read(String text, Class<T> type) throws UnusableAnswer {
    demand(!text.isBlank(), "The answer was empty.");
    demand(!fenced(text), "The answer was in a Markdown fence, and not plain JSON.");
    String malformed = "The answer was not JSON of the form that was asked for.";
    T form;
    try {
      form =
          Json.MAPPER
              .readerFor(type)
              .with(
                  DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                  DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
              .readValue(text);
    } catch (JsonProcessingException _) {
      throw new UnusableAnswer(malformed);
    }
    demand(form != null, malformed);
    form.check();
    return form;
  }

  /** A model's words as one short line. */
  static String remark(String text) {
    return Ascii.truncate(
        CharMatcher.whitespace().trimAndCollapseFrom(text, ' '), LONGEST_REMARK, "…");
  }

  private static void checkCode(String parser) throws UnusableAnswer {
    demand(!parser.isBlank(), "The parser in the answer was empty.");
    demand(!fenced(parser), "The parser in the answer was in a Markdown fence.");
  }

  private static boolean fenced(String text) {
    return text.strip().startsWith("```");
  }

  private static void demand(boolean holds, String otherwise) throws UnusableAnswer {
    if (!holds) {
      throw new UnusableAnswer(otherwise);
    }
  }
}

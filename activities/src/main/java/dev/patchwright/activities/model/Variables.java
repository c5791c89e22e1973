package dev.patchwright.activities.model;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.model.Price;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the models' settings from the environment. A blank variable counts as unset. */
final class Variables {
  private static final Pattern AMOUNT = Pattern.compile("\\$?(\\d{1,9}(\\.\\d{1,6})?)");
  private static final Pattern PRICE = Pattern.compile("([^=]+)=([^/]+)/([^/]+)");

  private final Map<String, String> environment;

  Variables(Map<String, String> environment) {
    this.environment = environment;
  }

  @Nullable String text(String name) {
    return Strings.emptyToNull(environment.getOrDefault(name, "").strip());
  }

  ApiKey key(String name) {
    return new ApiKey(name, Strings.nullToEmpty(text(name)));
  }

  /** A refusal of the value gets the setting's name. */
  <T> T parsed(String name, T usual, Function<String, T> parse) {
    String text = text(name);
    try {
      return text == null ? usual : parse.apply(text);
    } catch (Refusal refusal) {
      throw Refusal.badInput(name + ": " + refusal.getMessage());
    }
  }

  /** The value is not quoted, since an address can hold a password. */
  @Nullable String address(String name) {
    String text = text(name);
    if (text != null && !text.matches("https?://[\\w.\\[\\]:-]+(/[\\w./~%-]*)?")) {
      throw Refusal.badInput(
          "%s is not an address without a password or a query. Write it like http://127.0.0.1:11434/v1."
              .formatted(name));
    }
    return text;
  }

  static BigDecimal dollars(String text) {
    Matcher amount = AMOUNT.matcher(text.strip());
    if (!amount.matches()) {
      throw Refusal.badInput("\"%s\" is not a sum in dollars. Write it like 2.50.".formatted(text));
    }
    return new BigDecimal(amount.group(1));
  }

  static Map<String, Price> prices(String text) {
    Map<String, Price> prices = new HashMap<>();
    for (String entry : Splitter.on(',').trimResults().omitEmptyStrings().split(text)) {
      Matcher price = PRICE.matcher(entry);
      if (!price.matches()) {
        throw Refusal.badInput(
            "\"%s\" is not a price. Give dollars for a million input and output tokens, like gemini-3.7-flash=1.50/7.50."
                .formatted(entry));
      }
      prices.put(
          price.group(1).strip(), new Price(dollars(price.group(2)), dollars(price.group(3))));
    }
    return prices;
  }
}

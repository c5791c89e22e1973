package dev.patchwright.core.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import com.google.common.base.CharMatcher;
import com.google.common.html.HtmlEscapers;
import com.google.common.net.UrlEscapers;
import dev.patchwright.core.Refusal;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Puts the values in for one fetch's <code>${NAME}</code>s, and takes them out of what comes back.
 */
public final class Secrets {
  private static final Pattern REFERENCE = Pattern.compile("\\$\\{([A-Za-z_]\\w*)}");

  /** Or whoever may add a source could have our own credentials sent to a site of theirs. */
  private static final Pattern OUR_OWN =
      Pattern.compile("(PATCHWRIGHT|GEMINI|GOOGLE|SLACK|TEMPORAL)_.*");

  /** A shorter value turns up in a page by chance, and replacing it would falsify records. */
  private static final int SHORTEST_RECOGNISABLE = 8;

  /** Portals greet their user by name, and a name alone opens nothing. */
  private static final Pattern USER_NAME =
      Pattern.compile(
          "(?i)(?!(.*_)?(PASS(WORD|WD|CODE)?|PWD?|PIN|SECRET|TOKEN|KEY)_).*USER(_?NAME|_?ID)?");

  /** Also after an escape of a URL or of JSON. */
  private static final String WORD_START =
      "(?<=^|\\P{Alnum}|%\\p{XDigit}{2}|\\\\u\\p{XDigit}{4}|\\\\[nrt])";

  private final Map<String, String> environment;

  /** By spelling. Longest first, since one secret may hold another. */
  private final Map<String, Secret> used =
      new TreeMap<>(
          comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

  /** What becomes of a page that holds the value; the most lenient comes first. */
  private enum Echo {
    KEPT,
    REFUSED,
    REPLACED
  }

  private record Secret(String reference, Echo echo) {}

  public Secrets(Map<String, String> environment) {
    this.environment = environment;
  }

  /** Whether the variable is one of Patchwright's own settings, which no source may name. */
  public static boolean isOurOwn(String name) {
    return OUR_OWN.matcher(name).matches();
  }

  public static boolean areNamedIn(String template) {
    return REFERENCE.matcher(template).find();
  }

  /** Throws a {@link Refusal} where a secret is not to be had. */
  public String resolve(String template) {
    return REFERENCE
        .matcher(template)
        .replaceAll(reference -> Matcher.quoteReplacement(valueOf(reference.group(1))));
  }

  /** Those that have been put in so far, in every spelling. */
  public Set<String> values() {
    return Set.copyOf(used.keySet());
  }

  /** For a log or a message, where a short secret is worth garbling a word for. */
  public String redact(String text) {
    String redacted = text;
    for (Map.Entry<String, Secret> spelling : used.entrySet()) {
      redacted = redacted.replace(spelling.getKey(), spelling.getValue().reference());
    }
    return redacted;
  }

  /**
   * For a page or its address, which are stored: sites echo keys in links and forms. Throws a
   * {@link Refusal} where it holds a short secret, which can be neither kept nor replaced. A short
   * user name stays.
   */
  public String scrub(String page) {
    String scrubbed = page;
    for (Map.Entry<String, Secret> spelling : used.entrySet()) {
      Secret secret = spelling.getValue();
      if (secret.echo() == Echo.REPLACED) {
        scrubbed = scrubbed.replace(spelling.getKey(), secret.reference());
      } else if (secret.echo() == Echo.REFUSED && holdsWord(scrubbed, spelling.getKey())) {
        throw Refusal.unprocessable(
            "The page holds the value of %s, so it was not stored. Under %d characters, an echo can't be told from the page's own words. Use a longer secret. If it is only a user name, give the variable a name that ends in USER."
                .formatted(secret.reference(), SHORTEST_RECOGNISABLE));
      }
    }
    return scrubbed;
  }

  /** Every other byte stays as it is. */
  public byte[] scrub(byte[] page) {
    return used.isEmpty() ? page : scrub(new String(page, ISO_8859_1)).getBytes(ISO_8859_1);
  }

  private static boolean holdsWord(String text, String word) {
    return text.contains(word)
        && Pattern.compile(WORD_START + Pattern.quote(word) + "(?!\\p{Alnum})")
            .matcher(text)
            .find();
  }

  private String valueOf(String name) {
    if (isOurOwn(name)) {
      throw Refusal.badInput(
          "${%s} has a prefix that is kept for Patchwright's own settings, which are never sent to a site. Give the secret another name."
              .formatted(name));
    }
    // A secret that is mounted from a file usually ends in a line break.
    String value = CharMatcher.anyOf("\r\n").trimTrailingFrom(environment.getOrDefault(name, ""));
    if (value.isEmpty()) {
      throw Refusal.badInput(
          "The source needs the secret ${%s}. Set %s in the worker's environment."
              .formatted(name, name));
    }
    Secret secret = new Secret("${" + name + "}", echo(name, value));
    // A password may equal the user's name.
    spellings(value)
        .forEach(spelling ->
            used.merge(spelling, secret, BinaryOperator.maxBy(comparing(Secret::echo))));
    return value;
  }

  /**
   * A long user name is replaced like any secret, since some sites take an API key in its place.
   */
  private static Echo echo(String name, String value) {
    if (value.length() >= SHORTEST_RECOGNISABLE) {
      return Echo.REPLACED;
    }
    return USER_NAME.matcher(name).matches() ? Echo.KEPT : Echo.REFUSED;
  }

  private static Stream<String> spellings(String value) {
    return Stream.of(
            value,
            value.replace("/", "\\/"),
            UrlEscapers.urlFormParameterEscaper().escape(value),
            UrlEscapers.urlFragmentEscaper().escape(value),
            HtmlEscapers.htmlEscaper().escape(value))
        .flatMap(text -> Stream.of(text, new String(text.getBytes(UTF_8), ISO_8859_1)));
  }
}

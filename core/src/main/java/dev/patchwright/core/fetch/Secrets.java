package dev.patchwright.core.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import com.google.common.base.CharMatcher;
import com.google.common.html.HtmlEscapers;
import com.google.common.net.UrlEscapers;
import dev.patchwright.core.Refusal;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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

  private final Map<String, String> environment;

  /** Longest first, since one secret may hold another. */
  private final Map<String, String> referenceBySpelling =
      new TreeMap<>(
          comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

  private final Map<String, String> referenceByValue = new TreeMap<>();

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
    var resolved = new StringBuilder();
    Matcher reference = REFERENCE.matcher(template);
    while (reference.find()) {
      reference.appendReplacement(resolved, Matcher.quoteReplacement(valueOf(reference.group(1))));
    }
    return reference.appendTail(resolved).toString();
  }

  /** For a log, where a short secret is worth garbling a word for. */
  public String redactAll(String text) {
    String redacted = redact(text);
    for (Map.Entry<String, String> secret : referenceByValue.entrySet()) {
      redacted = redacted.replace(secret.getKey(), secret.getValue());
    }
    return redacted;
  }

  /** Those that have been put in so far, in every spelling. */
  public Set<String> values() {
    return Set.copyOf(referenceByValue.keySet());
  }

  public String redact(String text) {
    String redacted = text;
    for (Map.Entry<String, String> secret : referenceBySpelling.entrySet()) {
      redacted = redacted.replace(secret.getKey(), secret.getValue());
    }
    return redacted;
  }

  /** Sites echo keys in links and forms, and pages are stored. Every other byte stays as it is. */
  public byte[] redact(byte[] body) {
    return referenceBySpelling.isEmpty()
        ? body
        : redact(new String(body, ISO_8859_1)).getBytes(ISO_8859_1);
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
    spellings(value).forEach(spelling -> referenceByValue.put(spelling, "${" + name + "}"));
    if (value.length() >= SHORTEST_RECOGNISABLE) {
      spellings(value).forEach(spelling -> referenceBySpelling.put(spelling, "${" + name + "}"));
    }
    return value;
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

package dev.patchwright.engine.drift.survey;

import static dev.patchwright.engine.locate.Texts.DIGIT;
import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.Shares;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a field's values are like in one run.
 *
 * @param values of the rows that have one; a list counts as one value
 * @param items the same, with lists taken apart
 * @param forms of each item
 */
public record Fingerprint(int rows, List<String> values, List<String> items, List<Form> forms) {
  private static final Pattern LINK =
      Pattern.compile("https?://(?:www\\.)?(?<host>[^/?#]+)/?(?<first>[^/?#]*)(?<more>/.|\\?)?");

  static Fingerprint of(List<Row> rows, String field) {
    List<Value> filled =
        rows.stream().map(row -> row.get(field)).filter(value -> !value.absent()).toList();
    List<String> items = filled.stream().flatMap(value -> value.plainItems().stream()).toList();

    return new Fingerprint(
        rows.size(),
        filled.stream().map(Value::plain).toList(),
        items,
        items.stream().map(Form::of).toList());
  }

  public int filled() {
    return values.size();
  }

  public double fillRate() {
    return rows == 0 ? 0 : (double) filled() / rows;
  }

  public boolean alwaysFilled() {
    return filled() == rows;
  }

  /** From near 0, where all values are one, to 1, where no two are. */
  public double distinctness() {
    return Shares.distinct(values);
  }

  public double share(Form form) {
    return forms.isEmpty() ? 0 : (double) Collections.frequency(forms, form) / forms.size();
  }

  /** The form that nine in ten of the values have. */
  public Optional<Form> usualForm() {
    return Stream.of(Form.values()).filter(form -> share(form) >= 0.9).findFirst();
  }

  public int medianLength() {
    return items.stream()
        .mapToInt(String::length)
        .sorted()
        .skip(items.size() / 2)
        .findFirst()
        .orElse(0);
  }

  public Set<String> patterns() {
    return items.stream().map(Form::pattern).collect(toSet());
  }

  public Set<String> linkStems() {
    return items.stream()
        .filter(item -> item.startsWith("http"))
        .map(Fingerprint::stem)
        .collect(toSet());
  }

  public static String host(String link) {
    String stem = stem(link);
    return stem.substring(0, stem.indexOf('/') + 1);
  }

  /**
   * What a list's links have in common: the host, and the first folder or else the script or file
   * type.
   */
  static String stem(String link) {
    Matcher parts = LINK.matcher(link.toLowerCase(Locale.ROOT));
    if (!parts.lookingAt()) {
      return "";
    }
    String first = parts.group("first");
    String mark =
        parts.group("more") != null
            ? first
            : first.substring(first.contains(".") ? first.lastIndexOf('.') : first.length());
    return parts.group("host") + "/" + DIGIT.removeFrom(mark);
  }
}

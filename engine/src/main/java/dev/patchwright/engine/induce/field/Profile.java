package dev.patchwright.engine.induce.field;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.locate.Shares;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.select.Spread;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What a field's known values look like, by which values that nobody has confirmed are judged. */
public final class Profile {
  private static final int SAMPLE = 200;
  private static final int SHAPED_LENGTH = 300;
  private static final Pattern DATE =
      Pattern.compile("(?:1[6-9]|2[01])\\d\\d-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\\d|3[01])");
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,15}(?:\\.\\d+)?");
  private static final Pattern LINK = Pattern.compile("https?://.*");

  /** A code and then a word, such as "B-1042 Reissued". */
  private static final Pattern REMARK = Pattern.compile("(?=\\S*\\d)\\S++(?: \\p{L}{3,}+){1,4}");

  private final String name;
  private final Field.Type type;
  private final boolean many;
  private final int rows;
  private final double fill;
  private final double distinctness;
  private final List<String> items;
  private final ValueKind kind;
  private final boolean signed;
  private final boolean bareCodes;
  private final IntSummaryStatistics lengths;
  private final Map<String, Double> likenesses = new HashMap<>();
  private final Set<String> endings = new HashSet<>();
  private final Set<Integer> shapePairs = new HashSet<>();
  private final Multiset<String> words = HashMultiset.create();

  public Profile(String name, List<Row> rows) {
    List<Value> values = rows.stream().map(row -> row.get(name)).toList();
    List<String> filled =
        values.stream().map(Profile::textOf).filter(text -> !text.isEmpty()).toList();
    this.name = name;
    this.rows = rows.size();
    type = Field.Type.of(values);
    many = values.stream().anyMatch(Value.Items.class::isInstance);
    fill = (double) filled.size() / Math.max(1, values.size());
    distinctness = Shares.distinct(filled);
    items = Spread.of(filled, SAMPLE).stream().flatMap(String::lines).toList();
    kind =
        mostly(LINK)
            ? ValueKind.LINK
            : mostly(DATE) ? ValueKind.DATE : mostly(NUMBER) ? ValueKind.NUMBER : ValueKind.TEXT;
    signed = items.stream().anyMatch(item -> item.startsWith("-"));
    bareCodes =
        items.size() >= 10
            && items.stream()
                .allMatch(item -> Texts.hasDigit(item) && !REMARK.matcher(item).matches());
    lengths = items.stream().mapToInt(String::length).summaryStatistics();
    for (String item : items) {
      shapePairs.addAll(shapePairs(item));
      endings.add(ending(item));
      words.addAll(new HashSet<>(Texts.words(item)));
    }
  }

  /** The form in which readings and known values are compared: an item on each line. */
  public static String textOf(Value value) {
    if (value instanceof Value.Text(String text) && text.indexOf('\u0085') < 0) {
      return Js.clean(text);
    }
    return value.plainItems().stream()
        .map(Js::clean)
        .filter(item -> !item.isEmpty())
        .collect(joining("\n"));
  }

  public String name() {
    return name;
  }

  public Field.Type type() {
    return type;
  }

  public boolean many() {
    return many;
  }

  /**
   * What nine in ten values are, in their plain spelling. It decides how a text is converted when
   * no example says.
   */
  public ValueKind kind() {
    return kind;
  }

  public List<String> items() {
    return items;
  }

  /** Whether next to every known row has a value. */
  public boolean required() {
    return fill >= 0.9;
  }

  /** How telling it is that a row has no value: little after two full rows, much after twenty. */
  public double surpriseAtGap() {
    return required() && !many ? rows / (rows + 3.0) : 0;
  }

  /** The share of the values that differ from each other. */
  public double distinctness() {
    return distinctness;
  }

  /** From 0, for a text that can't be a value of this field, to 1. */
  public double likeness(String text) {
    if (text.isEmpty() || items.isEmpty()) {
      return 0;
    }
    return likenesses.computeIfAbsent(
        text,
        _ ->
            many
                ? text.lines().mapToDouble(this::itemLikeness).average().orElse(0)
                : itemLikeness(text));
  }

  /**
   * The share of the text's words that known values have too, and of their usual words that it has.
   */
  public double familiarity(String text) {
    Set<String> own = new HashSet<>(Texts.words(text));
    List<String> usual =
        words.elementSet().stream()
            .filter(word -> 3 * words.count(word) >= 2 * items.size())
            .toList();
    double known = Shares.of(own, words::contains);
    return usual.isEmpty() ? known : (known + Shares.of(usual, own::contains)) / 2;
  }

  private double itemLikeness(String item) {
    return switch (kind) {
      case DATE -> DATE.matcher(item).matches() ? 1 : 0;
      case NUMBER -> numberLikeness(item);
      case LINK -> LINK.matcher(item).matches() ? 0.5 + 0.5 * endingFit(item) : 0;
      case TEXT -> textLikeness(item);
    };
  }

  private double textLikeness(String item) {
    double likeness =
        lengthFit(item, 2) * (0.2 + 0.8 * Shares.of(shapePairs(item), shapePairs::contains));
    return bareCodes && REMARK.matcher(item).matches() ? Math.min(likeness, 0.3) : likeness;
  }

  private double numberLikeness(String item) {
    if (item.startsWith("-") && !signed) {
      return 0.2;
    }
    if (NUMBER.matcher(item).matches()) {
      return 0.4 + 0.6 * lengthFit(item, 1);
    }
    return Character.isDigit(item.charAt(0)) ? 0.5 : 0.1;
  }

  private double endingFit(String link) {
    return endings.contains(ending(link)) ? 1 : 0;
  }

  private static String ending(String link) {
    String path = link.substring(0, link.indexOf('?') < 0 ? link.length() : link.indexOf('?'));
    int dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') && path.length() - dot <= 5
        ? path.substring(dot).toLowerCase(Locale.ROOT)
        : "";
  }

  private double lengthFit(String item, double slack) {
    double length = item.length();
    return Math.min(1, slack * Math.min(length / lengths.getMin(), lengths.getMax() / length));
  }

  private boolean mostly(Pattern pattern) {
    return Shares.of(items, item -> pattern.matcher(item).matches()) >= 0.9;
  }

  /** Each two kinds of character that follow one another, the text's two ends counting as kinds. */
  private static Set<Integer> shapePairs(String text) {
    Set<Integer> pairs = new HashSet<>();
    char previous = '\0';
    for (int i = 0; i < Math.min(text.length(), SHAPED_LENGTH); i++) {
      char shape = Texts.shapeOf(text.charAt(i));
      if (shape != previous) {
        pairs.add(previous << 16 | shape);
      }
      previous = shape;
    }
    pairs.add(previous << 16);
    return pairs;
  }
}

package dev.patchwright.engine.induce.single.recovery;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Conversions;
import dev.patchwright.engine.induce.convert.Durations;
import dev.patchwright.engine.induce.convert.Link;
import dev.patchwright.engine.induce.convert.Sample;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.locate.Dates;
import dev.patchwright.engine.locate.Numbers;
import dev.patchwright.engine.locate.Texts;
import java.util.List;
import java.util.regex.Pattern;

/** The kind, spelling and size of a field's former value, which its next one will share. */
final class FormerValue {
  private static final Pattern ADDRESS = Pattern.compile("(?:https?:)?/\\S.*");
  private static final Pattern QUANTITY =
      Pattern.compile("[^\\p{L}\\d]{0,3}\\d[\\d., ]*[^\\p{L}\\d]{0,3}");

  private enum Kind {
    ADDRESS,
    DURATION,
    DATE,
    NUMBER,
    TRUTH,
    TEXT
  }

  private final Value former;
  private final List<String> items;
  private final String sample;
  private final Page page;
  private final Kind kind;

  FormerValue(Value former, Page page) {
    this.former = former;
    this.items = former.plainItems();
    this.sample = items.getFirst();
    this.page = page;
    this.kind = former instanceof Value.Bool ? Kind.TRUTH : kindOf(sample);
  }

  boolean isList() {
    return former instanceof Value.Items;
  }

  boolean isAddress() {
    return kind == Kind.ADDRESS;
  }

  boolean isText() {
    return kind == Kind.TEXT;
  }

  /** The items as the field's type has them. */
  Value value(List<String> texts) {
    Field.Type type = Field.Type.of(List.of(former));
    if (isList()) {
      return new Value.Items(texts.stream().map(type::value).toList());
    }
    return type.value(texts.isEmpty() ? "" : texts.getFirst());
  }

  /** The texts in the field's spelling; empty where they are of another kind. */
  List<String> respell(List<String> raw) {
    List<String> spelled =
        raw.stream()
            .map(Texts::collapse)
            .filter(text -> !text.isEmpty())
            .map(this::respell)
            .toList();
    return spelled.contains("") ? List.of() : spelled;
  }

  /** Zero for items of the usual length and number, and more the less usual they are. */
  double misfit(List<String> others) {
    if (kind != Kind.TEXT) {
      return 0;
    }
    double length = Math.abs(Math.log(meanLength(others) / meanLength(items)));
    double number = Math.abs(Math.log((double) others.size() / items.size()));
    boolean runTogether = others.size() == 1 && items.size() > 2;
    return 2 * Math.max(0, length - 0.8) + Math.max(0, number - 1.2) + (runTogether ? 3 : 0);
  }

  private static double meanLength(List<String> texts) {
    // Short texts vary most in proportion: "AFP" and "Jane Doe" are both authors.
    return 8 + texts.stream().mapToInt(String::length).average().orElse(0);
  }

  private String respell(String text) {
    return switch (kind) {
      case ADDRESS ->
          !ADDRESS.matcher(text).matches()
              ? ""
              : text.startsWith("/") && sample.startsWith("http")
                  ? Link.RESOLVED.apply(text, page)
                  : text;
      case DURATION -> duration(text);
      case DATE -> date(text);
      case NUMBER ->
          text.startsWith("P") && Durations.isDuration(text, page) ? duration(text) : number(text);
      case TRUTH -> text.equals("true") || text.equals("false") ? text : "";
      case TEXT ->
          ADDRESS.matcher(text).matches() || (Texts.hasLetter(sample) && !Texts.hasLetter(text))
              ? ""
              : text;
    };
  }

  private String duration(String text) {
    List<Chain> styles = Durations.styles(sample, page);
    if (styles.isEmpty() || !Durations.isDuration(text, page)) {
      return "";
    }
    return text.startsWith("P") && sample.startsWith("P")
        ? text
        : styles.getFirst().apply(text, page);
  }

  private String date(String text) {
    List<Dates.Mention> mentions =
        text.length() > 80 ? List.of() : Dates.mentions(text, page.fetchedAt());
    if (mentions.isEmpty()) {
      return "";
    }
    boolean bothMoments =
        sample.matches("\\d{4}-\\d\\d-\\d\\dT.*") && text.matches("\\d{4}-\\d\\d-\\d\\dT.*");
    if (bothMoments || mask(text).equals(mask(sample))) {
      return text;
    }
    String formerDay = Dates.readings(sample, page.fetchedAt()).getFirst().date().toString();
    return inStyle(formerDay, mentions.getFirst().date().toString());
  }

  private String number(String text) {
    List<Numbers.Mention> mentions = text.length() > 40 ? List.of() : Numbers.mentions(text);
    List<Numbers.Mention> formerly = Numbers.mentions(sample);
    if (mentions.isEmpty() || formerly.isEmpty()) {
      return "";
    }
    String plain = new Value.Num(mentions.getFirst().number()).plain();
    if (former instanceof Value.Num) {
      return plain;
    }
    return mask(text).equals(mask(sample))
        ? text
        : inStyle(new Value.Num(formerly.getFirst().number()).plain(), plain);
  }

  /** Spells a plain date or number as the former one was spelled. */
  private String inStyle(String formerPlain, String plain) {
    return Conversions.fit(List.of(new Sample(formerPlain, sample)), page)
        .map(style -> style.apply(plain, page))
        .orElse("");
  }

  private Kind kindOf(String text) {
    if (ADDRESS.matcher(text).matches()) {
      return Kind.ADDRESS;
    }
    if (!(former instanceof Value.Num)
        && text.length() >= 6
        && text.length() <= 40
        && !Dates.readings(text, page.fetchedAt()).isEmpty()) {
      return Kind.DATE;
    }
    if (former instanceof Value.Num || QUANTITY.matcher(text).matches()) {
      return Kind.NUMBER;
    }
    return Durations.styles(text, page).isEmpty() ? Kind.TEXT : Kind.DURATION;
  }

  private static String mask(String text) {
    return text.replaceAll("\\d+", "0").replaceAll("\\p{L}+", "a");
  }
}

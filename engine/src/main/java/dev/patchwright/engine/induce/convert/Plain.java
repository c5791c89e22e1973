package dev.patchwright.engine.induce.convert;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.records.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A date or a number in its plain spelling, and what turns that into the wanted one. */
record Plain(String text, Chain style) {
  private static final Pattern ISO = Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)([T ]00:00.*)?");
  private static final Pattern STYLED_NUMBER =
      Pattern.compile(
          "(\\D{0,4}?)(-?\\d{1,3}(?:([,. ])\\d{3})+|-?\\d{1,15})(?:([.,])(\\d{1,6}))?(\\D{0,12})");

  static List<Plain> dates(String wanted) {
    Matcher iso = ISO.matcher(wanted);
    if (iso.matches()) {
      String time = iso.group(2);
      return List.of(
          new Plain(iso.group(1), time == null ? Chain.NONE : Chain.of(new Wrap("", time))));
    }
    if (wanted.length() < 6 || wanted.length() > 18) {
      return List.of();
    }
    return DateStyle.STYLES.stream()
        .map(style -> new Plain(style.toIso(wanted), Chain.of(style)))
        .filter(date -> ISO.matcher(date.text).matches())
        .toList();
  }

  static List<Plain> numbers(String wanted) {
    List<Plain> numbers = new ArrayList<>();
    if (wanted.matches("-?(?:0|[1-9]\\d{0,14})(?:\\.\\d*[1-9])?")) {
      numbers.add(new Plain(wanted, Chain.NONE));
    }
    Matcher styled = STYLED_NUMBER.matcher(wanted);
    if (styled.matches()) {
      String group = requireNonNullElse(styled.group(3), "");
      String fraction = requireNonNullElse(styled.group(5), "");
      Chain style = Chain.NONE;
      if (!group.isEmpty() || !fraction.isEmpty()) {
        style =
            Chain.of(
                new NumberStyle(group, fraction.length(), requireNonNullElse(styled.group(4), "")));
      }
      if (!styled.group(1).isEmpty() || !styled.group(6).isEmpty()) {
        style = style.then(new Wrap(styled.group(1), styled.group(6)));
      }
      BigDecimal number = new BigDecimal(styled.group(2).replace(group, "") + "." + fraction);
      if (!style.equals(Chain.NONE)) {
        numbers.add(new Plain(new Value.Num(number).plain(), style));
      }
    }
    return numbers;
  }
}

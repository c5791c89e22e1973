package dev.patchwright.engine.induce.row;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.select.Spread;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** The texts that a list's template repeats in its rows, such as "Deadline:" or "Download". */
final class RowLabels implements Predicate<String> {
  private static final int LONGEST = 40;
  private static final int ROWS = 40;

  private final Multiset<String> counts = HashMultiset.create();
  private final Set<String> values;
  private final int rows;

  /**
   * @param values the known ones, which are never labels however often they occur
   */
  RowLabels(List<Element> units, Set<String> values) {
    this.values = values;
    List<Element> sample = Spread.of(units, ROWS);
    rows = sample.size();
    for (Element unit : sample) {
      counts.addAll(
          unit.nodeStream(TextNode.class)
              .map(node -> Js.trim(node.getWholeText()))
              .collect(toSet()));
    }
  }

  @Override
  public boolean test(String text) {
    return isWording(text) && (text.endsWith(":") || counts.count(text) >= Math.max(2, rows / 4));
  }

  /** Whether the text could be a label or a header, wherever it stands. */
  boolean isWording(String text) {
    return text.length() <= LONGEST
        && Texts.hasLetter(text)
        && text.chars().noneMatch(c -> Character.isDigit(c) || c == '\n' || c == '\\')
        && !values.contains(text);
  }
}

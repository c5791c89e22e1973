package dev.patchwright.engine.select;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.patchwright.dom.Html;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/**
 * Proposes pseudo-classes that may tell the rows of a list from elements that only look like them.
 */
public final class RowConditions {
  private static final int ROWS = 4;
  private static final int PARTS = 30;
  private static final int MOST_WORDINGS = 12;
  private static final Pattern WORDING = Pattern.compile("\\p{L}[\\p{L} ]{2,28}\\p{L}");

  private RowConditions() {}

  public static List<Selector> propose(List<Element> wanted, List<Element> unwanted) {
    List<Selector> all = new ArrayList<>();
    Element row = wanted.getFirst();
    parts(row)
        .forEach(part -> all.add(new Selector(":has(" + part.css() + ")", 0.4 + part.cost() / 2)));
    Traits.of(row).stream()
        .filter(trait -> !trait.equals(Traits.tag(row)))
        .forEach(trait -> all.add(new Selector(":is(" + trait.css() + ")", trait.cost())));
    all.add(new Selector(":has(> :nth-child(" + row.childrenSize() + "))", 2.5));
    all.add(new Selector(":not(:has(> :nth-child(" + (row.childrenSize() + 1) + ")))", 3));
    all.add(new Selector(":not(:first-child)", 2.4));
    wordings(row).forEach(words -> all.add(new Selector(Selector.containing(words), 5)));
    List<String> texts = Spread.of(unwanted, PARTS).stream().map(Html::text).toList();
    for (Element other : Spread.of(unwanted, ROWS)) {
      all.addAll(against(other, row));
      // A word that one row alone has is that row's value, unless it stands alone like a badge.
      wordings(other)
          .filter(words ->
              texts.stream().filter(text -> text.contains(words)).count() > 1
                  || isBadge(other, words))
          .forEach(words -> all.add(not(Selector.containing(words), 4.5)));
    }
    return Selector.ranked(all.stream()).toList();
  }

  private static List<Selector> against(Element other, Element row) {
    List<Selector> all = new ArrayList<>();
    Traits.of(other).forEach(trait -> all.add(not(trait.css(), 0.2 + trait.cost() / 2)));
    parts(other).forEach(part -> all.add(not(":has(" + part.css() + ")", 1 + part.cost() / 2)));
    Set<Element> shared = new HashSet<>(row.parents());
    for (Element box : Iterables.filter(other.parents(), parent -> !shared.contains(parent))) {
      Traits.of(box).stream()
          .limit(2)
          .forEach(trait -> all.add(not(trait.css() + " *", 1.5 + trait.cost() / 2)));
    }
    return all;
  }

  private static Stream<Selector> parts(Element row) {
    return row.stream().skip(1).limit(PARTS).flatMap(part -> Traits.of(part).stream().limit(4));
  }

  /** Short runs of words, and the words in them. */
  private static Stream<String> wordings(Element row) {
    return row.nodeStream(TextNode.class)
        .flatMap(node -> WORDING.matcher(node.getWholeText()).results())
        .map(MatchResult::group)
        .flatMap(words ->
            Stream.concat(
                Stream.of(words),
                Splitter.on(' ').splitToStream(words).filter(word -> word.length() > 3)))
        .distinct()
        .limit(MOST_WORDINGS);
  }

  private static boolean isBadge(Element row, String words) {
    return !words.contains(" ")
        && row.stream().anyMatch(part -> Html.text(part).strip().equals(words));
  }

  private static Selector not(String css, double cost) {
    return new Selector(":not(" + css + ")", cost);
  }
}

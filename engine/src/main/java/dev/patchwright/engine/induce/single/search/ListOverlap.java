package dev.patchwright.engine.induce.single.search;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.patchwright.engine.locate.Texts;
import java.util.List;

/** How much of a list another one has kept, from 0 to 1, though its items were reworded. */
public final class ListOverlap {
  /** Below this, two texts are not versions of one. */
  public static final double ALIKE = 0.45;

  private final Multiset<String> terms;
  private final int size;

  public ListOverlap(List<String> items) {
    this.terms = terms(items);
    this.size = items.size();
  }

  /** What so much change adds to the doubt that a value is the former one, edited. */
  public static double doubt(double likeness) {
    return 8 * (1 - likeness);
  }

  public double to(List<String> others) {
    Multiset<String> otherTerms = terms(others);
    int all = terms.size() + otherTerms.size();
    double shared = all == 0 ? 0 : 2.0 * Multisets.intersection(otherTerms, terms).size() / all;
    return shared * (0.6 + 0.4 * Math.min(size, others.size()) / Math.max(size, others.size()));
  }

  /** Words and pairs of words: any two long texts of one language share most pairs of letters. */
  private static Multiset<String> terms(List<String> items) {
    Multiset<String> terms = HashMultiset.create();
    for (String item : items) {
      String previous = "";
      for (String word : Texts.words(item)) {
        terms.add(word);
        terms.add(previous + " " + word);
        previous = word;
      }
    }
    return terms;
  }
}

package dev.patchwright.engine.induce.single.search;

import static java.util.Comparator.comparingDouble;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Streams;
import dev.patchwright.core.page.Page;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Conversions;
import dev.patchwright.engine.induce.convert.Durations;
import dev.patchwright.engine.induce.convert.Rounded;
import dev.patchwright.engine.induce.convert.Sample;
import dev.patchwright.engine.induce.convert.Wrap;
import dev.patchwright.engine.locate.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what turns the page's texts into the wanted ones. */
public final class Fits {
  private static final int SAMPLES = 3;

  private Fits() {}

  /** The cheapest chain that turns each raw text into the wanted one beside it. */
  static Optional<Chain> chain(List<String> raw, List<String> wanted, Page page) {
    List<Sample> all = Streams.zip(raw.stream(), wanted.stream(), Sample::new).toList();
    List<Sample> differing =
        all.stream()
            .filter(sample -> !Texts.collapse(sample.raw()).equals(sample.wanted()))
            .limit(SAMPLES)
            .toList();
    if (differing.isEmpty()) {
      return Optional.of(Chain.NONE);
    }
    return Stream.of(
            Durations.propose(differing.getFirst(), page),
            Rounded.propose(differing.getFirst()),
            Conversions.propose(differing, page))
        .flatMap(List::stream)
        // What is added to one example, rather than read from the page, is that example baked in.
        .filter(chain -> !chain.has(Wrap.class) || isTemplate(chain))
        .sorted(comparingDouble(Chain::cost))
        .filter(chain -> apply(chain, raw, page).equals(wanted))
        .findFirst();
  }

  public static List<String> apply(Chain chain, List<String> raw, Page page) {
    return raw.stream()
        .map(text -> Texts.collapse(chain.apply(text, page)))
        .filter(text -> !text.isEmpty())
        .toList();
  }

  /** Whether the text is short enough for the value to be what it is there for. */
  static boolean isAbout(String raw, String wanted) {
    return isAbout(raw.length(), wanted);
  }

  static boolean isAbout(int length, String wanted) {
    return length <= 3 * wanted.length() + 160;
  }

  private static boolean isTemplate(Chain chain) {
    return chain.steps().size() > 1
        || (chain.steps().getFirst() instanceof Wrap wrap
            && CharMatcher.forPredicate(Character::isLetterOrDigit)
                    .countIn(wrap.prefix() + wrap.suffix())
                <= 3);
  }
}

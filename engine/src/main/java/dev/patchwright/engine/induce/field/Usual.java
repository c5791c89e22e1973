package dev.patchwright.engine.induce.field;

import com.google.common.base.CharMatcher;
import dev.patchwright.engine.induce.convert.Amount;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.DateReader;
import dev.patchwright.engine.induce.convert.Link;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The conversions that a kind of field usually needs, for where no example shows them. */
final class Usual {
  private Usual() {}

  static List<Chain> conversions(Profile profile, Habit habit) {
    Set<Chain> chains = new LinkedHashSet<>(habit.conversions());
    switch (profile.kind()) {
      case LINK -> Stream.of(Link.values()).map(Chain::of).forEach(chains::add);
      case DATE ->
          DateReader.SPELLINGS.stream()
              .filter(date -> date.cost() < 1)
              .map(Chain::of)
              .forEach(chains::add);
      case NUMBER -> {
        chains.add(Chain.NONE);
        Amount.SPELLINGS.stream().limit(3).map(Chain::of).forEach(chains::add);
      }
      case TEXT -> chains.add(Chain.NONE);
    }
    return List.copyOf(chains);
  }

  /** Any attribute resolves to some address, and any text with a digit holds some number. */
  static boolean suits(Profile profile, String raw) {
    return switch (profile.kind()) {
      case LINK -> CharMatcher.anyOf("/?").matchesAnyOf(raw) || raw.matches("\\S+\\.\\w{3,4}");
      case NUMBER -> raw.length() <= 40;
      case DATE, TEXT -> true;
    };
  }
}

package dev.patchwright.ui.smell;

import static java.util.Comparator.comparing;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Multimaps;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One breakage of one source, with every repair that it took, oldest first. */
record Outage(List<Repair> repairs) {
  /** A bare tag such as {@code h2} dies on unrelated sites, so it is no common cause. */
  private static final CharMatcher SPECIFIC = CharMatcher.anyOf(".#[");

  private static final Pattern HOST =
      Pattern.compile("(?i)https?://(?:[^/?#]*@)?(?:www\\.)?([^/?#]*)");

  static List<Outage> of(List<Repair> oldestFirst) {
    return Multimaps.index(
            oldestFirst, repair -> List.of(repair.source(), repair.dossier().firstCheck()))
        .asMap()
        .values()
        .stream()
        .map(repairs -> new Outage(List.copyOf(repairs)))
        .sorted(comparing(Outage::began))
        .toList();
  }

  Repair last() {
    return repairs.getLast();
  }

  String source() {
    return last().source();
  }

  Instant began() {
    return last().dossier().since();
  }

  List<String> hosts() {
    return HOST.matcher(last().dossier().breakage().page().url())
        .results()
        .limit(1)
        .map(match -> match.group(1).toLowerCase(Locale.ROOT))
        .toList();
  }

  List<String> deadSelectors() {
    return repairs.stream()
        .flatMap(repair -> repair.dossier().judgement().findings().stream())
        .flatMap(finding -> Stream.ofNullable(finding.deadSelector()))
        .filter(SPECIFIC::matchesAnyOf)
        .distinct()
        .toList();
  }

  /** A replay after the fix has shipped does not lengthen it. */
  Duration length(Instant now) {
    Repair ending =
        repairs.stream()
            .filter(repair -> repair.state() == State.SHIPPED)
            .reduce((_, later) -> later)
            .orElse(last());
    return Duration.between(began(), ending.state().open() ? now : ending.status().at());
  }
}

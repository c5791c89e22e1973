package dev.patchwright.engine.drift;

import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.dom.BadSelector;
import dev.patchwright.dom.Css;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Names, for a finding, the selector or attribute that matched on the baseline page and no longer
 * does.
 */
final class DeadSelectors {
  private final Comparison comparison;
  private final List<Trace.Lookup> dead;

  DeadSelectors(Comparison comparison) {
    this.comparison = comparison;
    Set<String> lived =
        comparison.observation().baselineTrace().lookups().stream()
            .filter(lookup -> !lookup.neverMatched())
            .map(DeadSelectors::identity)
            .collect(toSet());
    dead =
        comparison.observation().run().trace().lookups().stream()
            .filter(lookup -> lookup.neverMatched() && lived.contains(identity(lookup)))
            .toList();
  }

  Finding explain(Finding finding) {
    String field = finding.field();
    Optional<Trace.Lookup> culprit =
        switch (finding.kind()) {
          case PARSER_FAILED, ROWS_LOST -> dead.stream().findFirst();
          default ->
              dead.stream().filter(lookup -> field != null && reached(lookup, field)).findFirst();
        };
    return culprit
        .map(lookup ->
            new Finding(
                finding.kind(),
                field,
                finding.expected(),
                finding.found(),
                finding.example(),
                lookup.kind() == Trace.Kind.ATTRIBUTE
                    ? "[" + lookup.literal() + "]"
                    : lookup.literal()))
        .orElse(finding);
  }

  /**
   * Whether the lookup's last step fits a place that the field's value had on the baseline page.
   */
  private boolean reached(Trace.Lookup lookup, String field) {
    Survey before = comparison.before();
    List<Place> places =
        before.sample(field).stream()
            .limit(3)
            .flatMap(row -> before.placesOf(row, field).stream())
            .toList();
    if (lookup.kind() == Trace.Kind.ATTRIBUTE) {
      return places.stream()
          .anyMatch(place ->
              place.slot() instanceof Slot.Attribute attribute
                  && attribute.name().endsWith(lookup.literal()));
    }
    try {
      Css selector = Css.of(lookup.literal());
      return places.stream()
          .flatMap(place -> Markings.lineage(place.element()).stream().limit(4))
          .anyMatch(selector::is);
    } catch (BadSelector notStandalone) {
      return false;
    }
  }

  private static String identity(Trace.Lookup lookup) {
    return lookup.method() + " " + lookup.literal();
  }
}

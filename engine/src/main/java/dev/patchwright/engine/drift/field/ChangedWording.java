package dev.patchwright.engine.drift.field;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Fingerprint;
import dev.patchwright.engine.drift.survey.Form;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Shares;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.locate.Slot;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A field whose values are of the same kind as ever, and no longer read like its own. */
final class ChangedWording {
  private final Comparison comparison;
  private final String field;
  private final Fingerprint past;
  private final Fingerprint present;

  ChangedWording(Comparison comparison, String field) {
    this.comparison = comparison;
    this.field = field;
    past = comparison.past(field);
    present = comparison.present(field);
  }

  /** Both runs must have values in the field. */
  Optional<Finding> find() {
    return sameness().or(this::wording).or(this::affix).or(this::otherField).or(this::leftOut);
  }

  private Optional<Finding> sameness() {
    boolean collapsed =
        past.filled() >= (new HashSet<>(present.values()).size() == 1 ? 4 : 8)
            && present.filled() >= 4
            && comparison.history(field).allMatch(generation -> generation.distinctness() >= 0.8)
            && present.distinctness() <= 0.5;
    boolean identifying =
        comparison.observation().key().fields().equals(List.of(field))
            || past.share(Form.LINK) == 1;
    boolean constant = new HashSet<>(present.values()).size() == 1;
    if (!collapsed
        || !((identifying && constant)
            || comparison.hasMoved(field)
            || hasNewNeighbour()
            || (constant && past.share(Form.TEXT) == 1))) {
      return Optional.empty();
    }
    return Findings.shape(
        field,
        "a different value in nearly every row",
        "%s share just %d"
            .formatted(Findings.rows(present.filled()), new HashSet<>(present.values()).size()),
        present.values().getFirst());
  }

  private Optional<Finding> wording() {
    if (comparison.single()
        || past.filled() < 3
        || present.filled() < 3
        || past.share(Form.LINK) > 0) {
      return Optional.empty();
    }
    double ratio = (double) present.medianLength() / past.medianLength();
    Set<String> patterns = past.patterns();
    boolean regular = patterns.size() <= Math.max(1, past.items().size() / 3);
    boolean changed =
        ratio > 2
            || ratio < 0.5
            || Math.abs(shareOfPhrases(past) - shareOfPhrases(present)) >= 0.75
            || (regular && Collections.disjoint(patterns, present.patterns()));
    return changed
            && (comparison.hasMoved(field)
                || (past.share(Form.TEXT) >= 0.9
                    && shareOfPhrases(past) - shareOfPhrases(present) >= 0.9
                    && hasNewNeighbour()))
        ? Findings.shape(
            field,
            "values like " + Findings.quote(past.items().getFirst()),
            "they look different, and come from another place",
            present.items().getFirst())
        : Optional.empty();
  }

  private static double shareOfPhrases(Fingerprint field) {
    return Shares.of(field.items(), item -> item.contains(" "));
  }

  /**
   * Every value now starts or ends with the same new words, and the rest is what the values were.
   */
  private Optional<Finding> affix() {
    String prefix = present.items().stream().reduce(Strings::commonPrefix).orElseThrow();
    String suffix = present.items().stream().reduce(Strings::commonSuffix).orElseThrow();
    int from = prefix.lastIndexOf(' ') + 1;
    int cut = suffix.contains(" ") ? suffix.length() - suffix.indexOf(' ') : 0;
    if (from + cut == 0 || new HashSet<>(present.items()).size() < 3) {
      return Optional.empty();
    }
    Set<String> known = new HashSet<>(past.items());
    long familiar =
        present.items().stream()
            .filter(item ->
                from + cut < item.length()
                    && !known.contains(item)
                    && known.contains(item.substring(from, item.length() - cut)))
            .count();
    boolean labelled =
        prefix.substring(0, from).endsWith(": ")
            && known.stream().noneMatch(item -> item.contains(":"));
    return labelled || 2 * familiar >= present.items().size()
        ? Findings.shape(
            field,
            "the value alone",
            "each now comes with the same other words",
            present.items().getFirst())
        : Optional.empty();
  }

  /** Needs no known row: a field's words are now those of another field, and no longer its own. */
  private Optional<Finding> otherField() {
    if (present.filled() < 3 || past.share(Form.TEXT) < 0.9) {
      return Optional.empty();
    }
    double own = familiarity(past);
    return comparison.fields().stream()
        .filter(other ->
            own < 0.25
                && comparison.past(other).share(Form.TEXT) >= 0.9
                && familiarity(comparison.past(other)) >= own + 0.45)
        .findFirst()
        .flatMap(other ->
            Findings.shape(
                field,
                "values like " + Findings.quote(past.items().getFirst()),
                "they read like those of " + other,
                present.items().getFirst()));
  }

  /**
   * The values are words that the baseline's rows had too, and that the parser passed over then.
   */
  private Optional<Finding> leftOut() {
    Survey before = comparison.before();
    Set<String> known = new HashSet<>(past.items());
    if (comparison.single()
        || present.filled() < 3
        || past.share(Form.TEXT) < 0.9
        || present.items().stream().anyMatch(known::contains)
        || !comparison.isRead(field)) {
      return Optional.empty();
    }
    Set<String> beside =
        before.sample(field).stream()
            .flatMap(row -> before.slots(row).stream())
            .map(Slot::text)
            .collect(toSet());
    return present.items().stream().filter(beside::contains).count() >= 0.8 * present.items().size()
        ? Findings.shape(
            field,
            "values like " + Findings.quote(past.items().getFirst()),
            "they are words that used to stand beside them",
            present.items().getFirst())
        : Optional.empty();
  }

  /** Whether each row has gained a part that may now hold what the field did. */
  private boolean hasNewNeighbour() {
    Survey now = comparison.now();
    return now.sample(field).stream()
        .allMatch(row ->
            now.region(row)
                .filter(region -> comparison.anyNovel(Markings.inside(now.page(), region)))
                .isPresent());
  }

  private double familiarity(Fingerprint known) {
    return Similarity.containment(
        String.join(" ", Iterables.limit(present.items(), 200)),
        String.join(" ", Iterables.limit(known.items(), 200)));
  }
}

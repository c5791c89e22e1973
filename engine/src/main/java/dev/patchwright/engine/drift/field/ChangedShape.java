package dev.patchwright.engine.drift.field;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.drift.Finding;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Fingerprint;
import dev.patchwright.engine.drift.survey.Form;
import dev.patchwright.engine.drift.survey.Likeness;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Numbers;
import dev.patchwright.engine.locate.Texts;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A field whose values are of another kind than they were. Other content in the same markup is no
 * drift, so the softer signs count only where the values have also moved.
 */
public final class ChangedShape {
  private final Comparison comparison;
  private final String field;
  private final Fingerprint past;
  private final Fingerprint present;

  private ChangedShape(Comparison comparison, String field) {
    this.comparison = comparison;
    this.field = field;
    past = comparison.past(field);
    present = comparison.present(field);
  }

  public static Optional<Finding> find(Comparison comparison, String field) {
    ChangedShape shape = new ChangedShape(comparison, field);
    if (shape.past.filled() == 0
        || shape.present.filled() == 0
        || shape.past.items().equals(shape.present.items())) {
      return Optional.empty();
    }
    return shape
        .debris()
        .or(shape::form)
        .or(shape::markup)
        .or(shape::dateFormat)
        .or(shape::magnitude)
        .or(shape::links)
        .or(() -> RepeatedLink.find(comparison, field))
        .or(new ChangedWording(comparison, field)::find);
  }

  private Optional<Finding> debris() {
    if (present.share(Form.DEBRIS) == 0
        || (comparison.history(field).anyMatch(generation -> generation.share(Form.DEBRIS) > 0)
            && present.share(Form.DEBRIS) < past.share(Form.DEBRIS) + 0.5)) {
      return Optional.empty();
    }
    return Findings.shape(
        field,
        "real values",
        "some are placeholders or failed conversions",
        present.items().get(present.forms().indexOf(Form.DEBRIS)));
  }

  private Optional<Finding> form() {
    Form usual = past.usualForm().orElse(Form.DEBRIS);
    List<String> odd =
        IntStream.range(0, present.items().size())
            .filter(i -> present.forms().get(i) != usual)
            .mapToObj(present.items()::get)
            .toList();
    if (usual == Form.DEBRIS || odd.isEmpty()) {
      return Optional.empty();
    }
    // Digits in the pattern of a date that make no date: day and month have traded places.
    Set<String> patterns = past.patterns();
    Optional<String> impossible =
        odd.stream()
            .filter(value ->
                usual == Form.DATE
                    && past.share(usual) == 1
                    && patterns.contains(Form.pattern(value))
                    && !isWrittenSo(value))
            .findFirst();
    if (impossible.isPresent()) {
      return Findings.shape(field, "dates", "some are days that no calendar has", impossible.get());
    }
    boolean most =
        present.share(usual) < 0.5
            && comparison.history(field).allMatch(generation -> generation.share(usual) >= 0.5);
    boolean telling =
        past.filled() >= 3
            && present.filled() >= 3
            && (usual == Form.LINK
                || usual == Form.DATE
                || !hasDigits(past)
                || !hasDigits(present));
    boolean reworded =
        usual != Form.LINK && usual != Form.DATE && hasDigits(past) && hasDigits(present);
    if (!most || !(telling || (!reworded && comparison.hasMoved(field)))) {
      return Optional.empty();
    }
    return Findings.shape(
        field,
        usual.description(),
        "most values are " + Form.of(odd.getFirst()).description(),
        odd.getFirst());
  }

  private Optional<Finding> markup() {
    List<String> marked = present.items().stream().filter(ChangedShape::isGarbled).toList();
    boolean novel =
        !marked.isEmpty()
            && comparison
                .history(field)
                .allMatch(
                    generation -> generation.items().stream().noneMatch(ChangedShape::isGarbled));
    return novel && 2 * marked.size() >= present.items().size()
        ? Findings.shape(
            field,
            "plain text",
            "it holds tags, entities or undecodable characters",
            marked.getFirst())
        : Optional.empty();
  }

  /** Whoever takes the records relies on their format, even where the parser only passes it on. */
  private Optional<Finding> dateFormat() {
    boolean changed =
        past.share(Form.DATE) == 1
            && !comparison.single()
            && comparison
                .history(field)
                .allMatch(
                    generation -> Collections.disjoint(generation.patterns(), present.patterns()));
    return changed
        ? Findings.shape(
            field,
            "dates like " + Findings.quote(past.items().getFirst()),
            "they are written in another way",
            present.items().getFirst())
        : Optional.empty();
  }

  /**
   * A misread separator moves every number by a power of ten, and the page words them differently.
   */
  private Optional<Finding> magnitude() {
    if (past.share(Form.NUMBER) < 0.9 || present.share(Form.NUMBER) < 0.9) {
      return Optional.empty();
    }
    double ratio = (median(present) + 1) / (median(past) + 1);
    boolean jumped = ratio > 40 || ratio < 1 / 40.0;
    if (!jumped
        || !Collections.disjoint(wordings(comparison.before()), wordings(comparison.now()))) {
      return Optional.empty();
    }
    return Findings.shape(
        field,
        "numbers like " + Findings.quote(past.items().getFirst()),
        "they are of another size, and the page writes them differently",
        present.items().getFirst());
  }

  private Optional<Finding> links() {
    boolean elsewhere =
        past.share(Form.LINK) == 1
            && !comparison.single()
            && Collections.disjoint(past.linkStems(), present.linkStems());
    if (!elsewhere) {
      return Optional.empty();
    }
    Survey now = comparison.now();
    Likeness likeness = new Likeness(past);
    List<Integer> sample = now.sample(field);
    long passedOver =
        sample.stream()
            .filter(row ->
                now.slots(row).stream().anyMatch(slot -> likeness.isCloseTo(now.page(), slot)))
            .count();
    return 2 * passedOver > sample.size() && comparison.hasMoved(field)
        ? Findings.shape(
            field,
            "addresses like " + Findings.quote(past.items().getFirst()),
            "the parser now takes another one from each row",
            present.items().getFirst())
        : Optional.empty();
  }

  private Set<String> wordings(Survey survey) {
    return survey.sample(field).stream()
        .flatMap(row -> survey.placesOf(row, field).stream())
        .map(place ->
            Form.pattern(place.slot().text())
                .chars()
                .distinct()
                .mapToObj(Character::toString)
                .collect(joining()))
        .collect(toSet());
  }

  /** A site's own typing error is content. */
  private boolean isWrittenSo(String value) {
    return present.share(Form.DATE) >= 0.8 && !comparison.now().page().find(value).isEmpty();
  }

  private static double median(Fingerprint field) {
    double[] numbers =
        field.items().stream()
            .flatMap(item -> Numbers.readings(item).stream().limit(1))
            .mapToDouble(number -> number.abs().doubleValue())
            .sorted()
            .toArray();
    return numbers[numbers.length / 2];
  }

  private static boolean hasDigits(Fingerprint field) {
    return field.items().stream().filter(Texts::hasDigit).count() * 2 > field.items().size();
  }

  private static boolean isGarbled(String value) {
    return !value.startsWith("http") && (Texts.hasMarkup(value) || value.indexOf('\uFFFD') >= 0);
  }
}

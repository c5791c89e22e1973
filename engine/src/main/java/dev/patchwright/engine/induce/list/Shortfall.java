package dev.patchwright.engine.induce.list;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.engine.induce.field.Fit;
import dev.patchwright.engine.induce.field.Known;
import dev.patchwright.engine.induce.field.Profile;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says why no parser was learned, so that the person knows which example to look at. */
final class Shortfall {
  private static final int QUOTED = 80;
  private static final int MOST_SENTENCES = 4;

  private Shortfall() {}

  static Learning of(IndexedPage page, Lesson lesson, Optional<ListPlan> nearest) {
    Map<String, String> sentences = new LinkedHashMap<>();
    for (Profile field : lesson.fields()) {
      Optional<Fit> fit = nearest.flatMap(plan -> plan.draft().fit(field.name()));
      boolean complete =
          nearest
              .filter(plan -> plan.draft().rows().size() == lesson.examples().size())
              .isPresent();
      if (!complete || fit.filter(found -> found.missed().isEmpty()).isEmpty()) {
        absent(page, lesson, field, fit)
            .or(() -> misread(field, fit))
            .or(() -> unreached(field, nearest))
            .ifPresent(sentence -> sentences.put(field.name(), sentence));
      }
    }
    if (sentences.isEmpty()) {
      return new Learning.NotLearned(
          names(lesson),
          "The examples are on the page, but not as rows of one list. Check that each example's values belong together, and that all come from the same list.");
    }
    String reason = sentences.values().stream().limit(MOST_SENTENCES).collect(joining(" "));
    return new Learning.NotLearned(
        List.copyOf(sentences.keySet()),
        reason + " Copy the values as the page has them, or leave the field out.");
  }

  static Learning inSandbox(Lesson lesson, Run run) {
    String cause =
        run instanceof Run.Failed failed
            ? "failed: " + failed.message()
            : "did not give every example.";
    return new Learning.NotLearned(
        names(lesson), "A parser was found, but in the sandbox it " + cause);
  }

  private static Optional<String> absent(
      IndexedPage page, Lesson lesson, Profile field, Optional<Fit> fit) {
    Stream<String> values =
        Stream.concat(
            fit.stream().flatMap(found -> found.missed().stream()).map(Known::wanted),
            lesson.examples().stream().map(example -> example.wanted(field.name())));
    return values
        .flatMap(String::lines)
        .filter(value -> field.type() != Field.Type.BOOLEAN && page.find(value).isEmpty())
        .findFirst()
        .map(value ->
            "The %s %s is not on the page%s."
                .formatted(
                    field.name(),
                    quote(value),
                    nearest(page, value, fit)
                        .map(text -> "; the nearest text is " + quote(text))
                        .orElse("")));
  }

  private static Optional<String> nearest(IndexedPage page, String value, Optional<Fit> fit) {
    Stream<String> inItsRow =
        fit.stream()
            .flatMap(found ->
                found.missed().stream()
                    .filter(row -> row.wanted().equals(value))
                    .map(row -> found.named("").read(row.row()).plain()));
    return inItsRow
        .filter(text -> !text.isEmpty())
        .findFirst()
        .or(() -> page.findNear(value).stream().findFirst().map(Place::written));
  }

  private static Optional<String> misread(Profile field, Optional<Fit> fit) {
    return fit.filter(found -> !found.missed().isEmpty())
        .map(found -> {
          Known row = found.missed().getFirst();
          return "No one reading gives every %s: where an example has %s, the reading that fits the most gives %s."
              .formatted(
                  field.name(),
                  quote(row.wanted()),
                  quote(found.named("").read(row.row()).plain()));
        });
  }

  private static Optional<String> unreached(Profile field, Optional<ListPlan> nearest) {
    return nearest
        .filter(plan -> !field.items().isEmpty() && plan.draft().fit(field.name()).isEmpty())
        .map(_ ->
            "The %s %s is not in or beside its row."
                .formatted(field.name(), quote(field.items().getFirst())));
  }

  private static List<String> names(Lesson lesson) {
    return lesson.fields().stream().map(Profile::name).toList();
  }

  private static String quote(String text) {
    return text.isEmpty()
        ? "nothing"
        : "\"" + Ascii.truncate(text.replace("\n", ", "), QUOTED, "…") + "\"";
  }
}

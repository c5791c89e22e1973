package dev.patchwright.engine.proof.complete;

import static java.util.stream.Collectors.toCollection;

import dev.patchwright.core.proof.Proof;
import dev.patchwright.engine.locate.Asides;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** New rows that the page hides or sets beside its content, as it does with no known record. */
record Bystanders(Trial trial, IntPredicate known) {
  private static final Pattern UNDISPLAYED = Pattern.compile("(?i)display\\s*:\\s*none");

  void check() {
    check(Bystanders::hiding, "the page hides");
    check(Bystanders::asides, "stands in a box beside the content");
  }

  private void check(Function<Element, Stream<String>> marks, String what) {
    Sources sources = trial.sources();
    Set<String> usual = marks(sources, known, marks).collect(toCollection(HashSet::new));
    trial
        .habits()
        .before()
        .ifPresent(before -> marks(before, _ -> true, marks).forEach(usual::add));
    sources
        .records()
        .filter(record ->
            !known.test(record)
                && head(sources, record).flatMap(marks).anyMatch(mark -> !usual.contains(mark)))
        .findFirst()
        .ifPresent(record ->
            trial.doubt(
                Proof.Name.COMPLETE,
                null,
                "The parser takes in %s, which %s, unlike any known record. If it belongs, confirm it."
                    .formatted(trial.name(record), what)));
  }

  private static Stream<String> marks(
      Sources sources, IntPredicate wanted, Function<Element, Stream<String>> marks) {
    return sources
        .records()
        .filter(wanted)
        .boxed()
        .flatMap(record -> head(sources, record))
        .flatMap(marks);
  }

  private static Stream<Element> head(Sources sources, int record) {
    return sources.region(record).orElse(null) instanceof Region.Run run
        ? Stream.of(run.head())
        : Stream.empty();
  }

  private static Stream<String> hiding(Element row) {
    return row.hasAttr("hidden") || UNDISPLAYED.matcher(row.attr("style")).find()
        ? Stream.of("hidden")
        : Stream.empty();
  }

  /** The nearest boxes only: further up, a class such as "has-sidebar" speaks of the whole page. */
  private static Stream<String> asides(Element row) {
    return Stream.iterate(row.parent(), Objects::nonNull, Element::parent)
        .limit(3)
        .flatMap(box -> Stream.concat(Stream.of(box.normalName()), box.classNames().stream()))
        .filter(Asides::isName);
  }
}

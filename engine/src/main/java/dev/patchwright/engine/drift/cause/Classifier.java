package dev.patchwright.engine.drift.cause;

import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Texts;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells a redesign from a page that is not the source's page at all. It reads no phrases: a
 * redesign still has the old records or others like them, and a wall, an error page or an empty
 * list has not.
 */
public final class Classifier {
  private static final Pattern ERROR_STATUS =
      Pattern.compile("(?<![\\d.,])(?:40[0-9]|410|429|451|50[0-4]|52[0-6])(?![\\d.,]\\d|\\d)");

  private final Comparison comparison;
  private final IndexedPage page;
  private final Substance substance;

  public Classifier(Comparison comparison) {
    this.comparison = comparison;
    page = comparison.now().page();
    substance = new Substance(comparison);
  }

  /**
   * Empty where the page has its content, so that what went wrong is the parser's to answer for.
   */
  public Optional<Judgement> classify() {
    if (substance.hasKnownRecords()) {
      return Optional.empty();
    }
    Gates gates = new Gates(page, comparison.before().page());
    Optional<Gates.Gate> gate = gates.find();
    boolean error = hasErrorStatus();
    if ((!error && substance.isWholeNewSite())
        || substance.hasLikeRecords(gate.isPresent() || error)) {
      return Optional.empty();
    }
    if (!error
        && !comparison.single()
        && new EmptyList(comparison)
            .isShown(
                gate.filter(found -> found != Gates.Gate.CHOICE).isPresent(),
                gates.awaitsScript(substance.freshText()))) {
      return Optional.of(Judgement.of(Outcome.EMPTY, "The list is there, and has no rows."));
    }
    String headline = headline().isEmpty() ? "" : " (%s)".formatted(Findings.quote(headline()));
    if (gate.filter(found -> !error || found != Gates.Gate.CHOICE).isPresent()) {
      return Optional.of(
          Judgement.of(
              Outcome.BLOCKED,
              "The page shows %s in place of its content%s."
                  .formatted(gate.get().description(), headline)));
    }
    if (!error && (gates.isShell() || gates.awaitsScript(substance.freshText()))) {
      return Optional.of(
          Judgement.of(
              Outcome.BLOCKED, "The page is a shell that only a browser's scripts would fill."));
    }
    if (!error && substance.isWordy()) {
      return Optional.empty();
    }
    return Optional.of(
        Judgement.of(
            Outcome.UNREACHABLE,
            "The page has only a notice%s, and none of its usual content.".formatted(headline)));
  }

  private boolean hasErrorStatus() {
    return headlines(page).anyMatch(text -> text.length() < 80 && ERROR_STATUS.matcher(text).find())
        && headlines(comparison.before().page()).noneMatch(Texts::hasDigit);
  }

  private String headline() {
    Set<String> usual = headlines(comparison.before().page()).collect(toSet());
    return headlines(page).filter(text -> !usual.contains(text)).findFirst().orElse("");
  }

  static Stream<String> headlines(IndexedPage page) {
    return Stream.of("h1", "title")
        .flatMap(tag -> page.elements().stream().filter(element -> element.nameIs(tag)).limit(2))
        .map(page::text)
        .filter(text -> !text.isEmpty());
  }
}

package dev.patchwright.ui.repair;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.event.Event;
import dev.patchwright.core.model.ModelDiagnosis;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Review;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Source;
import dev.patchwright.ui.display.RecordTable;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is shown of one repair.
 *
 * @param fix null until a patch is proven
 * @param guesses unproven rows to confirm or correct; one blank row where there are none
 * @param draft what the box for a person's own patch starts with
 * @param source null once it has been deleted
 * @param temporalRun the run's address in Temporal's Web UI, where there is one
 */
public record Card(
    Repair repair,
    @Nullable ModelDiagnosis modelDiagnosis,
    RecordTable before,
    RecordTable broken,
    @Nullable Fix fix,
    List<Row> guesses,
    Parser draft,
    @Nullable Source source,
    List<Event> events,
    @Nullable String temporalRun) {

  private static final int TRIED_SHOWN = 8;

  public record Fix(Trial trial, Specimen specimen, @Nullable Review review) {}

  public String path() {
    return "/repairs/" + repair.id();
  }

  public boolean stuck() {
    return repair.state() == State.NEEDS_EXAMPLES || repair.state() == State.UNPROVEN;
  }

  /** Only for a repair that is open. */
  public Settlement settlement() {
    return Settlement.of(requireNonNull(source), before.fields(), repair.dossier().brokenRows());
  }

  /** The source's open repair, where that is another one. */
  public @Nullable String successor() {
    return source == null || repair.id().equals(source.openRepair()) ? null : source.openRepair();
  }

  /** The last of what the patchers and the verifier said, each line once. */
  public List<String> tried() {
    return events.reversed().stream()
        .filter(event -> event.kind() == Event.Kind.PATCHED || event.kind() == Event.Kind.VERIFIED)
        .map(Event::text)
        .distinct()
        .limit(TRIED_SHOWN)
        .toList()
        .reversed();
  }

  /** The fields that the site seems to have dropped, where the repair waits for that reason. */
  public List<String> vanished() {
    return stuck() && repair.conclusion() instanceof Conclusion.Impasse impasse
        ? impasse.vanished()
        : List.of();
  }

  public String headline() {
    if (!vanished().isEmpty()) {
      return "A field seems to be gone";
    }
    return switch (repair.state()) {
      case WORKING -> "Looking for a fix";
      case AWAITING_APPROVAL -> "A proven fix is ready";
      case NEEDS_EXAMPLES -> "This one needs a few rows from you";
      case UNPROVEN -> "No fix could be proven";
      case SHIPPED -> "The fix went live";
      case REJECTED -> "This repair was rejected";
      case SUPERSEDED -> "This repair is closed";
      case RECOVERED -> "No fix was needed";
    };
  }

  /** From the start of the repair to its first proposal. */
  public Optional<Duration> timeToProof() {
    return events.stream()
        .filter(event -> event.kind() == Event.Kind.PROPOSED)
        .findFirst()
        .map(this::offset);
  }

  /** Whether the line before says as much, or the line after says more. */
  public boolean repeats(Event event) {
    int index = events.indexOf(event);
    String next = index + 1 < events.size() ? events.get(index + 1).text() : "";
    return (index > 0 && events.get(index - 1).text().contains(event.text()))
        || (next.contains(event.text()) && !next.equals(event.text()));
  }

  public Duration offset(Event event) {
    return Duration.between(repair.openedAt(), event.at());
  }

  /** A person's patch that failed while the earlier proposal stood. */
  public Optional<Attempt> failedSinceProposal() {
    return repair.attempts().reversed().stream()
        .findFirst()
        .filter(last -> repair.state() == State.AWAITING_APPROVAL && !last.proven());
  }
}

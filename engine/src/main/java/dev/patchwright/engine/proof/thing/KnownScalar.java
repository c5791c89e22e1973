package dev.patchwright.engine.proof.thing;

import dev.patchwright.core.proof.Proof.Name;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.known.EditedValues;
import dev.patchwright.engine.proof.trace.Tokens;
import dev.patchwright.engine.proof.trial.Report;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.List;
import java.util.Optional;

/**
 * Weighs one value of a page about one thing. The places that held it on the old page are asked
 * what they hold now.
 */
final class KnownScalar {
  private record Vote(String name, Slot slot) {}

  private final Trial trial;
  private final Report report;
  private final String field;
  private final String old;
  private final String given;
  private final List<Vote> votes;

  KnownScalar(
      Trial trial, String field, String old, SlotsByName slots, Optional<SlotsByName> oldSlots) {
    this.trial = trial;
    this.field = field;
    this.old = old;
    report = trial.report();
    given = trial.value(0, field).plain();
    List<Place> held =
        trial.habits().before().map(before -> before.of(0, field).places()).orElse(List.of());
    List<Vote> all =
        oldSlots.stream()
            .flatMap(before -> before.namesOf(held).stream())
            .flatMap(name -> slots.first(name).map(slot -> new Vote(name, slot)).stream())
            .toList();
    List<Vote> meant = all.stream().filter(vote -> SlotsByName.isMeaning(vote.name())).toList();
    votes = meant.isEmpty() ? all : meant;
  }

  void check() {
    List<Vote> backing = votes.stream().filter(vote -> says(vote.slot(), given)).toList();
    List<Vote> against =
        votes.stream().filter(vote -> !backing.contains(vote) && isRival(vote.slot())).toList();
    if (given.equals(old)) {
      against.stream().filter(vote -> outdates(vote, backing)).findFirst().ifPresent(this::doubt);
      return;
    }
    boolean stillThere =
        trial.page().find(old).stream()
            .anyMatch(place ->
                SlotsByName.fills(place)
                    && place.spelling() != Place.Spelling.FOLDED
                    && !place.struck());
    if (stillThere
        && (backing.isEmpty() || (given.contains(old) && ValueKind.of(old) == ValueKind.TEXT))) {
      report.refute(
          Name.KNOWN_RECORDS,
          field,
          "The parser gives %s for %s, but the page still has %s."
              .formatted(report.quote(given), field, report.quote(old)));
    } else if (!against.isEmpty() && !outweighs(backing, against)) {
      doubt(against.getFirst());
    } else if (!backing.isEmpty()) {
      report.checked(
          field,
          0,
          "Edited on the page, and read from %s, which held it before."
              .formatted(backing.getFirst().name()));
    } else if (EditedValues.near(old, given) && isNearest()) {
      report.checked(field, 0, "Edited on the page: nothing there is nearer to the known value.");
    } else {

      report.doubt(
          Name.KNOWN_RECORDS,
          field,
          "The known %s is gone from the page, and nothing shows that %s took its place. Confirm the record, or retire the field if the site has dropped it."
              .formatted(field, report.quote(given)));
    }
  }

  /**
   * Between places that all changed, the one that the live parser read decides, and else the
   * majority.
   */
  private boolean outweighs(List<Vote> backing, List<Vote> against) {
    boolean chosen =
        backing.stream().anyMatch(this::isReadByLive)
            && against.stream().noneMatch(this::isReadByLive);
    return against.stream().noneMatch(vote -> says(vote.slot(), old))
        && (chosen || backing.size() > against.size());
  }

  /** Whether a place that says something new shows that the old value only lingers. */
  private boolean outdates(Vote vote, List<Vote> backing) {
    boolean edited = EditedValues.near(old, vote.slot().text());
    return backing.isEmpty()
        ? (edited || SlotsByName.isMeaning(vote.name()))
        : (edited && isReadByLive(vote) && backing.stream().noneMatch(this::isReadByLive));
  }

  private boolean isReadByLive(Vote vote) {
    return trial.habits().ownWords().containsAll(Tokens.words(vote.name()));
  }

  private boolean says(Slot slot, String value) {
    return trial.page().find(value).stream()
        .anyMatch(place ->
            place.slot().equals(slot)
                && SlotsByName.fills(place)
                && place.spelling() != Place.Spelling.FOLDED);
  }

  /** A title tag that adds the site's name to an unchanged title says nothing new. */
  private boolean isRival(Slot slot) {
    boolean adds = given.equals(old) && slot.text().contains(given);
    return !adds && ValueKind.of(old).fits(slot, trial.page().page().fetchedAt());
  }

  private boolean isNearest() {
    if (ValueKind.of(old).respelt()) {
      return false;
    }
    List<Place> near = trial.page().findNear(old);
    return !near.isEmpty() && says(near.getFirst().slot(), given);
  }

  private void doubt(Vote vote) {

    report.doubt(
        Name.KNOWN_RECORDS,
        field,
        "The parser gives %s for %s, but %s, which held it before, now says %s. Confirm the record to settle it."
            .formatted(report.quote(given), field, vote.name(), report.quote(vote.slot().text())));
  }
}

package dev.patchwright.engine.induce.single.recovery;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.engine.induce.single.subject.Subject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Everything that is known of the record on a page that broke. */
public final class Reconstruction {
  /** A former value that is found at no greater cost stands where it did, not in a teaser. */
  private static final double IN_PLACE = 3;

  private static final int TELLING_LENGTH = 60;

  private final Breakage breakage;
  private final Row live;
  private final Row confirmed;
  private final Map<String, Recovery> fields = new LinkedHashMap<>();
  private final boolean sameThing;

  /**
   * @param run the live parser's, on the page that broke
   */
  public Reconstruction(Breakage breakage, Run run) {
    this.breakage = breakage;
    this.live = run.rows().isEmpty() ? new Row(Map.of()) : run.rows().getFirst();
    this.confirmed =
        breakage.confirmed().isEmpty() ? new Row(Map.of()) : breakage.confirmed().getLast();
    Subject subject = new Subject(breakage.page());
    List<Precedent.Past> pasts = Precedent.pasts(breakage.baselines());
    Row known = sameRecord(subject, pasts);
    Row surest = confirmed.fields().isEmpty() ? known : confirmed;
    for (String field : Row.fieldsOf(breakage.baseline().rows())) {
      Stream.concat(Stream.of(confirmed, known), pasts.stream().map(Precedent.Past::record))
          .map(row -> row.get(field))
          .filter(value -> !value.absent())
          .findFirst()
          .ifPresent(former -> {
            Precedent precedent =
                live.get(field).equals(former) ? Precedent.NONE : Precedent.of(field, pasts);
            fields.put(field, new Recovery(subject, field, surest, former, precedent));
          });
    }
    this.sameThing = confirmed.fields().isEmpty() && isAbout(known);
  }

  /** The fields that ever had a value. */
  public Map<String, Recovery> fields() {
    return fields;
  }

  public Value live(String field) {
    return live.get(field);
  }

  /** Likeliest first. A value that a person has confirmed is the only one. */
  public List<Hunch> hunches(String field, boolean guessing) {
    if (confirmed.fields().containsKey(field)) {
      return List.of(new Hunch(confirmed.get(field).plainItems(), "", 0));
    }
    return requireNonNull(fields.get(field)).hunches(live.get(field), sameThing, guessing);
  }

  /** The newest record whose key is on the page; a source may go round several pages. */
  private Row sameRecord(Subject subject, List<Precedent.Past> pasts) {
    return pasts.stream()
        .map(Precedent.Past::record)
        .filter(_ -> pasts.size() > 1)
        .filter(row ->
            breakage.key().of(row).stream()
                .allMatch(part ->
                    subject.index().find(part).stream()
                        .anyMatch(place -> !subject.isAside(place.element()))))
        .findFirst()
        .orElse(breakage.baseline().rows().getFirst());
  }

  private boolean isAbout(Row known) {
    List<String> key = breakage.key().fields();
    if (!key.isEmpty() && key.stream().allMatch(field -> survives(field, known))) {
      return true;
    }
    List<String> telling =
        fields.keySet().stream()
            .filter(field -> known.get(field).plain().length() >= TELLING_LENGTH)
            .toList();
    return 2 * telling.stream().filter(field -> survives(field, known)).count() > telling.size();
  }

  private boolean survives(String field, Row known) {
    Recovery recovery = fields.get(field);
    return recovery != null
        && (live.get(field).equals(known.get(field)) || recovery.survives(IN_PLACE));
  }
}

package dev.patchwright.engine.induce.single;

import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.single.recovery.Hunch;
import dev.patchwright.engine.induce.single.recovery.Reconstruction;
import dev.patchwright.engine.induce.single.recovery.Recovery;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes fresh parsers for a redesigned page about one thing. */
public final class SingleInducer {
  private SingleInducer() {}

  /** Whether the source has only ever given one record. */
  public static boolean suits(Breakage breakage) {
    return breakage.confirmed().size() <= 1
        && breakage.baselines().stream().allMatch(baseline -> baseline.rows().size() == 1);
  }

  /**
   * Best first. They agree with the live parser wherever it is still right, and leave out the
   * fields that can't be located.
   */
  public static Step<List<Candidate>> candidates(Assignment assignment) {
    Breakage breakage = assignment.breakage();
    return Step.run(Job.of(breakage.live(), breakage.page()))
        .map(run -> candidates(new Reconstruction(breakage, run)));
  }

  private static List<Candidate> candidates(Reconstruction record) {
    List<Field> best = new ArrayList<>();
    List<Field> second = new ArrayList<>();
    List<String> changed = new ArrayList<>();
    record
        .fields()
        .forEach((name, recovery) -> {
          List<Field> ways = ways(name, recovery, record.hunches(name, false));
          if (!ways.isEmpty()) {
            best.add(ways.getFirst());
            boolean sound =
                ways.getFirst()
                    .read(recovery.search().subject().scope())
                    .plainItems()
                    .equals(record.live(name).plainItems());
            second.add(sound ? ways.getFirst() : ways.getLast());
            if (!sound) {
              changed.add(name);
            }
          }
        });
    if (changed.isEmpty()) {
      return List.of();
    }
    String note = "Found %s anew.".formatted(String.join(", ", changed));
    return Stream.of(best, second)
        .map(RecordWriter::write)
        .distinct()
        .map(parser -> new Candidate(parser, note))
        .toList();
  }

  /** The two best readings of the likeliest value. A less likely value is for a person to give. */
  private static List<Field> ways(String name, Recovery recovery, List<Hunch> hunches) {
    if (hunches.isEmpty() || hunches.getFirst().items().isEmpty()) {
      return List.of();
    }
    List<String> items = hunches.getFirst().items();
    return recovery.readings(items).stream()
        .filter(recovery.search()::holds)
        .limit(2)
        .map(option -> RecordWriter.field(name, option, recovery.value(items)))
        .toList();
  }
}

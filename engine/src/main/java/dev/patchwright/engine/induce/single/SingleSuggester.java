package dev.patchwright.engine.induce.single;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.induce.single.recovery.Hunch;
import dev.patchwright.engine.induce.single.recovery.Reconstruction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Guesses the record of a redesigned page about one thing, for a person to confirm. */
public final class SingleSuggester {
  private SingleSuggester() {}

  /** One record, in which a field with no likely value is empty; none if all would be. */
  public static Step<List<Row>> suggest(Breakage breakage) {
    return Step.run(Job.of(breakage.live(), breakage.page()))
        .map(run -> suggest(breakage, new Reconstruction(breakage, run)));
  }

  private static List<Row> suggest(Breakage breakage, Reconstruction record) {
    Map<String, Value> values = new LinkedHashMap<>();
    Row.fieldsOf(breakage.baseline().rows()).forEach(name -> values.put(name, record.live(name)));
    record
        .fields()
        .forEach((name, recovery) ->
            values.put(
                name,
                recovery.value(
                    record.hunches(name, true).stream()
                        .findFirst()
                        .map(Hunch::items)
                        .orElse(List.of()))));
    return values.values().stream().allMatch(Value::absent) ? List.of() : List.of(new Row(values));
  }
}

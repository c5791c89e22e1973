package dev.patchwright.engine.induce.single.recovery;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.induce.reading.Joined;
import dev.patchwright.engine.induce.reading.Pick;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Split;
import dev.patchwright.engine.induce.single.search.Fits;
import dev.patchwright.engine.induce.single.search.Search;
import dev.patchwright.engine.induce.single.subject.Meaning;
import dev.patchwright.engine.induce.single.subject.Option;
import dev.patchwright.engine.induce.single.subject.Subject;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jsoup.nodes.Element;

/** The named slots that held a field while its source was healthy, and those that did not. */
record Precedent(Map<String, Option> bySlot, Set<String> contradicted) {
  /** A slot that fitted this much worse than the best did so by chance. */
  private static final double BY_CHANCE = 3.5;

  private static final int MOST_BASELINES = 4;

  static final Precedent NONE = new Precedent(Map.of(), Set.of());

  /** An earlier page with its record. */
  record Past(Subject subject, Row record) {}

  static List<Past> pasts(List<Snapshot> baselines) {
    return baselines.stream()
        .filter(baseline -> baseline.rows().size() == 1)
        .limit(MOST_BASELINES)
        .map(baseline -> new Past(new Subject(baseline.page()), baseline.rows().getFirst()))
        .toList();
  }

  /** A slot counts only if no page that has it says something else there. */
  static Precedent of(String field, List<Past> pasts) {
    Map<String, Option> held = new LinkedHashMap<>();
    Set<String> contradicted = new HashSet<>();
    for (Past past : pasts) {
      Value value = past.record().get(field);
      if (value.absent()) {
        continue;
      }
      // An address has no label, and finding it in the markup takes resolving every link.
      List<Option> options =
          Search.of(past.subject(), Meaning.of(field), past.record())
              .exact(value, value.plain().startsWith("http") ? 0 : BY_CHANCE);
      Set<String> fitting = options.stream().map(Option::slot).collect(toSet());
      options.stream()
          .filter(option ->
              !option.slot().isEmpty() && option.cost() <= options.getFirst().cost() + BY_CHANCE)
          .forEach(option -> held.putIfAbsent(option.slot(), option));
      Stream.concat(
              past.subject().slots().stream().map(slot -> slot.name().toLowerCase(Locale.ROOT)),
              past.subject().tagged("h1").stream().limit(1).map(Element::normalName))
          .filter(name -> !fitting.contains(name))
          .forEach(contradicted::add);
    }
    held.keySet().removeAll(contradicted);
    return new Precedent(held, contradicted);
  }

  boolean refutes(String slot) {
    return contradicted.contains(slot);
  }

  boolean held(String slot) {
    return bySlot.containsKey(slot);
  }

  /** Whether the field was under this key, somewhere in the page's state. */
  boolean endsIn(String key) {
    return bySlot.keySet().stream()
        .anyMatch(slot -> slot.startsWith("state:") && Strings.CI.endsWith(slot, key));
  }

  /** What the slot's texts become if they are treated as they were. */
  List<String> carry(String slot, List<String> texts, Page page) {
    Option former = bySlot.get(slot);
    return former == null ? texts : carry(former.reading(), texts, page);
  }

  private static List<String> carry(Reading reading, List<String> texts, Page page) {
    List<String> read =
        switch (reading.source()) {
          case Joined(var parts, String separator) ->
              List.of(String.join(separator, carry(parts.getFirst(), texts, page)));
          case Split(Reading whole, String separator) ->
              carry(whole, texts, page).stream()
                  .flatMap(Splitter.on(separator)::splitToStream)
                  .toList();
          case Pick(_, int index) ->
              index >= texts.size() || -index > texts.size()
                  ? List.of()
                  : List.of(texts.get(Math.floorMod(index, texts.size())));
          default -> texts;
        };
    List<String> converted = Fits.apply(reading.chain(), read, page);
    return converted.isEmpty() ? read : converted;
  }
}

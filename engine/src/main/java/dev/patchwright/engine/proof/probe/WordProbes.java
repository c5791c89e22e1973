package dev.patchwright.engine.proof.probe;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.proof.trace.Sources;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Changes a word in each text and link, wherever the page has it. There are two pages, each with
 * half of the words, so that a table which looks one field up by another is caught out as well.
 */
final class WordProbes {
  private static final int MOST_STRAYS = 50;

  private WordProbes() {}

  static List<Probe> plan(Sources sources, Vocabulary vocabulary, List<String> fields) {
    List<String> worded = fields.stream().filter(field -> !sources.kind(field).respelt()).toList();
    List<Set<String>> halves = List.of(new LinkedHashSet<>(), new LinkedHashSet<>());
    for (int column = 0; column < worded.size(); column++) {
      for (int record = 0; record < sources.rows().size(); record++) {
        // The bits of the record's number part every two fields in some record.
        Set<String> half =
            halves.get(
                sources.oneThing() ? 0 : (Integer.bitCount(column & (record + 1)) + record) % 2);
        for (String item : sources.rows().get(record).get(worded.get(column)).plainItems()) {
          vocabulary
              .choose(item, record)
              .filter(word -> halves.stream().noneMatch(each -> each.contains(word)))
              .ifPresent(half::add);
        }
      }
    }
    return halves.stream()
        .map(vocabulary::renaming)
        .filter(renaming -> !renaming.isEmpty())
        .map(renaming -> probe(sources, renaming, worded))
        .toList();
  }

  private static Probe probe(Sources sources, Renaming renaming, List<String> fields) {
    List<Row> before = sources.rows();
    Set<String> touched =
        fields.stream()
            .filter(
                field -> before.stream().anyMatch(row -> renaming.touches(row.get(field).plain())))
            .collect(toCollection(LinkedHashSet::new));
    return new Probe(
        Probe.Type.WORDS,
        new Renamed(renaming).copyOf(sources.page()),
        touched,
        after -> {
          List<Probe.Lapse> lapses = new ArrayList<>();
          if (after.size() != before.size()) {
            lapses.add(new Probe.Lapse(Probe.Type.WORDS, null));
          }
          touched.stream()
              .filter(field -> !follows(before, after, field, renaming))
              .forEach(field -> lapses.add(new Probe.Lapse(Probe.Type.WORDS, field)));
          return lapses;
        });
  }

  /**
   * A word that an escape or a tag splits escapes the change, so a value need not show them all.
   */
  private static boolean follows(
      List<Row> before, List<Row> after, String field, Renaming renaming) {
    boolean stale =
        Row.itemsOf(after, field)
            .anyMatch(item -> renaming.touches(item) && renaming.undo(item).equals(item));
    Multiset<String> was = Probe.column(before, field, text -> text);
    Multiset<String> is = Probe.column(after, field, renaming::undo);
    for (String stray : Multisets.difference(is, was).stream().limit(MOST_STRAYS).toList()) {
      is.remove(stray);
      is.add(renaming.undoInsideWords(stray));
    }
    return !stale
        && (Multisets.containsOccurrences(was, is) || Multisets.containsOccurrences(is, was));
  }
}

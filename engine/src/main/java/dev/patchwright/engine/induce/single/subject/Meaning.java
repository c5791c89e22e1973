package dev.patchwright.engine.induce.single.subject;

import dev.patchwright.engine.select.ClassNames;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a field is about, as far as its name and its past tell. One example fits many readings, and
 * the one whose names agree with the field's is the least likely to fit by chance.
 */
public final class Meaning {
  private static final double STANDARD_SLOT = -2.6;
  private static final double FORMER_SLOT = -2;
  private static final double RELATED_NAME = -1.5;
  private static final double FOREIGN_SLOT = 1.5;
  private static final int STEM = 6;
  private static final Set<String> FILLERS = Set.of("url", "list", "the", "value", "text", "name");

  private final Optional<Topic> topic;
  private final String joined;
  private final List<String> stems;
  private final Set<String> formerSlots;
  private final Map<String, Boolean> related = new HashMap<>();
  private final Map<String, Double> slots = new HashMap<>();

  public Meaning(String field, Set<String> formerSlots) {

    this.topic = Topic.of(field);
    this.joined = String.join("", ClassNames.words(field));
    this.formerSlots = formerSlots;
    this.stems =
        ClassNames.words(field).stream()
            .filter(word -> word.length() > 2 && !FILLERS.contains(word))
            .map(word -> word.length() > 3 ? word.replaceFirst("s$", "") : word)
            .map(word -> word.substring(0, Math.min(word.length(), STEM)))
            .toList();
  }

  public static Meaning of(String field) {
    return new Meaning(field, Set.of());
  }

  public boolean is(Topic other) {
    return topic.equals(Optional.of(other));
  }

  /** What a named slot adds to a reading's cost: below zero where it suits the field. */
  public double ofSlot(String slot) {
    return slots.computeIfAbsent(slot, this::fit);
  }

  private double fit(String slot) {
    String name = slot.toLowerCase(Locale.ROOT);
    int rank = topic.map(known -> known.slots().indexOf(name)).orElse(-1);
    boolean former = formerSlots.contains(name);
    if (rank >= 0) {
      return STANDARD_SLOT + 0.15 * rank - (former ? 0.4 : 0);
    }
    String last = slot.substring(Math.max(slot.lastIndexOf('.'), slot.lastIndexOf(':')) + 1);
    if (String.join("", ClassNames.words(last)).equals(joined)
        && (topic.isEmpty() || last.equals(slot) || slot.startsWith("label:"))) {
      return STANDARD_SLOT + 0.5 - (former ? 0.4 : 0);
    }
    if (topic.isPresent() && Topic.anyClaims(name)) {
      return former ? 0 : FOREIGN_SLOT;
    }
    return former ? FORMER_SLOT : ofName(topic.isPresent() ? last : slot);
  }

  /** The same for a class, an id or a label. */
  public double ofName(String name) {
    return related.computeIfAbsent(name, this::relates) ? RELATED_NAME : 0;
  }

  private boolean relates(String name) {
    String phrase = String.join(" ", ClassNames.words(name));
    return topic.filter(known -> known.isNamedIn(phrase)).isPresent()
        || (!stems.isEmpty()
            && stems.stream().allMatch(stem -> (" " + phrase).contains(" " + stem)));
  }
}

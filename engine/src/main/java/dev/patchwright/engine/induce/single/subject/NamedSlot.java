package dev.patchwright.engine.induce.single.subject;

import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Source;
import java.util.List;

/**
 * A place that the page names for machines: a meta tag, or a path in JSON-LD.
 *
 * @param texts what {@code all} gives, never empty
 */
public record NamedSlot(String name, Source first, Source all, List<String> texts, double cost) {
  public Option option(boolean many, Chain chain, List<String> items, Meaning meaning) {
    return new Option(
        new Reading(many ? all : first, chain),
        items,
        name,
        cost + chain.cost() + meaning.ofSlot(name));
  }
}

package dev.patchwright.engine.induce.single.search;

import dev.patchwright.dom.Css;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Cut;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.induce.single.RecordWriter;
import dev.patchwright.engine.induce.single.route.Route;
import dev.patchwright.engine.induce.single.subject.NamedSlot;
import dev.patchwright.engine.induce.single.subject.Option;
import dev.patchwright.engine.induce.single.subject.Topic;
import dev.patchwright.engine.script.Regex;
import dev.patchwright.engine.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds readings of a yes or no. Any page has many by chance, so only the field's name counts. */
public final class PageFlags {
  private static final Pattern NEGATION =
      Pattern.compile("(?i)(?<![a-z])(?:not?|non|out|un\\w+)(?![a-z])");
  private static final Cut IN_STOCK = new Cut.Matching(new Regex("([Ii]n ?[Ss]tock)"), 0);

  /** Whether a reading gives anything. {@link RecordWriter} writes it as a plain test. */
  public record Presence(Reading reading) implements Source {
    @Override
    public List<String> read(Scope scope) {
      return List.of(String.valueOf(!reading.text(scope).isEmpty()));
    }

    @Override
    public String js(Script script, String scope) {
      return "String(" + reading.js(script, scope) + " !== '')";
    }

    @Override
    public double cost() {
      return reading.cost();
    }
  }

  private PageFlags() {}

  static List<Option> options(Search search, boolean wanted) {
    List<String> value = List.of(String.valueOf(wanted));
    List<Option> options = new ArrayList<>();
    for (NamedSlot slot : search.subject().slots()) {
      if (search.meaning().ofSlot(slot.name()) < 0) {
        options.add(
            slot.option(false, Chain.NONE, List.of(slot.texts().getFirst()), search.meaning()));
        if (search.meaning().is(Topic.AVAILABILITY)) {
          options.add(
              presence(
                  slot.option(false, Chain.of(IN_STOCK), List.of(), search.meaning()), search));
        }
      }
    }
    options.addAll(
        StateSearch.one(search, value.getFirst()).stream()
            .filter(option -> search.meaning().ofSlot(option.slot()) < 0)
            .toList());
    badges(search).map(badge -> presence(badge, search)).forEach(options::add);
    return options.stream().filter(option -> option.items().equals(value)).toList();
  }

  private static Stream<Option> badges(Search search) {
    return search.subject().classNames().stream()
        .filter(name -> search.meaning().ofName(name) < 0 && !NEGATION.matcher(name).find())
        .filter(
            name -> search.subject().ofClass(name).stream().noneMatch(search.subject()::isAside))
        .map(name -> new Route("." + Css.identifier(name), List.of(), 1, 0.4, ""))
        .map(route -> route.option(new Take.Attribute("class"), Chain.NONE, false, List.of(), -2));
  }

  private static Option presence(Option option, Search search) {
    Source presence = new Presence(option.reading());
    return option.through(presence, presence.read(search.subject().scope()), 0.2);
  }
}

package dev.patchwright.engine.induce.field;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Conversion;
import dev.patchwright.engine.induce.convert.Link;
import dev.patchwright.engine.induce.reading.Above;
import dev.patchwright.engine.induce.reading.Column;
import dev.patchwright.engine.induce.reading.Data;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.InGroup;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Parsed;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.induce.reading.TableColumn;
import dev.patchwright.engine.select.ClassNames;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How the field was read before the redesign, as far as the old page shows.
 *
 * @param conversions those that the old values had been through
 * @param words of the field's name, and of the classes, labels and headers that led to it
 */
public record Habit(List<Chain> conversions, Set<String> words) {
  private static final Set<String> NOISE =
      Set.of(
          "field",
          "views",
          "contains",
          "nth",
          "child",
          "type",
          "first",
          "last",
          "class",
          "data",
          "div",
          "span",
          "not",
          "href",
          "cell",
          "text");

  private static final LoadingCache<String, Set<String>> WORDS =
      Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build(Habit::split);

  public static Habit none(String field) {
    return new Habit(List.of(), wordsIn(field));
  }

  public static Habit of(Field old) {
    Set<String> words = new HashSet<>(wordsIn(old.name()));
    old.readings().forEach(reading -> words.addAll(wordsOf(reading.source())));
    return new Habit(old.readings().stream().map(Reading::chain).toList(), words);
  }

  /** With the parser's own way of resolving links; without any, if all it did was the usual. */
  public Habit linking(Optional<Link> link) {
    Function<Conversion, Stream<Conversion>> own =
        step ->
            step.equals(Link.RESOLVED)
                ? link.<Conversion>map(way -> way).stream()
                : Stream.of(step);
    return new Habit(
        conversions.stream()
            .map(chain -> new Chain(chain.steps().stream().flatMap(own).toList()))
            .toList(),
        words);
  }

  public boolean had(Class<? extends Conversion> kind) {
    return conversions.stream().anyMatch(chain -> chain.has(kind));
  }

  boolean had(Conversion conversion) {
    return conversions.stream().anyMatch(chain -> chain.steps().contains(conversion));
  }

  /** Whether the source goes by a name that the field, or its old place, had. */
  boolean recalls(Source source) {
    return wordsOf(source).stream()
        .anyMatch(
            word -> words.stream().anyMatch(own -> own.startsWith(word) || word.startsWith(own)));
  }

  private static Set<String> wordsOf(Source source) {
    return switch (source) {
      case Nodes nodes -> wordsIn(nodes.path().stream().map(Habit::nameOf).collect(joining(" ")));
      case Data data -> wordsIn(String.join(" ", data.path().keys()));
      case Parsed parsed -> wordsOf(parsed.data());
      case InGroup group -> wordsOf(group.data());
      default -> Set.of();
    };
  }

  private static String nameOf(Hop hop) {
    return switch (hop) {
      case Hop.Find find -> find.selector().css();
      case Hop.Filter filter -> filter.selector().css();
      case Above above -> above.selector().css();
      case Column column -> column.header();
      case TableColumn column -> column.header();
      default -> "";
    };
  }

  private static Set<String> wordsIn(String text) {
    return WORDS.get(text);
  }

  private static Set<String> split(String text) {
    return ClassNames.words(text).stream()
        .filter(word -> word.length() >= 3 && !NOISE.contains(word))
        .collect(toSet());
  }
}

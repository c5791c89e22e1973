package dev.patchwright.engine.proof.probe;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.locate.Dates;
import dev.patchwright.engine.locate.EmbeddedJson;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trace.Tokens;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.TextNode;

/** Chooses the words of a value that a probe can change without changing the value's format. */
final class Vocabulary {
  private static final Pattern YEAR = Pattern.compile("(?:19|20)\\d\\d");
  private static final Set<String> OF_ADDRESSES =
      Set.of(
          "http", "https", "www", "com", "org", "html", "jpg", "jpeg", "png", "webp", "pdf", "amp");

  private final Sources sources;
  private final Set<String> mentioned;
  private final Set<String> fixed = new HashSet<>(OF_ADDRESSES);
  private final Multiset<String> uses = HashMultiset.create();

  /**
   * @param parser whose own words are changed last: they may be labels that it looks for
   * @param owners words that the owner wrote, in a filter or a constant, and that stay as they are
   */
  Vocabulary(Sources sources, Parser parser, Set<String> owners) {
    this.sources = sources;
    mentioned = new HashSet<>(Tokens.words(parser.source()));
    fixed.addAll(owners);
    fixed.addAll(Tokens.words(sources.page().page().url()));
    for (String field : Row.fieldsOf(sources.rows())) {
      sources.fixedWords(field).stream().filter(mentioned::contains).forEach(fixed::add);
      for (int record = 0; record < sources.rows().size(); record++) {
        uses.addAll(Tokens.words(sources.rows().get(record).get(field).plain()));
        if (sources.kind(field) == ValueKind.DATE) {
          // An address may hold the day as one run of digits.
          Dates.readings(sources.rows().get(record).get(field).plain(), Instant.EPOCH)
              .forEach(day -> fixed.add(day.date().format(DateTimeFormatter.BASIC_ISO_DATE)));
          sources
              .of(record, field)
              .places()
              .forEach(place -> fixed.addAll(Tokens.words(place.written())));
        }
      }
    }
    Set<String> keys = new HashSet<>();
    for (EmbeddedJson json : sources.page().json()) {
      keys.add(json.name());
      keys.add(json.element().id());
      addKeys(json.root(), keys);
    }
    keys.forEach(key -> Tokens.words(key).stream().filter(mentioned::contains).forEach(fixed::add));
  }

  Renaming renaming(Collection<String> words) {
    return new Renaming(words, Sets.union(uses.elementSet(), Sets.union(fixed, mentioned)));
  }

  /** The rarest word that the value shares with its place on the page. */
  Optional<String> choose(String item, int record) {
    List<Place> places = sources.find(item, record);
    Set<String> written = new HashSet<>();
    places.stream().limit(3).forEach(place -> written.addAll(wordsOf(place)));
    return Tokens.words(item).stream()
        .filter(word -> changeable(word) && (places.isEmpty() || written.contains(word)))
        .min(
            Comparator.<String, Boolean>comparing(mentioned::contains)
                .thenComparing(word -> !CharMatcher.ascii().matchesAllOf(word))
                .thenComparingInt(uses::count)
                .thenComparingInt(word -> -word.length()));
  }

  /** A word that a tag splits is in no text node, so no renaming would reach it. */
  private static List<String> wordsOf(Place place) {
    boolean split = place.inText() && place.whole() && place.element().childNodeSize() > 1;
    return split
        ? place
            .element()
            .nodeStream(TextNode.class)
            .flatMap(node -> Tokens.words(node.getWholeText()).stream())
            .toList()
        : Tokens.words(place.written());
  }

  private boolean changeable(String word) {
    boolean digits = Character.isDigit(word.charAt(0));
    return word.length() >= (digits ? 3 : 2)
        && !fixed.contains(word)
        && !(digits && YEAR.matcher(word).matches());
  }

  private static void addKeys(JsonSpot spot, Set<String> keys) {
    keys.add(spot.key());
    if (spot.key().equals("@type") || spot.key().equals("__typename")) {
      keys.add(spot.node().toString());
    }
    spot.children().forEach(child -> addKeys(child, keys));
  }
}

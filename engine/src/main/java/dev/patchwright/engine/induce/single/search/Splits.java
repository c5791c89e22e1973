package dev.patchwright.engine.induce.single.search;

import com.google.common.base.Splitter;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.reading.Fragments;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Split;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.induce.single.subject.Option;
import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.script.Js;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Readings of a list whose items share one text, with commas, breaks or tags between them. */
final class Splits {
  private static final List<String> SEPARATORS =
      List.of("\n", ",", ";", "|", "·", "•", " / ", " > ", " and ", " & ");
  private static final int MOST_PLACES = 5;

  private final Search search;
  private final Subject subject;
  private final List<String> wanted;

  Splits(Search search, List<String> wanted) {
    this.search = search;
    this.subject = search.subject();
    this.wanted = wanted;
  }

  /** Ways to take apart the text that a reading gives. Some may give other items. */
  Stream<Option> of(Option whole, String text) {
    if (wanted.size() == 1) {
      // Keywords are separated by commas even on a page that has only one.
      return whole.slot().endsWith("keywords")
          ? split(whole, text, ",").map(option -> option.plus(-0.3)).stream()
          : Stream.empty();
    }
    Stream<Option> fragments =
        Fragments.TAGS.stream()
            .filter(tag -> text.contains("<" + tag))
            .map(tag -> new Fragments(whole.reading(), tag))
            .map(items -> whole.through(items, Reading.of(items).items(subject.scope()), 0.2));
    return Stream.concat(
        fragments,
        SEPARATORS.stream().flatMap(separator -> split(whole, text, separator).stream()).limit(1));
  }

  Stream<Option> ofMarkup() {
    String all = String.join(", ", wanted);
    return subject.index().find(wanted.getFirst()).stream()
        .filter(place -> place.inText() && wanted.size() > 1)
        .limit(MOST_PLACES)
        .map(place -> place.whole() ? Html.parent(place.element()) : place.element())
        .filter(holder -> holder != null && Fits.isAbout(subject.index().text(holder), all))
        .distinct()
        .flatMap(this::spots)
        .flatMap(spot -> ValueSearch.at(search, spot).stream())
        .flatMap(whole -> of(whole, whole.reading().text(subject.scope())));
  }

  /** All of the element's lines, and the stretch from the first item to the last. */
  private Stream<Spot> spots(Element holder) {
    String lines = subject.scope().take(Take.LINES, holder);
    Take take = lines.contains("\n") ? Take.LINES : Take.TEXT;
    int start = lines.indexOf(wanted.getFirst());
    int last = lines.lastIndexOf(wanted.getLast());
    Optional<Chain> stretch =
        start < 0 || last < start
            ? Optional.empty()
            : Fits.chain(
                List.of(subject.scope().take(take, holder)),
                List.of(Texts.collapse(lines.substring(start, last + wanted.getLast().length()))),
                subject.page());
    return Stream.concat(stretch.stream(), Stream.of(Chain.NONE))
        .distinct()
        .map(chain -> new Spot(holder, take, chain));
  }

  /** The parts may each need some cleaning, as numbered steps do. */
  private Optional<Option> split(Option whole, String text, String separator) {
    List<String> parts =
        Splitter.on(separator)
            .splitToStream(text)
            .map(Js::trim)
            .filter(part -> !part.isEmpty())
            .toList();
    return parts.size() != wanted.size()
        ? Optional.empty()
        : Fits.chain(parts, wanted, subject.page())
            .map(chain ->
                new Option(
                    new Reading(new Split(whole.reading(), separator), chain),
                    wanted,
                    whole.slot(),
                    whole.cost() + 0.2 + chain.cost()));
  }
}

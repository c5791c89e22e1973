package dev.patchwright.engine.locate;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.patchwright.engine.locate.Place.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The addresses in a page's attributes and JSON, by what they resolve to. */
final class LinkIndex {
  private static final Pattern LINK_NAME =
      Pattern.compile("(?i)href|src|url|link|action|poster|cite|image|img|original|path|slug");
  private static final Pattern LINK_START = Pattern.compile("(?i)https?:|\\.{0,2}/|\\?");
  private static final Pattern SRCSET_ITEM =
      Pattern.compile("([^\\s,]\\S*?)(?: [\\d.]+[wx] ?(?:,|$)|, |$)");
  private static final Pattern CSS_URL = Pattern.compile("url\\( ?['\"]?([^'\")]+)");

  private final ListMultimap<String, Place> byAddress = ArrayListMultimap.create();

  LinkIndex(List<Slot> strings, Function<String, Optional<String>> resolver) {
    Map<String, Optional<String>> resolved = new HashMap<>();
    for (Slot slot : strings) {
      for (Place place : linksIn(slot)) {
        resolved
            .computeIfAbsent(place.written(), resolver)
            .ifPresent(address -> byAddress.put(address, place));
      }
      for (InnerLink inner : InnerLink.in(slot.text())) {
        resolved
            .computeIfAbsent(inner.address(), resolver)
            .ifPresent(address ->
                byAddress.put(address, new Place(slot, inner.start(), inner.end(), Spelling.LINK)));
      }
    }
  }

  List<Place> find(String address) {
    return byAddress.get(address);
  }

  /** The parts of a slot that may be addresses. */
  static List<Place> linksIn(Slot slot) {
    String name = Slots.nameOf(slot);
    if (name.toLowerCase(Locale.ROOT).endsWith("srcset")) {
      return parts(slot, SRCSET_ITEM);
    }
    if (name.equals("style")) {
      return parts(slot, CSS_URL);
    }
    boolean link =
        name.equals("href")
            || LINK_START.matcher(slot.text()).lookingAt()
            || (!name.equals("class") && LINK_NAME.matcher(name).find());
    return link ? List.of(Place.of(slot, Spelling.LINK)) : List.of();
  }

  private static List<Place> parts(Slot slot, Pattern pattern) {
    return pattern
        .matcher(slot.text())
        .results()
        .map(part -> new Place(slot, part.start(1), part.end(1), Spelling.LINK))
        .toList();
  }
}

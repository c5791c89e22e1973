package dev.patchwright.engine.induce.convert;

import com.google.common.base.CharMatcher;
import dev.patchwright.core.page.Page;
import dev.patchwright.dom.Percent;
import dev.patchwright.engine.locate.InnerLink;
import dev.patchwright.engine.script.Js;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A wanted value, with the ways in which a page may spell it. */
public final class Target {
  private static final int MOST_PLACES = 3;
  private static final int LONGEST_SURROUNDING = 6000;
  private static final String TRACKING = "?utm_";
  private static final Pattern ADDRESS = Pattern.compile("[^\\s'\"(),]*[/.?][^\\s'\"(),]+");
  private static final List<Replace> RESPELLINGS =
      List.of(
          new Replace("\n", " "),
          new Replace("\n", ", "),
          new Replace("\n", "; "),
          new Replace("–", "-"),
          new Replace("‑", "-"),
          new Replace("’", "'"),
          new Replace("\u00AD", ""),
          new Replace("\u200B", ""),
          new Replace("_", " "),
          new Replace(" ", ""));

  private final String wanted;
  private final Page page;
  private final Map<String, List<Sighting>> sightings = new HashMap<>();
  private final List<String> endings;
  private final Figures figures;

  public Target(String wanted, Page page) {
    this.wanted = wanted;
    this.page = page;
    this.endings =
        wanted.startsWith("http")
            ? Stream.of(wanted, Percent.decode(wanted))
                .map(link ->
                    link.substring(
                        Math.max(link.lastIndexOf('/', link.length() - 2) + 1, link.length() - 3)))
                .toList()
            : List.of();
    this.figures = new Figures(wanted, page);
  }

  /** Whether some conversion may get the value out of the text. */
  public boolean isIn(String raw) {
    return !in(raw).isEmpty();
  }

  List<Sighting> in(String raw) {
    return raw.length() > LONGEST_SURROUNDING + 3L * wanted.length()
        ? List.of()
        : sightings.computeIfAbsent(raw, this::sight);
  }

  private List<Sighting> sight(String raw) {
    List<Sighting> found = new ArrayList<>();
    if (raw.isEmpty() || wanted.isEmpty()) {
      return found;
    }
    texts(Chain.NONE, raw, found);
    if (found.isEmpty()) {
      respelled(raw, found);
    }
    if (raw.indexOf('\n') < 0) {
      links(raw, found);
      redirects(raw, found);
    }
    figures.sight(raw, found);
    wrapped(raw, found);
    return found;
  }

  private void texts(Chain before, String text, List<Sighting> found) {
    int seen = 0;
    for (int at = text.indexOf(wanted);
        at >= 0 && seen < MOST_PLACES;
        at = text.indexOf(wanted, at + 1)) {
      if (!splitsNumber(text, at)
          && !splitsNumber(text, at + wanted.length())
          && !isPrice(text, at)) {
        Cuts.Span span = new Cuts.Span(text, at, at + wanted.length());
        found.add(new Sighting(before, span, Chain.NONE, text.equals(wanted), true));
        seen++;
      }
    }
  }

  /** A price is to be read as a number, or the next one loses what follows its thousands mark. */
  private boolean isPrice(String text, int at) {
    return at > 0
        && Character.getType(text.charAt(at - 1)) == Character.CURRENCY_SYMBOL
        && figures.isPlainNumber();
  }

  private static boolean splitsNumber(String text, int at) {
    return at > 0
        && at < text.length()
        && Character.isDigit(text.charAt(at - 1))
        && Character.isDigit(text.charAt(at));
  }

  private void respelled(String raw, List<Sighting> found) {
    if (raw.length() < wanted.length()) {
      return;
    }
    for (Replace replace : RESPELLINGS) {
      if (raw.contains(replace.from()) && !wanted.contains(replace.from())) {
        texts(Chain.of(replace), replace.apply(raw, page), found);
      }
    }
    if (raw.contains("</") || raw.contains("<br") || (raw.contains("&") && raw.contains(";"))) {
      StripTags strip = new StripTags();
      texts(Chain.of(strip), strip.apply(raw, page), found);
    }
    String lower = raw.toLowerCase(Locale.ROOT);
    int at = lower.length() == raw.length() ? lower.indexOf(wanted.toLowerCase(Locale.ROOT)) : -1;
    if (at >= 0 && at + wanted.length() <= raw.length()) {
      for (LetterCase letterCase : LetterCase.values()) {
        offer(raw, at, at + wanted.length(), Chain.of(letterCase), found);
      }
    }
  }

  private void links(String raw, List<Sighting> found) {
    if (endings.stream().noneMatch(raw::contains) || raw.length() > 4L * wanted.length() + 200) {
      return;
    }
    int known = found.size();
    if (raw.contains(TRACKING)) {
      Chain untracked = Chain.of(new Cut.Between("", TRACKING, 1.5), Link.RESOLVED);
      if (untracked.apply(raw, page).equals(wanted)) {
        found.add(Sighting.ofAll(raw, untracked));
      }
    }
    for (Link link : Link.values()) {
      if (!offer(raw, 0, raw.length(), Chain.of(link), found)) {
        ADDRESS
            .matcher(raw)
            .results()
            .limit(8)
            .filter(address ->
                wanted.endsWith(CharMatcher.anyOf("./").trimLeadingFrom(address.group())))
            .forEach(address -> offer(raw, address.start(), address.end(), Chain.of(link), found));
      }
    }
    if (found.size() == known
        && wanted.endsWith(raw.replace("../", ""))
        && !BasedLink.baseOf(page).isEmpty()) {
      offer(raw, 0, raw.length(), Chain.of(new BasedLink()), found);
    }
  }

  private void redirects(String raw, List<Sighting> found) {
    for (InnerLink inner : InnerLink.in(raw)) {
      for (Link link : Link.values()) {
        if (link.apply(inner.address(), page).equals(wanted)) {
          found.add(Sighting.ofAll(raw, Chain.of(new Redirect(inner.parameter()), link)));
        }
      }
    }
  }

  /** Only an address or a short mark may be added: more would be a known value baked in. */
  private void wrapped(String raw, List<Sighting> found) {
    int at = raw.length() < 2 || raw.equals(wanted) ? -1 : wanted.lastIndexOf(raw);
    if (at < 0 || splitsNumber(wanted, at) || splitsNumber(wanted, at + raw.length())) {
      return;
    }
    Wrap wrap = new Wrap(wanted.substring(0, at), wanted.substring(at + raw.length()));
    if (wanted.startsWith("http")
        || wanted.startsWith("/")
        || wanted.length() - raw.length() <= 8) {
      found.add(Sighting.ofAll(raw, Chain.of(wrap)));
    }
  }

  private boolean offer(String raw, int start, int end, Chain after, List<Sighting> found) {
    boolean fits = Js.clean(after.apply(raw.substring(start, end), page)).equals(wanted);
    if (fits) {
      found.add(
          new Sighting(
              Chain.NONE,
              new Cuts.Span(raw, start, end),
              after,
              end - start == raw.length(),
              true));
    }
    return fits;
  }
}

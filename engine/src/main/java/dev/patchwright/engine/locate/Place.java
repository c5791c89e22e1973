package dev.patchwright.engine.locate;

import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/**
 * One occurrence of a value: the characters from {@code start} to {@code end} of a slot's text.
 *
 * <p>In the page's text, the slot is the innermost element that holds the whole occurrence.
 */
public record Place(Slot slot, int start, int end, Spelling spelling) {
  private static final Pattern MINUS = Pattern.compile("(?<![\\p{L}\\d])[-−]\\p{Sc}?$");
  private static final Pattern MULTIPLIER =
      Pattern.compile(" ?(?:[kKM]|Mio|Mrd|bn|[mb]illion|thousand)(?!\\p{L})| ?[万億亿]");

  /** How the page's wording differs from the value's, closest first. */
  public enum Spelling {
    EXACT,
    /** An address that resolves to the value. */
    LINK,
    /** The value once tags are dropped and entities decoded. The place is the whole slot. */
    MARKUP,
    DATE,
    NUMBER,
    /** A hundred times the value, in an attribute or in JSON that is named for money. */
    CENTS,
    /** Other letter case, quotes, dashes or spacing. */
    FOLDED,
    /** Similar, but not the same. Only {@link IndexedPage#findNear} gives these. */
    NEAR
  }

  static Place of(Slot slot, Spelling spelling) {
    return new Place(slot, 0, slot.text().length(), spelling);
  }

  public Element element() {
    return slot.element();
  }

  /** Whether the value is all of the slot's text. */
  public boolean whole() {
    return start == 0 && end == slot.text().length();
  }

  /** Whether the rest of the slot's text is free of digits. */
  public boolean hasAllDigits() {
    return !Texts.hasDigit(before()) && !Texts.hasDigit(after());
  }

  /** The value as the page words it. */
  public String written() {
    return slot.text().substring(start, end);
  }

  public String before() {
    return slot.text().substring(0, start);
  }

  public String after() {
    return slot.text().substring(end);
  }

  /** Whether the value is in the page's text, and not in an attribute or in JSON. */
  public boolean inText() {
    return slot instanceof Slot.Text || slot instanceof Slot.OwnText;
  }

  public boolean struck() {
    return Slots.isStruck(slot);
  }

  /** For a number: whether a minus stands before the place. */
  public boolean losesSign() {
    return inText()
        && MINUS
            .matcher(slot.text())
            .useTransparentBounds(true)
            .region(Math.max(0, start - 2), start)
            .find();
  }

  /** For a number: whether a "k" or the like follows the place. */
  public boolean losesMultiplier() {
    return inText()
        && MULTIPLIER.matcher(slot.text()).region(end, slot.text().length()).lookingAt();
  }

  Place spelled(Spelling other) {
    return new Place(slot, start, end, other);
  }
}

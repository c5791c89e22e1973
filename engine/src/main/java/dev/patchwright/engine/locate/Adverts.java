package dev.patchwright.engine.locate;

import com.google.common.base.Splitter;
import java.util.regex.Pattern;

/**
 * Paid rows must say that they are, by law in most places and by {@code rel} for search engines.
 */
public final class Adverts {
  private static final String LABELS =
      "sponsored|promoted|advert(?:isement|orial|entie)?|anzeige|werbung|gesponsert|sponsorisé|publicité"
          + "|patrocinado|publicidad|sponsorizzato|pubblicità|annons|reklama|реклама|広告|广告";
  private static final Pattern LABEL = Pattern.compile("(?iu)" + LABELS);
  private static final Pattern NAME = Pattern.compile("(?iu)ads?|" + LABELS);
  private static final Pattern LOOSE_LABEL =
      Pattern.compile(
          "(?iu)ad|sponsor\\p{L}*|gespons\\p{L}+|publici\\p{L}+|annonse|reklam|" + LABELS);
  private static final Pattern LOOSE_NAME =
      Pattern.compile("(?i)sponsor|advert|promo|(?:^|[\\s_-])ads?(?:$|[\\s_-])");

  private Adverts() {}

  /** Whether the region says outright that it is paid for. */
  public static boolean isMarked(IndexedPage page, Region region) {
    return page.slots(region).stream().anyMatch(slot -> marks(slot, region));
  }

  /**
   * Whether anything in it suggests so, such as a class "promo": a sign that needs a second one.
   */
  public static boolean isHinted(IndexedPage page, Region region) {
    return page.slots(region).stream().anyMatch(Adverts::hints);
  }

  private static boolean marks(Slot slot, Region region) {
    return switch (slot) {
      case Slot.Attribute attribute ->
          (attribute.name().equals("rel")
                  || (attribute.name().equals("class")
                      && region.parts().contains(Region.of(slot.element()))))
              && Splitter.on(' ').splitToStream(slot.text()).anyMatch(NAME.asMatchPredicate());
      case Slot.JsonLeaf leaf ->
          slot.text().equals("true")
              && NAME.matcher(leaf.spot().key().replaceFirst("^is_?", "")).matches();
      case Slot.Text _, Slot.OwnText _ -> LABEL.matcher(slot.text()).matches();
    };
  }

  private static boolean hints(Slot slot) {
    if (slot instanceof Slot.Attribute attribute) {
      boolean naming = attribute.name().equals("class") || attribute.name().equals("rel");
      return LOOSE_NAME.matcher(naming ? attribute.text() : attribute.name()).find();
    }
    return LOOSE_LABEL.matcher(slot.text()).matches();
  }
}

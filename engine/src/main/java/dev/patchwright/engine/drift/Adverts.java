package dev.patchwright.engine.drift;

import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import java.util.regex.Pattern;

/** Recognises what a page itself marks as paid for, or as beside its content. */
final class Adverts {
  private static final Pattern NAME =
      Pattern.compile("(?i)sponsor|advert|promo|(?:^|[\\s_-])ads?(?:$|[\\s_-])");
  private static final Pattern LABEL =
      Pattern.compile(
          "(?iu)ad|advert(?:isement|entie)?|sponsor\\p{L}*|gespons\\p{L}+|promoted|anzeige|werbung|publici\\p{L}+|pubblicità|patrocinado|annonse?|reklama?|реклама|広告|广告");

  private static final Pattern ASIDE =
      Pattern.compile(
          "(?i)^(?:aside|nav|footer)$|related|recommend|popular|similar|sidebar|trending|teaser|newsletter|consent");

  private Adverts() {}

  static boolean isAside(String marking) {
    return ASIDE.matcher(marking).find();
  }

  static boolean isMarked(IndexedPage page, Region region) {
    return page.slots(region).stream().anyMatch(Adverts::isMark);
  }

  private static boolean isMark(Slot slot) {
    if (slot instanceof Slot.Attribute attribute) {
      boolean naming = attribute.name().equals("class") || attribute.name().equals("rel");
      return NAME.matcher(naming ? attribute.text() : attribute.name()).find();
    }
    return LABEL.matcher(slot.text()).matches();
  }
}

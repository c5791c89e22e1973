package dev.patchwright.engine.proof;

import com.google.common.base.Splitter;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import java.util.regex.Pattern;

/**
 * Paid rows must say that they are, by law in most places and by {@code rel} for search engines.
 */
final class Adverts {
  private static final Pattern WORD =
      Pattern.compile(
          "(?iu)sponsored|promoted|advert(?:isement|orial)?|ads?|anzeige|werbung|gesponsert|sponsorisé|publicité|patrocinado|publicidad|sponsorizzato|advertentie|annons|reklama");

  private Adverts() {}

  static boolean isMarked(IndexedPage page, Region region) {
    return page.slots(region).stream().anyMatch(slot -> marks(slot, region));
  }

  private static boolean marks(Slot slot, Region region) {
    return switch (slot) {
      case Slot.Attribute attribute ->
          (attribute.name().equals("rel")
                  || (attribute.name().equals("class")
                      && Sources.parts(region).contains(Region.of(slot.element()))))
              && Splitter.on(' ').splitToStream(slot.text()).anyMatch(WORD.asMatchPredicate());
      case Slot.JsonLeaf leaf ->
          slot.text().equals("true")
              && WORD.matcher(leaf.spot().key().replaceFirst("^is_?", "")).matches();
      case Slot.Text _, Slot.OwnText _ ->
          slot.text().length() > 3 && WORD.matcher(slot.text()).matches();
    };
  }
}

package dev.patchwright.ui.desk;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import org.jspecify.annotations.Nullable;

/**
 * A source that is to be added.
 *
 * @param key inferred where null
 * @param pushed the first page; without it, one is fetched, by a browser where there are steps
 * @param detailParser needed exactly where the settings ask for detail pages
 */
public record NewSource(
    String name,
    Settings settings,
    Parser parser,
    @Nullable Key key,
    PageInput.@Nullable Upload pushed,
    @Nullable Parser detailParser) {
  /** Refuses parts that do not go together. */
  void check() {
    Source.checkName(name);
    if ((settings.crawl().details() == null) != (detailParser == null)) {
      throw Refusal.badInput(
          "Detail pages need both the field that links to them and a parser for them.");
    }
    if (detailParser != null) {
      Source.checkName(Crawl.Details.sourceOf(name));
    }
    if (detailParser != null && pushed != null) {
      throw Refusal.badInput(
          "Detail pages are fetched, and with a pushed page nothing is. Leave the page out.");
    }
  }
}

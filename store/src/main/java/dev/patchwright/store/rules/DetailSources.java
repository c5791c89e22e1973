package dev.patchwright.store.rules;

import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.Origin;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import java.util.Optional;

/** The source that watches another's detail pages. */
final class DetailSources {
  private DetailSources() {}

  static Optional<Source> of(Change change, Source list) {
    return change
        .find(Tables.SOURCES, Crawl.Details.sourceOf(list.name()))
        .filter(it -> it.settings().origin() == Origin.DETAILS);
  }

  /**
   * Gives it what it inherits of the list's settings: the request, the patchers and the use of
   * models.
   */
  static void follow(Change change, Source list) {
    of(change, list)
        .ifPresent(details -> {
          Settings own = details.settings();
          change.put(
              details.with(
                  list.settings().forDetails(own.request().url()).withAutoMerge(own.autoMerge())));
        });
  }
}

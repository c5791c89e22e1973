package dev.patchwright.store.rules;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.Declaration;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.core.source.Live;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What applying a source's files does to it. */
public final class Edits {
  private Edits() {}

  public static Source configure(
      Change change, Blobs blobs, String name, Declaration declared, String what, String by) {
    Source source = change.source(name);
    Evidence evidence = source.evidence();
    Source changed =
        source
            .with(declared.over(source.settings()))
            .with(
                new Evidence(
                    requireNonNullElse(declared.key(), evidence.key()),
                    evidence.baselines(),
                    evidence.retired()))
            .with(source.health().settled(source.health().outcome(), source.health().reason()));
    change.put(changed);
    change.log(source, Event.Kind.CONFIGURED, what, by);
    DetailSources.follow(change, changed);
    if (!Objects.equals(declared.request().charset(), source.settings().request().charset())) {
      Stream.of(name, Crawl.Details.sourceOf(name))
          .flatMap(owner -> change.list(Tables.KNOWN_PAGES.all().of(owner)).stream())
          .toList()
          .forEach(page -> change.delete(Tables.KNOWN_PAGES, Tables.KNOWN_PAGES.id(page)));
    }
    if (!changed.evidence().key().equals(evidence.key())) {
      Feed.restart(change, blobs, changed);
    }
    return changed;
  }

  /**
   * Makes an operator's own parser the live one.
   *
   * @param revision of the source when the parser was compared with the live one
   * @param baselines what the new parser reads, newest first
   */
  public static Handover replaceParser(
      Change change, String name, long revision, Hash parser, List<Baseline> baselines, String by) {
    Source source = change.source(name);
    Live live = source.live();
    if (live.revision() != revision) {
      throw Refusal.conflict(
          "The parser of %s changed while the files were applied. Pull, and apply again."
              .formatted(name));
    }
    int number = Versions.succeed(change, source, parser, by, by, null);
    String text = "Version %d, from the source's file, is live.".formatted(number);
    change.log(source, Event.Kind.CONFIGURED, text, by);
    Source changed =
        Incidents.close(change, source, State.SUPERSEDED, text, by)
            .with(new Live(number, revision + 1, parser, live.approvalsInARow(), false))
            .with(source.evidence().withBaselines(baselines))
            .with(source.health().settled(Outcome.HEALTHY, text));
    return Incidents.save(change, source, changed);
  }
}

package dev.patchwright.core.check;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.core.source.Incident;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Symptoms;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The part of a source that a check is judged by. Where it has changed by the time the check is
 * recorded, the page is judged again.
 */
public record Grounds(
    String source, long revision, Hash parser, Evidence evidence, @Nullable Break known) {
  /** The break that the source has already, and the page that showed it. */
  public record Break(String repair, PageRef page, Symptoms symptoms) {}

  public static Grounds of(Source source) {
    Incident incident = source.incident();
    return new Grounds(
        source.name(),
        source.live().revision(),
        source.live().parser(),
        source.evidence(),
        incident == null
            ? null
            : new Break(incident.repair(), incident.page(), incident.symptoms()));
  }

  /** For a parser that is no source's live one. */
  public static Grounds of(Hash parser, Evidence evidence) {
    return new Grounds("", 0, parser, evidence, null);
  }

  /** For one of many pages, whose own last reading is the best evidence. */
  public Grounds startingFrom(Baseline own) {
    return new Grounds(source, revision, parser, evidence.grownBy(own), known);
  }

  /** Newer baselines do not count: checks that run side by side would never finish otherwise. */
  public boolean holdFor(Source now) {
    Grounds current = of(now);
    return revision == current.revision
        && evidence.retired().equals(current.evidence.retired())
        && Objects.equals(knownRepair(), current.knownRepair());
  }

  public @Nullable String knownRepair() {
    return known == null ? null : known.repair();
  }
}

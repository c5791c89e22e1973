package dev.patchwright.core.source;

import dev.patchwright.core.check.Check;
import dev.patchwright.core.page.PageRef;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A break that has not been mended yet.
 *
 * @param open false once its repair was rejected: the same layout then starts no other
 * @param page the one that the repair works on
 * @param newest the latest drifted check, whose page a patch must still read when it is promoted
 * @param oldLayout pages that the live parser has read rightly since the break, newest first
 */
public record Incident(
    String repair,
    boolean open,
    String firstCheck,
    Instant since,
    PageRef page,
    Symptoms symptoms,
    Check newest,
    List<Baseline> oldLayout,
    int healthyInARow) {
  public static final int OLD_PAGES_KEPT = 2;

  public Incident driftedAgain(Check check) {
    return new Incident(repair, open, firstCheck, since, page, symptoms, check, oldLayout, 0);
  }

  public Incident sawOldLayout(Baseline seen) {
    List<Baseline> pages =
        Stream.concat(Stream.of(seen), oldLayout.stream()).limit(OLD_PAGES_KEPT).toList();
    return new Incident(
        repair, open, firstCheck, since, page, symptoms, newest, pages, healthyInARow + 1);
  }

  public Incident rejected() {
    return new Incident(
        repair, false, firstCheck, since, page, symptoms, newest, oldLayout, healthyInARow);
  }

  public Incident curedBy(Symptoms.@Nullable Cure cure) {
    return new Incident(
        repair,
        open,
        firstCheck,
        since,
        page,
        symptoms.curedBy(cure),
        newest,
        oldLayout,
        healthyInARow);
  }
}

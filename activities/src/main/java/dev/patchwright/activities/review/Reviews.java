package dev.patchwright.activities.review;

import dev.patchwright.activities.model.Reviewer;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Review;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.workflows.repair.ReviewActivities;

/** Writes the plain summary at once, and puts a model's brief in its place if one comes. */
public final class Reviews implements ReviewActivities {
  private final Store store;
  private final Reviewer reviewer;

  public Reviews(Store store, Reviewer reviewer) {
    this.store = store;
    this.reviewer = reviewer;
  }

  @Override
  public void review(String id, Attempt proposal) {
    if (store.find(Tables.REVIEWS, Review.id(id, proposal.patch().sha256())).isEmpty()) {
      save(id, proposal, Review.PLAIN, PlainReview.of(proposal, store.blobs()));
    }
    reviewer
        .read(store.repair(id), proposal)
        .ifPresent(opinion -> save(id, proposal, opinion.model(), opinion.brief()));
  }

  private void save(String id, Attempt proposal, String by, String brief) {
    Hash patch = proposal.patch().sha256();
    store.run(change -> {
      Repair repair = change.repair(id);
      if (change
          .find(Tables.REVIEWS, Review.id(id, patch))
          .filter(old -> old.brief().equals(brief))
          .isEmpty()) {
        change.put(Tables.REVIEWS, new Review(id, repair.source(), patch, by, brief, change.now()));
        change.log(repair, Event.Kind.REVIEWED, brief, null);
      }
    });
  }
}

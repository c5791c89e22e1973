package dev.patchwright.activities.review;

import static java.util.stream.Collectors.joining;

import dev.patchwright.core.event.Event;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Review;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.workflows.repair.ReviewActivities;
import java.util.List;
import java.util.function.Predicate;

/** A summary of the diff and the proof, for where no model reviews. */
public final class PlainReview implements ReviewActivities {
  private final Store store;

  public PlainReview(Store store) {
    this.store = store;
  }

  @Override
  public void review(String id, Attempt proposal) {
    String brief = brief(proposal);
    store.run(
        change -> {
          Repair repair = change.repair(id);
          change.put(
              Tables.REVIEWS,
              new Review(
                  id, repair.source(), proposal.patch().sha256(), "summary", brief, change.now()));
          change.log(repair, Event.Kind.REVIEWED, brief, null);
        });
  }

  private String brief(Attempt proposal) {
    List<String> body =
        store
            .blobs()
            .get(proposal.diff())
            .utf8()
            .lines()
            .dropWhile(line -> !line.startsWith("@@"))
            .toList();
    List<Proof.Reach> fields = store.blobs().getJson(proposal.proof(), Proof.class).fields();
    return "Lines removed: %d. Lines added: %d.".formatted(count(body, "-"), count(body, "+"))
        + naming(
            " Least evidence, a single known value or none: %s.",
            fields, field -> field.checked() <= 1)
        + naming(" Not probed: %s.", fields, field -> !field.probed());
  }

  private static long count(List<String> lines, String mark) {
    return lines.stream().filter(line -> line.startsWith(mark)).count();
  }

  private static String naming(
      String sentence, List<Proof.Reach> fields, Predicate<Proof.Reach> which) {
    String names = fields.stream().filter(which).map(Proof.Reach::field).collect(joining(", "));
    return names.isEmpty() ? "" : sentence.replace("%s", names);
  }
}

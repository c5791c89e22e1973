package dev.patchwright.activities.review;

import static java.util.stream.Collectors.joining;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.repair.Attempt;
import java.util.List;
import java.util.function.Predicate;

/** A summary of the diff and the proof, for where no model reviews. */
final class PlainReview {
  private PlainReview() {}

  static String of(Attempt proposal, Blobs blobs) {
    List<String> body =
        blobs
            .get(proposal.diff())
            .utf8()
            .lines()
            .dropWhile(line -> !line.startsWith("@@"))
            .toList();
    List<Proof.Reach> fields = blobs.getJson(proposal.proof(), Proof.class).fields();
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

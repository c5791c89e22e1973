package dev.patchwright.workflows.model;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Patch;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that has passed in one search, for the next prompt.
 *
 * @param brief among the blobs, as is the diagnosis
 * @param others the free patchers' failed attempts
 * @param own the model's
 * @param unusable why each of its other answers was of no use
 */
public record Dealings(
    String repair,
    Hash brief,
    List<Attempt> others,
    @Nullable Hash diagnosis,
    List<Attempt> own,
    List<String> unusable) {
  static Dealings open(String repair, Hash brief, List<Attempt> others) {
    return new Dealings(repair, brief, List.copyOf(others), null, List.of(), List.of());
  }

  Dealings diagnosed(Hash given) {
    return new Dealings(repair, brief, others, given, own, unusable);
  }

  Dealings after(Attempt attempt) {
    return new Dealings(
        repair,
        brief,
        others,
        diagnosis,
        Stream.concat(own.stream(), Stream.of(attempt)).toList(),
        unusable);
  }

  Dealings afterUnusable(String why) {
    return new Dealings(
        repair,
        brief,
        others,
        diagnosis,
        own,
        Stream.concat(unusable.stream(), Stream.of(why)).toList());
  }

  public int attemptsUsed() {
    return own.size() + unusable.size();
  }

  boolean hasTried(Patch patch) {
    return Stream.concat(others.stream(), own.stream())
        .anyMatch(attempt -> attempt.patch().sha256().equals(patch.sha256()));
  }
}

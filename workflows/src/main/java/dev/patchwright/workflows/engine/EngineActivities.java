package dev.patchwright.workflows.engine;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.workflows.sandbox.Progress;
import io.temporal.activity.ActivityInterface;
import java.util.List;

/** The engine, on blobs. Each method is driven to its end by {@link Progress#finish}. */
@ActivityInterface
public interface EngineActivities {
  /** Runs a parser on a page that has no baseline yet. Refuses one that gives no records. */
  Progress<Reading> read(Hash parser, PageRef page, List<Hash> batches);

  Progress<Inspection> inspect(Grounds grounds, PageRef page, List<Hash> batches);

  /** Judges the rows that an outside job read from the page. */
  Progress<Inspection> inspectRows(Grounds grounds, PageRef page, Hash rows, List<Hash> batches);

  /** A parser that gives exactly those rows, or none. */
  Progress<List<Hash>> learnStandIn(PageRef page, Hash rows, boolean many, List<Hash> batches);

  /** The result is a {@link Learning} among the blobs. */
  Progress<Hash> learn(PageRef page, Hash examples, boolean many, List<Hash> batches);

  /** The result is a {@link Verification} among the blobs. */
  Progress<Hash> verifyByExamples(
      Hash parser, PageRef page, Hash examples, Key key, List<Hash> batches);

  /** Best first. */
  Progress<List<Patch>> patch(Patcher patcher, BreakageRef breakage, List<Hash> batches);

  Progress<Attempt> verify(BreakageRef breakage, Patch patch, List<Hash> batches);

  /** The result is a list of rows among the blobs. */
  Progress<Hash> suggest(BreakageRef breakage, List<Hash> batches);

  /** One {@code Brief} among the blobs, or none where no patch could be proven. */
  Progress<List<Hash>> brief(BreakageRef breakage, List<Hash> batches);

  /** Empty where the parser loads. */
  Progress<String> findSyntaxError(Hash parser, List<Hash> batches);

  /** Whether any record of the page is known, without which no patch can be proven. */
  boolean knowsRecords(BreakageRef breakage);

  /** The fields whose values have left records that are still on the page. */
  List<String> findVanishedFields(BreakageRef breakage);
}

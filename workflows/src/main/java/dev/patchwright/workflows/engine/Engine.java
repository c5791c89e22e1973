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
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.sandbox.Progress;
import dev.patchwright.workflows.sandbox.SandboxActivities;
import java.util.List;

/**
 * The engine with a sandbox behind it. A workflow builds it on stubs, and a command that works on
 * files builds it on the implementations.
 */
public final class Engine {
  private final EngineActivities engine;
  private final SandboxActivities sandbox;

  public Engine(EngineActivities engine, SandboxActivities sandbox) {
    this.engine = engine;
    this.sandbox = sandbox;
  }

  public static Engine inWorkflow() {
    return new Engine(Stubs.engine(), Stubs.sandbox());
  }

  public Reading read(Hash parser, PageRef page) {
    return Progress.finish(sandbox, batches -> engine.read(parser, page, batches));
  }

  public Inspection inspect(Grounds grounds, PageRef page) {
    return Progress.finish(sandbox, batches -> engine.inspect(grounds, page, batches));
  }

  public Inspection inspectRows(Grounds grounds, PageRef page, Hash rows) {
    return Progress.finish(sandbox, batches -> engine.inspectRows(grounds, page, rows, batches));
  }

  public List<Hash> learnStandIn(Grounds grounds, PageRef page, Hash rows) {
    boolean many = grounds.evidence().baselines().getFirst().count() > 1;
    return Progress.finish(sandbox, batches -> engine.learnStandIn(page, rows, many, batches));
  }

  public Hash learn(PageRef page, Hash examples, boolean many) {
    return Progress.finish(sandbox, batches -> engine.learn(page, examples, many, batches));
  }

  public Hash verifyByExamples(Hash parser, PageRef page, Hash examples, Key key) {
    return Progress.finish(
        sandbox, batches -> engine.verifyByExamples(parser, page, examples, key, batches));
  }

  public List<Patch> patch(Patcher patcher, BreakageRef breakage) {
    return Progress.finish(sandbox, batches -> engine.patch(patcher, breakage, batches));
  }

  public Attempt verify(BreakageRef breakage, Patch patch) {
    return Progress.finish(sandbox, batches -> engine.verify(breakage, patch, batches));
  }

  public Hash suggest(BreakageRef breakage) {
    return Progress.finish(sandbox, batches -> engine.suggest(breakage, batches));
  }

  public List<Hash> brief(BreakageRef breakage) {
    return Progress.finish(sandbox, batches -> engine.brief(breakage, batches));
  }

  public String syntaxError(Hash parser) {
    return Progress.finish(sandbox, batches -> engine.findSyntaxError(parser, batches));
  }

  public boolean knowsRecords(BreakageRef breakage) {
    return engine.knowsRecords(breakage);
  }

  public List<String> vanishedFields(BreakageRef breakage) {
    return engine.findVanishedFields(breakage);
  }
}

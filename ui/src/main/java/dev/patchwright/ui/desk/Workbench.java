package dev.patchwright.ui.desk;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.proof.Verification;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.store.Store;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.engine.Reading;
import dev.patchwright.workflows.fetch.PageChoice;
import dev.patchwright.workflows.setup.LearnWorkflow;
import dev.patchwright.workflows.setup.PreviewWorkflow;
import dev.patchwright.workflows.setup.VerifyWorkflow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Work on a page and a parser that belong to no source yet. */
public final class Workbench {
  private final Store store;
  private final Runs runs;

  Workbench(Store store, Runs runs) {
    this.store = store;
    this.runs = runs;
  }

  public Learning.Learned learn(PageInput page, List<Row> examples, boolean many) {
    return tryToLearn(page, examples, many).orRefuse();
  }

  Learning tryToLearn(PageInput page, List<Row> examples, boolean many) {
    PageChoice choice = page.choice(store);
    Hash rows = store.blobs().putJson(examples);
    Hash result =
        runs.execute(LearnWorkflow.class, "learn", null, run -> run.run(choice, rows, many));
    return store.blobs().getJson(result, Learning.class);
  }

  public Verification verify(PageInput page, Parser parser, List<Row> examples, @Nullable Key key) {
    Key identity = Key.chosenOrInferred(key, examples);
    PageChoice choice = page.choice(store);
    Hash source = store.blobs().put(parser.blob());
    Hash rows = store.blobs().putJson(examples);
    Hash result =
        runs.execute(
            VerifyWorkflow.class, "verify", null, run -> run.run(choice, source, rows, identity));
    return store.blobs().getJson(result, Verification.class);
  }

  /** The records that a source with this parser would start from. */
  public List<Row> preview(PageInput page, Parser parser) {
    PageChoice choice = page.choice(store);
    Hash source = store.blobs().put(parser.blob());
    Reading reading =
        runs.execute(PreviewWorkflow.class, "preview", null, run -> run.run(choice, source));
    return store.blobs().getRows(reading.output().rows());
  }
}

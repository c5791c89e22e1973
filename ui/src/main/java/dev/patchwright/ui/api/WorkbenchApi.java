package dev.patchwright.ui.api;

import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.proof.Verification;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.desk.Workbench;
import dev.patchwright.ui.http.Parts;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;

/** The calls that need no source. */
public final class WorkbenchApi {
  private final Workbench workbench;

  public WorkbenchApi(Desk desk) {
    this.workbench = desk.workbench();
  }

  public void addTo(RoutesConfig routes) {
    routes.post("/api/learn", this::learn);
    routes.post("/api/verify", this::verify);
  }

  private void learn(Context call) {
    Parts parts = Parts.of(call, SizeLimit.PAGE, SizeLimit.EXAMPLES);
    Learning.Learned learned = workbench.learn(parts.page(), parts.examples(), parts.flag("many"));
    call.json(new LearnReply(learned.parser(), learned.records()));
  }

  private void verify(Context call) {
    Parts parts = Parts.of(call, SizeLimit.values());
    Verification verification =
        workbench.verify(
            parts.page(), parts.parser(), parts.examples(), parts.optional("key", Key::parse));
    call.json(VerifyReply.of(verification));
  }

  public record LearnReply(Parser parser, List<Row> records) {}

  public record VerifyReply(
      Verdict verdict,
      String summary,
      List<Proof.Check> checks,
      List<Proof.Reach> fields,
      List<Row> records) {
    public static VerifyReply of(Verification verification) {
      Proof proof = verification.proof();
      return new VerifyReply(
          proof.verdict(), proof.summary(), proof.checks(), proof.fields(), verification.records());
    }
  }
}

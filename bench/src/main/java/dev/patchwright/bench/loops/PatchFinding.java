package dev.patchwright.bench.loops;

import com.google.common.base.Suppliers;
import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Case;
import dev.patchwright.bench.input.CaseFolder;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.induce.Inducer;
import dev.patchwright.engine.induce.Learner;
import dev.patchwright.engine.proof.Withholding;
import dev.patchwright.engine.retarget.Retargeter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Finding candidates for one break, with the parsing, indexing and parser runs that this takes. */
@State(Scope.Benchmark)
public class PatchFinding {
  /** A case's folder, or the number of a Fauxpost break. */
  @Param("0")
  public String subject = "0";

  @Param("0")
  public long seed;

  private final Supplier<Case> played = Suppliers.memoize(this::load);
  private final Supplier<Parser> live = Suppliers.memoize(this::liveParser);

  @Benchmark
  public List<Candidate> find() {
    Case it = played.get();
    Assignment assignment =
        Withholding.assign(
            Breakage.of(live.get(), it.before(), Case.unseen(it.after().page()), it.key()));
    List<Candidate> found = Retargeter.candidates(assignment).finish(Upkeep.INTERPRETER);
    return found.isEmpty() ? Inducer.candidates(assignment).finish(Upkeep.INTERPRETER) : found;
  }

  @Benchmark
  public Document parse() throws IOException {
    Page page = played.get().after().page();
    return Jsoup.parse(page.body().open(), page.charset(), page.url());
  }

  /** False where the parser reads the page after as it is, or where none can be learned. */
  static boolean needsPatch(String subject) {
    PatchFinding finding = new PatchFinding();
    finding.subject = subject;
    Snapshot after = finding.played.get().after();
    try {
      Run run = Step.run(Job.of(finding.live.get(), after.page())).finish(Upkeep.INTERPRETER);
      return !Row.sameRecords(after.rows(), run.rows());
    } catch (Refusal notLearned) {
      return false;
    }
  }

  private Case load() {
    try {
      return subject.matches("\\d+")
          ? Boards.breaks(seed, Integer.parseInt(subject) + 1).getLast()
          : CaseFolder.read(Path.of(subject));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Parser liveParser() {
    Parser own = played.get().parser();
    Snapshot before = played.get().before();
    return own != null
        ? own
        : Learner.learn(before.page(), before.rows(), before.rows().size() > 1)
            .finish(Upkeep.INTERPRETER)
            .orRefuse()
            .parser();
  }
}

package dev.patchwright.cli.client;

import dev.patchwright.cli.files.InputFiles;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.repair.Cost;
import dev.patchwright.ui.api.HistoryApi.RepairLine;
import dev.patchwright.ui.api.RepairView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "replay",
    header = "Run a repair again from its stored pages and evidence.",
    description = "Nothing is fetched. Exits with 3 where a replay proves no fix.",
    footer = "%nExample:%n  patchwright replay --failed --since 7d --patchers model")
public final class ReplayCommand extends ClientCommand {
  @Parameters(arity = "0..1", paramLabel = "REPAIR", description = RepairCalls.NAMED)
  private @Nullable String name;

  @Option(
      names = "--failed",
      description = "Replay every repair that is unproven or needs examples.")
  private boolean failed;

  @Option(
      names = "--since",
      paramLabel = "SPAN",
      description = "With --failed: only those opened within, say, 7d.")
  private @Nullable String since;

  @Option(
      names = "--source",
      paramLabel = "SOURCE",
      description = "With --failed: only this source's.")
  private @Nullable String source;

  @Option(
      names = "--patchers",
      paramLabel = "LIST",
      description = "Among retarget, induce and model, in order. Default: as before.")
  private @Nullable String patchers;

  @Option(
      names = "--model",
      paramLabel = "NAME",
      description = "The model that writes patches. Default: the server's.")
  private @Nullable String model;

  @Option(
      names = "--examples",
      paramLabel = "FILE",
      description = "A few right rows of the page that broke.")
  private @Nullable Path examples;

  /**
   * How one of many went.
   *
   * @param replay the new repair's id; null where it was refused
   */
  record Result(
      String source,
      String repair,
      @Nullable String replay,
      boolean proven,
      String reason,
      Cost cost) {}

  @Override
  protected int run(ApiClient api, Terminal terminal) {
    if (failed
        ? name != null || examples != null
        : name == null || since != null || source != null) {
      throw Refusal.badInput(
          "Name one repair, or give --failed. --examples goes with the first, and --since and --source with the second.");
    }
    RepairCalls calls = new RepairCalls(api);
    if (name == null) {
      return replayFailed(calls, terminal);
    }
    RepairView replay = replay(calls, calls.find(name).id(), terminal::progress);
    report(replay, () -> RepairText.cardAndNextStep(terminal, replay));
    return replay.patch() == null ? Exit.UNPROVEN : Exit.DONE;
  }

  private RepairView replay(RepairCalls calls, String id, Consumer<String> progress) {
    Form form =
        new Form()
            .text("patchers", patchers)
            .text("model", model)
            .file("examples", examples == null ? null : InputFiles.exampleBytes(examples));
    return calls.follow(calls.act(id, "replay", form).id(), progress);
  }

  /** One at a time, so that the checks of healthy sources still get their turn in the sandbox. */
  private int replayFailed(RepairCalls calls, Terminal terminal) {
    List<RepairLine> repairs =
        calls
            .api()
            .list(
                Route.to("repairs")
                    .with("state", "failed")
                    .with("since", since)
                    .with("source", source),
                RepairLine.class,
                Integer.MAX_VALUE);
    List<Result> results = new ArrayList<>();
    for (RepairLine repair : repairs.reversed()) {
      String place = "[%d/%d] %s: ".formatted(results.size() + 1, repairs.size(), repair.source());
      results.add(attempt(calls, repair, stage -> terminal.progress(place + stage)));
    }
    long proven = results.stream().filter(Result::proven).count();
    report(
        results,
        () -> {
          terminal.table(
              "SOURCE,REPAIR,REPLAY,PROVEN,COST,REASON",
              results,
              it ->
                  List.of(
                      it.source(),
                      it.repair(),
                      Cells.orDash(it.replay()),
                      it.proven() ? "yes" : "no",
                      Cells.cost(it.cost()),
                      Cells.brief(it.reason())));
          terminal.line("%n%d of %d now have a proven fix.".formatted(proven, results.size()));
        });
    return proven == results.size() ? Exit.DONE : Exit.UNPROVEN;
  }

  /** A conflict concerns one repair; any other refusal would meet all the rest as well. */
  private Result attempt(RepairCalls calls, RepairLine repair, Consumer<String> progress) {
    try {
      RepairView now = calls.find(repair.id());
      if (now.state() != repair.state()) {
        throw Refusal.conflict(
            "It has become %s meanwhile, and was left alone.".formatted(now.state()));
      }
      RepairView replay = replay(calls, repair.id(), progress);
      return new Result(
          repair.source(),
          repair.id(),
          replay.id(),
          replay.patch() != null,
          replay.reason(),
          replay.cost());
    } catch (Refusal refusal) {
      if (refusal.kind() != Refusal.Kind.CONFLICT) {
        throw refusal;
      }
      return new Result(
          repair.source(),
          repair.id(),
          null,
          false,
          String.valueOf(refusal.getMessage()),
          Cost.NONE);
    }
  }
}

package dev.patchwright.cli.client;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.cli.files.InputFiles;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.ui.api.RepairView;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands on one repair. */
public final class RepairCommands {
  private RepairCommands() {}

  @Command(name = "show", header = "Show a repair: its diagnosis, diff, proof and review.")
  public static final class Show extends OnRepair {
    @Option(
        names = "--wait",
        description = "Follow it until it stops working. Exits with 3 where no fix was proven.")
    private boolean wait;

    @Override
    int act(RepairView repair, RepairCalls calls, Terminal terminal) {
      RepairView shown = wait ? calls.follow(repair.id(), terminal::progress) : repair;
      card(terminal, shown);
      return wait && shown.patch() == null ? Exit.UNPROVEN : Exit.DONE;
    }
  }

  @Command(
      name = "approve",
      header = "Show a repair's patch, and approve exactly that one.",
      description = "It asks first, unless it is given --sha256 or --yes.")
  public static final class Approve extends OnRepair {
    @Option(
        names = "--sha256",
        paramLabel = "HASH",
        description = "The patch that you have read. Any other is refused.")
    private @Nullable String sha256;

    @Option(names = "--yes", description = "Approve the patch that is shown, without asking.")
    private boolean yes;

    @Override
    int act(RepairView repair, RepairCalls calls, Terminal terminal) {
      RepairView.ProvenPatch patch = repair.patch();
      if (patch == null || repair.state() != State.AWAITING_APPROVAL) {
        throw Refusal.conflict("There is nothing to approve. " + RepairText.headline(repair));
      }
      RepairText.card(terminal.aside(), repair);
      if (sha256 == null
          && !yes
          && !terminal.confirm(
              "%nMake this patch live on %s?".formatted(repair.source()), "--yes or --sha256")) {
        terminal.progress("Nothing was approved.");
        return Exit.FAILED;
      }
      String approved = requireNonNullElse(sha256, patch.sha256().hex());
      return headline(
          terminal, calls.act(repair.id(), "approve", new Form().text("sha256", approved)));
    }
  }

  @Command(
      name = "reject",
      header = "Reject a repair.",
      description = "The same layout starts no other repair until you replay this one.")
  public static final class Reject extends OnRepair {
    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for the log.")
    private @Nullable String reason;

    @Override
    int act(RepairView repair, RepairCalls calls, Terminal terminal) {
      return headline(
          terminal, calls.act(repair.id(), "reject", new Form().text("reason", reason)));
    }
  }

  @Command(
      name = "examples",
      header = "Give a repair a few right rows of the page that broke.",
      description = "Exits with 3 where there is still no proven fix.")
  public static final class Examples extends OnRepair {
    @Parameters(
        index = "1",
        paramLabel = "FILE",
        description = "The rows, as JSON, JSON Lines or CSV.")
    private Path file = Path.of("");

    @Override
    int act(RepairView repair, RepairCalls calls, Terminal terminal) {
      calls.act(
          repair.id(), "examples", new Form().file("examples", InputFiles.exampleBytes(file)));
      RepairView settled = calls.follow(repair.id(), terminal::progress);
      card(terminal, settled);
      return settled.patch() == null ? Exit.UNPROVEN : Exit.DONE;
    }
  }

  @Command(
      name = "patch",
      header = "Put your own fix through the proof.",
      description = "Exits with 3 where it is not proven; an earlier proposal then stands.")
  public static final class OwnPatch extends OnRepair {
    @Parameters(index = "1", paramLabel = "FILE", description = "The whole parser.")
    private Path file = Path.of("");

    @Override
    int act(RepairView repair, RepairCalls calls, Terminal terminal) {
      Parser parser = InputFiles.parser(file);
      calls.act(repair.id(), "patch", new Form().file("parser", parser.blob()));
      RepairView settled = calls.follow(repair.id(), terminal::progress);
      RepairView.ProvenPatch proposal = settled.patch();
      if (proposal != null && proposal.sha256().equals(parser.sha256())) {
        return card(terminal, settled);
      }
      report(
          settled,
          () ->
              terminal.line(
                  "Your patch was not proven."
                      + (proposal == null
                          ? ""
                          : " The patch by %s stands.".formatted(proposal.author()))));
      return Exit.UNPROVEN;
    }
  }
}

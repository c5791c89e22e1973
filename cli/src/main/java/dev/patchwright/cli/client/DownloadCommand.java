package dev.patchwright.cli.client;

import static java.util.Objects.requireNonNull;

import dev.patchwright.cli.files.InputFiles;
import dev.patchwright.cli.files.OutputFile;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.repair.State;
import dev.patchwright.ui.api.HistoryApi.VersionLine;
import dev.patchwright.ui.api.RepairView;
import dev.patchwright.ui.api.SourceView;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "download",
    header = "Take a fix home, as a parser file or as a patch for git apply.",
    footer = "%nExample:%n  patchwright download jobs --patch scrapers/jobs.js | git apply")
public final class DownloadCommand implements Callable<Integer> {
  private static final String MARK = "\ufeff";
  private static final Pattern FIRST_OLD_LINE =
      Pattern.compile("\n@@ -1[, ][^\n]*\n(?:\\+[^\n]*\n)*+[- ]");

  @Parameters(
      paramLabel = "REPAIR|SOURCE",
      description = "A repair's id for its proven fix, or a source's name for its live parser.")
  private String name = "";

  @Option(
      names = "--patch",
      paramLabel = "PATH",
      description = "Give a patch, for the parser at this path from the root of your repository.")
  private @Nullable String path;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Where it goes. Default: standard output.")
  private @Nullable Path out;

  @Mixin private Server server = new Server();
  @Spec private @Nullable CommandSpec command;

  @Override
  public Integer call() {
    Terminal terminal = new Terminal(requireNonNull(command));
    ApiClient api = server.connect();
    Optional<RepairView> repair = api.find(Route.to("repairs", name), RepairView.class);
    String content = api.download(repair.isPresent() ? fixOf(name) : liveOf(api)).utf8();
    content = path == null ? content : fitted(content, Path.of(path));
    repair
        .filter(it -> it.state() != State.SHIPPED)
        .ifPresent(it ->
            terminal.progress(
                "This fix is proven, and has not been approved: its repair is %s."
                    .formatted(it.state())));
    if (out == null) {
      terminal.data(content);
    } else {
      OutputFile.write(out, content);
    }
    return Exit.DONE;
  }

  /** The server's copy has lost its byte-order mark, which git takes for part of the first line. */
  static String fitted(String patch, Path parser) {
    boolean marked = Files.isRegularFile(parser) && InputFiles.page(parser).utf8().startsWith(MARK);
    return marked ? FIRST_OLD_LINE.matcher(patch).replaceFirst("$0" + MARK) : patch;
  }

  private Route fixOf(String repair) {
    return Route.to("repairs", repair, path == null ? "parser.js" : "fix.patch").with("path", path);
  }

  private Route liveOf(ApiClient api) {
    int live =
        api.find(Route.to("sources", name), SourceView.class)
            .orElseThrow(() -> RepairCalls.unknown(name))
            .version();
    if (path == null) {
      return Route.to("sources", name, "versions", String.valueOf(live), "parser.js");
    }
    return api
        .list(Route.to("sources", name, "versions"), VersionLine.class, Integer.MAX_VALUE)
        .stream()
        .filter(version -> version.number() == live)
        .flatMap(version -> Stream.ofNullable(version.repair()))
        .findFirst()
        .map(this::fixOf)
        .orElseThrow(() ->
            Refusal.conflict(
                "No repair made the live version of %s, so there is no patch. Leave --patch out, or name a repair."
                    .formatted(name)));
  }
}

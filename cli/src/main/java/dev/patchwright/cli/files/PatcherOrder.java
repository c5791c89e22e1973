package dev.patchwright.cli.files;

import dev.patchwright.core.repair.Patcher;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which patchers a command that works on files may use. */
public final class PatcherOrder {
  @Option(
      names = "--patchers",
      paramLabel = "LIST",
      description =
          "Among retarget, induce and model, in order. Default: retarget,induce. Only model costs money.")
  private @Nullable String names;

  public List<Patcher> chosen() {
    return chosenOr(Patcher.FREE);
  }

  /** A model is called only where it is asked for here. */
  List<Patcher> chosenOr(List<Patcher> earlier) {
    List<Patcher> free = earlier.stream().filter(Patcher.FREE::contains).toList();
    return names != null ? Patcher.parseAll(names) : free.isEmpty() ? Patcher.FREE : free;
  }
}

package dev.patchwright.cli.client;

import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.ui.api.SourceView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that post one action to a source, and print it as it then stands. */
public final class SourceCommands {
  private SourceCommands() {}

  abstract static class Action extends OnSource {

    private final String verb;

    Action(String verb) {
      this.verb = verb;
    }

    Form parts() {
      return new Form();
    }

    @Override
    final int act(String name, ApiClient api, Terminal terminal) {
      SourceView source = api.post(Route.to("sources", name, verb), parts(), SourceView.class);
      return report(source, () -> SourceText.print(terminal, source));
    }
  }

  @Command(name = "rollback", header = "Return a source to the version before, with its records.")
  public static final class Rollback extends Action {
    Rollback() {
      super("rollback");
    }
  }

  @Command(name = "pause", header = "Stop a source's scheduled checks.")
  public static final class Pause extends Action {
    Pause() {
      super("pause");
    }
  }

  @Command(name = "resume", header = "Start a source's scheduled checks again.")
  public static final class Resume extends Action {
    Resume() {
      super("resume");
    }
  }

  @Command(
      name = "accept",
      header = "Say that a drifted source's output is right, and make it the baseline.")
  public static final class Accept extends Action {
    @Option(
        names = "--check",
        paramLabel = "ID",
        description = "Only if the output is still what this check gave.")
    private @Nullable String check;

    Accept() {
      super("accept");
    }

    @Override
    Form parts() {
      return new Form().text("check", check);
    }
  }

  @Command(name = "retire", header = "Stop watching and serving a field that the site has dropped.")
  public static final class Retire extends Action {
    @Parameters(index = "1", paramLabel = "FIELD", description = "The field's name.")
    private String field = "";

    Retire() {
      super("retire");
    }

    @Override
    Form parts() {
      return new Form().text("field", field);
    }
  }

  @Command(
      name = "auto-merge",
      header = "Grant a source your standing approval, or withdraw it.",
      description =
          "It applies only to patches that are proven on every field, and is lost if one of them drifts.")
  public static final class Grant extends Action {
    @Option(
        names = "--after",
        required = true,
        paramLabel = "N|never",
        description = "How many approvals in a row earn it; never withdraws it.")
    private String after = "";

    Grant() {
      super("auto-merge");
    }

    @Override
    Form parts() {
      return new Form().text("after", after);
    }
  }

  @Command(
      name = "patchers",
      header = "Set the order in which a source's repairs try the patchers.")
  public static final class Patchers extends Action {
    @Parameters(index = "1", paramLabel = "LIST", description = "Among retarget, induce and model.")
    private String order = "";

    Patchers() {
      super("patchers");
    }

    @Override
    Form parts() {
      return new Form().text("order", order);
    }
  }

  @Command(
      name = "empty-clears",
      header = "Say whether a list that is truly empty clears a source's records.")
  public static final class EmptyClears extends Action {
    @Parameters(
        index = "1",
        paramLabel = "true|false",
        description = "With false, the last records stay.")
    private String allow = "";

    EmptyClears() {
      super("empty-clears");
    }

    @Override
    Form parts() {
      return new Form().text("allow", allow);
    }
  }

  @Command(name = "models", header = "Say whether a source's pages may be shown to models.")
  public static final class Models extends Action {
    @Parameters(
        index = "1",
        paramLabel = "on|off|auto",
        description = "With auto they may, unless the source uses secrets or cookies.")
    private String use = "";

    Models() {
      super("models");
    }

    @Override
    Form parts() {
      return new Form().text("use", use);
    }
  }
}

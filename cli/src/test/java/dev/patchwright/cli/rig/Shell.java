package dev.patchwright.cli.rig;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.cli.Main;
import dev.patchwright.core.Json;
import java.io.PrintWriter;
import java.io.StringWriter;

/** Runs a command in this process. */
public final class Shell {
  public record Result(int exit, String out, String err) {
    public JsonNode json() {
      return Json.read(out, JsonNode.class);
    }
  }

  private Shell() {}

  public static Result run(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit =
        Main.commandLine(arguments)
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(arguments);
    return new Result(exit, out.toString(), err.toString());
  }
}

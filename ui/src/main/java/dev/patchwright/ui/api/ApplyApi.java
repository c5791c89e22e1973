package dev.patchwright.ui.api;

import com.google.common.base.Throwables;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.source.Declaration;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.desk.FileDesk;
import dev.patchwright.ui.http.Parts;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.UncheckedIOException;

/** The call behind `apply` and `pull`. */
public final class ApplyApi {
  private final FileDesk files;

  public ApplyApi(Desk desk) {
    this.files = desk.files();
  }

  public void addTo(RoutesConfig routes) {
    routes.post("/api/sources/{name}/plan", call -> call.json(files.plan(read(call))));
    routes.post(
        "/api/sources/{name}/apply", call -> call.json(files.apply(read(call), Gate.by(call))));
  }

  private static FileDesk.Files read(Context call) {
    Parts parts = Parts.of(call, SizeLimit.PARSER, SizeLimit.PARSER);
    return new FileDesk.Files(
        call.pathParam("name"),
        declaration(parts.text("declaration")),
        parts.parser(),
        parts.optionalParser("details"),
        parts.flag("replace"));
  }

  private static Declaration declaration(String json) {
    try {
      return Json.read(json, Declaration.class);
    } catch (UncheckedIOException e) {
      throw Refusal.badInput(
          "The declaration can't be read: %s. Send it with the apply command of this release."
              .formatted(Throwables.getRootCause(e).getMessage()));
    }
  }
}

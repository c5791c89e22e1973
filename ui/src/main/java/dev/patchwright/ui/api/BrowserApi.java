package dev.patchwright.ui.api;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.browse.FailureGroup;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.http.Attachment;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;

/** What browsers did: their runs, with step logs, screenshots and downloads. */
public final class BrowserApi {
  private static final int RUNS_LISTED = 50;
  private static final int FAILURES_GROUPED = 500;

  private final Store store;

  public BrowserApi(Store store) {
    this.store = store;
  }

  public void addTo(RoutesConfig routes) {
    routes.get(
        "/api/sources/{name}/browser-runs",
        call ->
            call.json(
                store.list(
                    Tables.BROWSER_RUNS.all().of(call.pathParam("name")).last(RUNS_LISTED))));
    routes.get("/api/browser-failures", this::failures);
    routes.get("/api/browser-runs/{id}", call -> call.json(run(call)));
    addFilesTo(routes, "/api");
  }

  /** The pages link to the same files, behind their own sign-in. */
  public void addFilesTo(RoutesConfig routes, String prefix) {
    routes.get(prefix + "/browser-runs/{id}/screenshot.png", this::screenshot);
    routes.get(prefix + "/browser-runs/{id}/downloads/{step}", this::download);
  }

  private void failures(Context call) {
    String failed = BrowserRun.Status.FAILED.toString();
    call.json(
        FailureGroup.of(
            store.list(Tables.BROWSER_RUNS.all().tagged(failed).last(FAILURES_GROUPED))));
  }

  private void screenshot(Context call) {
    Hash picture = run(call).screenshot();
    if (picture == null) {
      throw Refusal.notFound("The run has no screenshot: it passed, or its window was blank.");
    }
    call.contentType("image/png").result(store.blobs().get(picture).open());
  }

  private void download(Context call) {
    String step = call.pathParam("step");
    BrowserRun.SavedFile file =
        run(call).downloads().stream()
            .filter(saved -> String.valueOf(saved.step()).equals(step))
            .findFirst()
            .orElseThrow(() ->
                Refusal.notFound(
                    "Step %s saved no file. See the run's downloads.".formatted(step)));
    Attachment.send(
        call, file.name(), "application/octet-stream", store.blobs().get(file.content()));
  }

  private BrowserRun run(Context call) {
    String id = call.pathParam("id");
    return store
        .find(Tables.BROWSER_RUNS, id)
        .orElseThrow(() ->
            Refusal.notFound(
                "There is no browser run \"%s\". List the source's runs to see their ids."
                    .formatted(id)));
  }
}

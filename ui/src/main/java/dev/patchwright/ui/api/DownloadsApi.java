package dev.patchwright.ui.api;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.store.Store;
import dev.patchwright.ui.desk.TakeHome;
import dev.patchwright.ui.page.Screens;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;

/** The calls that give files. */
public final class DownloadsApi {
  private static final String REPAIR = "/api/repairs/{id}";

  private final Store store;

  public DownloadsApi(Store store) {
    this.store = store;
  }

  public void addTo(RoutesConfig routes) {
    routes.get(
        REPAIR + "/parser.js",
        call ->
            parser(call, repair(call).source(), TakeHome.proposal(repair(call)).patch().sha256()));
    routes.get(REPAIR + "/fix.patch", this::patch);
    routes.get(REPAIR + "/bundle.zip", call -> bundle(call, store, repair(call)));
    routes.get(
        "/api/sources/{name}/versions/{number}/parser.js",
        call ->
            parser(
                call,
                call.pathParam("name"),
                TakeHome.version(store, call.pathParam("name"), call.pathParam("number"))
                    .parser()));
  }

  public static void bundle(Context call, Store store, Repair repair) {
    Screens.download(
        call, "%s-%s.zip".formatted(repair.source(), repair.id()), TakeHome.bundle(store, repair));
    call.contentType("application/zip");
  }

  private void parser(Context call, String source, Hash parser) {
    Screens.download(call, source + ".js", store.blobs().get(parser));
  }

  private void patch(Context call) {
    Repair repair = repair(call);
    Screens.download(
        call,
        repair.source() + ".patch",
        TakeHome.gitPatch(store, repair, TakeHome.proposal(repair), call.queryParam("path")));
  }

  private Repair repair(Context call) {
    return store.repair(call.pathParam("id"));
  }
}

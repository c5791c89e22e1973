package dev.patchwright.ui.api;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.Store;
import dev.patchwright.ui.desk.TakeHome;
import dev.patchwright.ui.http.Attachment;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;

/** The calls that give a parser, a patch or a bundle. */
public final class DownloadsApi {
  private final Store store;

  public DownloadsApi(Store store) {
    this.store = store;
  }

  /** The pages link to the same files with no prefix, behind their own sign-in. */
  public void addTo(RoutesConfig routes, String prefix) {
    routes.get(prefix + "/repairs/{id}/parser.js", this::proposal);
    routes.get(prefix + "/repairs/{id}/fix.patch", this::patch);
    routes.get(prefix + "/repairs/{id}/bundle.zip", this::bundle);
    routes.get(prefix + "/sources/{name}/versions/{number}/parser.js", this::version);
  }

  private void proposal(Context call) {
    Repair repair = repair(call);
    parser(call, repair.source(), TakeHome.proposal(repair).patch().sha256());
  }

  private void version(Context call) {
    Version version = TakeHome.version(store, call.pathParam("name"), call.pathParam("number"));
    parser(call, version.source(), version.parser());
  }

  private void parser(Context call, String source, Hash parser) {
    Attachment.sendText(call, source + ".js", store.blobs().get(parser));
  }

  private void patch(Context call) {
    Repair repair = repair(call);
    Attachment.sendText(
        call,
        repair.source() + ".patch",
        TakeHome.gitPatch(store, repair, call.queryParam("path")));
  }

  private void bundle(Context call) {
    Repair repair = repair(call);
    String name = "%s-%s.zip".formatted(repair.source(), repair.id());
    Attachment.send(call, name, "application/zip", TakeHome.bundle(store, repair));
  }

  private Repair repair(Context call) {
    return store.repair(call.pathParam("id"));
  }
}

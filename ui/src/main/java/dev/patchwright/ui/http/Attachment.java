package dev.patchwright.ui.http;

import dev.patchwright.core.blob.Blob;
import io.javalin.http.Context;

/** A reply that a browser saves as a file. */
public final class Attachment {
  private Attachment() {}

  /** Never typed as a script, so that no page can be made to run a parser. */
  public static void sendText(Context call, String fileName, Blob content) {
    send(call, fileName, "text/plain; charset=utf-8", content);
  }

  public static void send(Context call, String fileName, String mediaType, Blob content) {
    call.contentType(mediaType)
        .header("Content-Disposition", "attachment; filename=\"%s\"".formatted(fileName))
        .result(content.open());
  }
}

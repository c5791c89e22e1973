package dev.patchwright.cli.warm;

import com.google.common.net.InetAddresses;
import com.sun.net.httpserver.HttpServer;
import dev.patchwright.cli.Main;
import dev.patchwright.cli.client.ApiClient;
import dev.patchwright.cli.files.ScratchFolder;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.workflows.client.Runs;
import io.temporal.client.WorkflowClient;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.net.InetSocketAddress;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.slf4j.LoggerFactory;

/** Goes through made-up breaks, since most of a first repair's time is the loading of code. */
public final class WarmUp {
  private static final String URL = "https://fauxpost.example/";
  private static final String LOOPBACK = "127.0.0.1";
  private static final Edition BEFORE = Edition.original();

  /** No change of selectors mends it, so both patchers get to work. */
  private static final Edition AFTER = Edition.broken(Tier.TABLE, 1);

  private static final Edition RESTYLED = Edition.broken(Tier.HASHED_CLASSES, 1);
  private static final Edition AS_JSON = Edition.broken(Tier.EMBEDDED_JSON, 1);

  private WarmUp() {}

  /** Starts a rehearsal on a server that is ready, and does not wait for it. */
  public static void server(WorkflowClient client, Blobs blobs) {
    try {
      new Runs(client)
          .startRehearsal(
              blobs.put(new Parser(Scraper.BOARD.source()).blob()),
              save(BEFORE, blobs),
              Stream.of(AFTER, RESTYLED, AS_JSON).map(edition -> save(edition, blobs)).toList());
    } catch (RuntimeException e) {
      LoggerFactory.getLogger(WarmUp.class)
          .warn(
              "The first repair will be slower, since the rehearsal did not start: {}",
              e.toString());
    }
  }

  private static PageRef save(Edition edition, Blobs blobs) {
    return Page.of(URL, Instant.now(), edition.html()).saveTo(blobs);
  }

  /**
   * Runs the commands that need no running Patchwright. {@code patchwright warm} caches the classes
   * that this loads.
   */
  public static void main(String[] arguments) throws IOException {
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path folder = scratch.path();
      String parser =
          "--parser=" + Files.writeString(folder.resolve("parser.js"), Scraper.BOARD.source());
      Path before = Files.writeString(folder.resolve("before.html"), BEFORE.html());
      Path after = Files.writeString(folder.resolve("after.html"), AFTER.html());
      Path rows = Files.writeString(folder.resolve("rows.json"), BEFORE.json(URL));
      String url = "--url=" + URL;
      run("run", parser, "--page=" + before, url);
      run("learn", "--examples=" + rows, "--page=" + before, url);
      run("repair", parser, "--before=" + before, "--after=" + after, url);
    }
    callAServer();
  }

  /** One that serves nothing will do, since it is the client that is slow to load. */
  private static void callAServer() throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddresses.forString(LOOPBACK), 0), 0);
    server.start();
    try {
      var _ = Main.commandLine();
      var _ =
          new ApiClient(
                  HttpUrl.get("http://" + LOOPBACK + ":" + server.getAddress().getPort()), "none")
              .unready();
    } finally {
      server.stop(0);
    }
  }

  private static void run(String... arguments) {
    StringWriter errors = new StringWriter();
    int exit =
        Main.commandLine(arguments)
            .setOut(new PrintWriter(Writer.nullWriter()))
            .setErr(new PrintWriter(errors))
            .execute(arguments);
    if (exit != Exit.DONE) {
      throw Refusal.unprocessable("The trial of `%s` failed: %s".formatted(arguments[0], errors));
    }
  }
}

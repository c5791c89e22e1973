package dev.patchwright.cli.serve;

import dev.patchwright.cli.process.Ports;
import dev.patchwright.core.Refusal;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the web server listens. */
public final class ServeOptions {
  private static final int USUAL_PORT = 8080;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The web server's port. Default: 8080, or a free one if that is taken.")
  private @Nullable Integer port;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "The address that it listens on. Default: 127.0.0.1. Temporal stays on loopback.")
  private String host = "127.0.0.1";

  boolean hasPort() {
    return port != null;
  }

  public InetSocketAddress address() throws IOException {
    if (port != null && (port < 0 || port > 65_535)) {
      throw Refusal.badInput("There is no port %d. Choose one from 1 to 65535.".formatted(port));
    }
    return InetSocketAddress.createUnresolved(host, port == null ? Ports.free(USUAL_PORT) : port);
  }
}

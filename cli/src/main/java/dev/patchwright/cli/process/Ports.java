package dev.patchwright.cli.process;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Finds ports to listen on. */
public final class Ports {
  private Ports() {}

  /** The preferred loopback port where it is free, or else any that is. */
  public static int free(int preferred) throws IOException {
    try (var socket = new ServerSocket(preferred, 1, InetAddress.ofLiteral("127.0.0.1"))) {
      return socket.getLocalPort();
    } catch (BindException taken) {
      if (preferred == 0) {
        throw taken;
      }
      return free(0);
    }
  }
}

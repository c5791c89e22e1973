package dev.patchwright.cli.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Passes connections on to a loopback port, except while it is cut. */
final class Relay implements Closeable {
  private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final Set<Socket> open = ConcurrentHashMap.newKeySet();
  private final int target;
  private volatile boolean cut;

  Relay(int target) throws IOException {
    this.target = target;
    Thread.startVirtualThread(this::accept);
  }

  String address() {
    return "127.0.0.1:" + server.getLocalPort();
  }

  void setCut(boolean now) {
    cut = now;
    if (now) {
      open.forEach(this::drop);
    }
  }

  private void accept() {
    while (!server.isClosed()) {
      try {
        Socket client = server.accept();
        if (cut) {
          drop(client);
        } else {
          Socket onward = new Socket(InetAddress.getLoopbackAddress(), target);
          Thread.startVirtualThread(() -> copy(client, onward));
          Thread.startVirtualThread(() -> copy(onward, client));
        }
      } catch (IOException _) {
        // The relay was closed, or the client will try again.
      }
    }
  }

  private void copy(Socket from, Socket to) {
    open.add(from);
    try {
      to.setTcpNoDelay(true);
      from.getInputStream().transferTo(to.getOutputStream());
    } catch (IOException _) {
      // That is how a cut looks from here.
    } finally {
      drop(from);
      drop(to);
    }
  }

  private void drop(Socket socket) {
    open.remove(socket);
    try {
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    server.close();
    setCut(true);
  }
}

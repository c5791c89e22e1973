package dev.patchwright.browser.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.HostAndPort;
import dev.patchwright.core.fetch.AddressGuard;
import dev.patchwright.core.fetch.Origins;
import dev.patchwright.core.fetch.ProxyServer;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The browser's only way out: a SOCKS5 server (RFC 1928) that looks each name up itself, and
 * connects to an address that the guard has passed. So redirects, frames, workers and WebSockets
 * are all covered, and no second answer from DNS can differ.
 */
public final class GuardProxy implements AutoCloseable {
  private static final byte[] NO_AUTHENTICATION = {5, 0};
  private static final byte[] GRANTED = {5, 0, 0, 1, 0, 0, 0, 0, 0, 0};
  private static final byte[] DENIED = {5, 2, 0, 1, 0, 0, 0, 0, 0, 0};
  private static final int CONNECT_BY_NAME = 0x05_01_00_03;
  private static final int CONNECT_MILLIS = 15_000;
  private static final int LONGEST_PROXY_REPLY = 16 << 10;

  private final AddressGuard guard;
  private final @Nullable ProxyServer upstream;
  private final Consumer<String> refusals;
  private final ServerSocket server = new ServerSocket(0, 0, InetAddress.ofLiteral("127.0.0.1"));
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final Map<HostAndPort, String> troubles = new ConcurrentHashMap<>();

  /** {@code refusals} hears once of each host that the guard keeps the browser from. */
  public GuardProxy(AddressGuard guard, @Nullable ProxyServer upstream, Consumer<String> refusals)
      throws IOException {
    this.guard = guard;
    this.upstream = upstream;
    this.refusals = refusals;
    threads.execute(this::accept);
  }

  public String address() {
    return "socks5://127.0.0.1:" + server.getLocalPort();
  }

  /** Why the last connection for this address failed; the browser knows only that it did. */
  public Optional<String> troubleWith(String url) {
    boolean secure = url.startsWith("https:");
    String authority = Origins.of(url).replaceFirst("^[^/]*//(.*@)?", "");
    return Optional.ofNullable(
        troubles.get(HostAndPort.fromString(authority).withDefaultPort(secure ? 443 : 80)));
  }

  private void accept() {
    try {
      while (true) {
        Socket browser = server.accept();
        threads.execute(() -> serve(browser));
      }
    } catch (IOException | RejectedExecutionException _) {
      // Closed.
    }
  }

  private void serve(Socket browser) {
    try (browser;
        Socket site = connect(greet(browser))) {
      browser.setTcpNoDelay(true);
      browser.getOutputStream().write(site == null ? DENIED : GRANTED);
      if (site != null) {
        threads.execute(() -> relay(browser, site));
        relay(site, browser);
      }
    } catch (IOException | IllegalArgumentException | RejectedExecutionException _) {
      // The browser sees the connection end, and reports it where it matters.
    }
  }

  /** Chromium sends every host as a name, even one that is an address. */
  private static HostAndPort greet(Socket browser) throws IOException {
    DataInputStream in = new DataInputStream(browser.getInputStream());
    in.skipNBytes(1);
    in.skipNBytes(in.readUnsignedByte());
    browser.getOutputStream().write(NO_AUTHENTICATION);
    if (in.readInt() != CONNECT_BY_NAME) {
      throw new ProtocolException();
    }
    String host = new String(in.readNBytes(in.readUnsignedByte()), UTF_8);
    return HostAndPort.fromParts(host, in.readUnsignedShort());
  }

  private @Nullable Socket connect(HostAndPort site) {
    try {
      Socket socket =
          upstream == null ? open(site.getHost(), site.getPort()) : tunnel(site, upstream);
      troubles.remove(site);
      return socket;
    } catch (AddressGuard.Forbidden e) {
      if (troubles.put(site, String.valueOf(e.getMessage())) == null) {
        refusals.accept(String.valueOf(e.getMessage()));
      }
    } catch (UnknownHostException _) {
      troubles.put(site, "The name %s could not be resolved.".formatted(site.getHost()));
    } catch (IOException e) {
      troubles.put(site, "%s could not be reached (%s).".formatted(site, e.getMessage()));
    }
    return null;
  }

  private Socket open(String host, int port) throws IOException {
    IOException failure = new UnknownHostException(host);
    for (InetAddress address : guard.resolve(host, port)) {
      Socket socket = new Socket(Proxy.NO_PROXY);
      try {
        socket.setTcpNoDelay(true);
        socket.connect(new InetSocketAddress(address, port), CONNECT_MILLIS);
        return socket;
      } catch (IOException e) {
        socket.close();
        failure = e;
      }
    }
    throw failure;
  }

  private Socket tunnel(HostAndPort site, ProxyServer proxy) throws IOException {
    guard.checkBehindProxy(site.getHost(), site.getPort());
    String login =
        proxy.authorization() == null
            ? ""
            : "Proxy-Authorization: " + proxy.authorization() + "\r\n";
    Socket socket = open(proxy.host(), proxy.port());
    try {
      socket
          .getOutputStream()
          .write(
              "CONNECT %s HTTP/1.1\r\nHost: %s\r\n%s\r\n"
                  .formatted(site, site, login)
                  .getBytes(UTF_8));
      String status = head(socket.getInputStream()).lines().findFirst().orElse("");
      if (!status.matches("HTTP/\\S+ 2\\d\\d.*")) {
        throw new ProtocolException("the proxy answered " + status);
      }
      return socket;
    } catch (IOException e) {
      socket.close();
      throw e;
    }
  }

  /** Byte by byte, since what follows belongs to the browser. */
  private static String head(InputStream in) throws IOException {
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n", head.length() - 4) < 0) {
      int next = in.read();
      if (next < 0 || head.length() > LONGEST_PROXY_REPLY) {
        throw new ProtocolException("the proxy gave a broken answer");
      }
      head.append((char) next);
    }
    return head.toString();
  }

  private static void relay(Socket from, Socket to) {
    try (to) {
      from.getInputStream().transferTo(to.getOutputStream());
    } catch (IOException _) {
      // One side has hung up, and closing tells the other.
    }
  }

  /** Interrupting a virtual thread closes the socket that it waits on. */
  @Override
  public void close() throws IOException {
    server.close();
    threads.shutdownNow();
  }
}

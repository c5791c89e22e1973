package dev.patchwright.activities.fetch;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.fetch.AddressGuard;
import dev.patchwright.core.fetch.Fetch;
import dev.patchwright.core.fetch.ProxyServer;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;
import okhttp3.Call;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Response;

/** Makes one guarded exchange with a server: no redirect, no retry, bounded in time and size. */
final class Transport {
  /** Without retries, an idle connection that the server has dropped would pass for an outage. */
  private final OkHttpClient base =
      new OkHttpClient.Builder()
          .connectionPool(new ConnectionPool(0, 1, TimeUnit.SECONDS))
          .retryOnConnectionFailure(false)
          .followRedirects(false)
          .proxy(Proxy.NO_PROXY)
          .readTimeout(Duration.ZERO)
          .addNetworkInterceptor(RetryAfter::withoutInstantRetry)
          .build();

  private final AddressGuard guard;
  private final Pacing pacing;
  private final Duration timeout;

  Transport(AddressGuard guard, Pacing pacing, Duration timeout) {
    this.guard = guard;
    this.pacing = pacing;
    this.timeout = timeout;
  }

  /** An exchange that the guard has passed, and that has sent nothing yet. */
  record Prepared(Visit visit, Call call, String peer) {}

  Prepared prepare(Visit visit) throws Halt {
    okhttp3.Request request = visit.next();
    Optional<ProxyServer> proxy = visit.proxy();
    HttpUrl peer = proxy.map(server -> HttpUrl.parse("http://" + server)).orElse(visit.url());
    try {
      List<InetAddress> addresses = guard.resolve(peer.host(), peer.port());
      OkHttpClient.Builder client =
          base.newBuilder()
              .dns(_ -> addresses)
              .addNetworkInterceptor(chain -> checkingSocket(peer, chain));
      if (proxy.isPresent()) {
        guard.checkBehindProxy(visit.url().host(), visit.url().port());
        useProxy(client, proxy.get(), addresses.getFirst());
      }
      String name =
          Pacing.hostOf(visit.url()) + proxy.map(" (through the proxy %s)"::formatted).orElse("");
      return new Prepared(visit, client.build().newCall(request), name);
    } catch (AddressGuard.Forbidden e) {
      throw Halt.refused(requireNonNull(e.getMessage()));
    } catch (UnknownHostException e) {
      throw Halt.unreachable(
          "The name %s could not be resolved. Check its spelling, and the network."
              .formatted(peer.host()));
    }
  }

  Reply send(Prepared exchange, int mostBytes) throws Halt {
    Visit visit = exchange.visit();
    // Zero would mean no limit.
    exchange
        .call()
        .timeout()
        .timeout(Math.max(1, visit.timeLeft().toMillis()), TimeUnit.MILLISECONDS);
    Stopwatch spent = Stopwatch.createStarted();
    try (Response response = exchange.call().execute()) {
      Reply reply = read(response, mostBytes);
      // Or closing would go on reading a body that we don't want.
      exchange.call().cancel();
      return reply;
    } catch (AddressGuard.Forbidden e) {
      throw Halt.refused(requireNonNull(e.getMessage()));
    } catch (IOException e) {
      if (Thread.currentThread().isInterrupted()) {
        throw Halt.interrupted();
      }
      // A page that is slow or broken says little about the host's other pages.
      Duration pause = e instanceof ConnectException ? pacing.backOff(visit.url(), null) : null;
      throw new Halt(new Fetch.Unreachable(exchange.peer() + " " + describe(e) + ".", pause));
    } finally {
      visit.spend(spent.elapsed());
    }
  }

  private static Reply read(Response response, int mostBytes) throws IOException {
    if (!response.isSuccessful()) {
      return new Reply(response.code(), response.headers(), Blob.of(""), false);
    }
    InputStream in = response.body().byteStream();
    Blob body = Blob.wrap(in.readNBytes(mostBytes));
    return new Reply(response.code(), response.headers(), body, in.read() >= 0);
  }

  private String describe(IOException failure) {
    String detail =
        Ascii.truncate(
            String.valueOf(failure.getMessage()).lines().findFirst().orElse(""), 160, "...");
    return switch (failure) {
      case SocketTimeoutException _ -> "did not accept a connection in time";
      case InterruptedIOException _ ->
          "did not send the whole page within %d s".formatted(timeout.toSeconds());
      case ConnectException _ -> "does not accept connections";
      case SSLPeerUnverifiedException _ -> "has a certificate for another name. Check the address";
      case SSLException e when e.getCause() instanceof CertificateException ->
          "has a certificate that is not trusted (%s). If its authority is your own, add that to Java's trust store"
              .formatted(
                  Ascii.truncate(
                      String.valueOf(Throwables.getRootCause(e).getMessage()), 160, "..."));
      case SSLException _ -> "failed to set up a secure connection (%s)".formatted(detail);
      case EOFException _ -> "cut its answer off";
      default ->
          detail.startsWith("unexpected end of stream")
              ? "cut its answer off"
              : "gave a broken answer (%s)".formatted(detail);
    };
  }

  /** The last word, before a byte of the request is sent. */
  private Response checkingSocket(HttpUrl peer, Interceptor.Chain chain) throws IOException {
    guard.check(
        peer.host(), peer.port(), requireNonNull(chain.connection()).socket().getInetAddress());
    return chain.proceed(chain.request());
  }

  private static void useProxy(
      OkHttpClient.Builder client, ProxyServer proxy, InetAddress address) {
    client.proxy(new Proxy(Proxy.Type.HTTP, new InetSocketAddress(address, proxy.port())));
    String login = proxy.authorization();
    if (login != null) {
      client.proxyAuthenticator((route, challenge) -> {
        // Inside a tunnel, a 407 comes from the site, which must not get the proxy's password.
        boolean fromProxy =
            !challenge.request().isHttps() || challenge.request().method().equals("CONNECT");
        return fromProxy && challenge.request().header("Proxy-Authorization") == null
            ? challenge.request().newBuilder().header("Proxy-Authorization", login).build()
            : null;
      });
    }
  }
}

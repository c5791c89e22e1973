package dev.patchwright.core.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.Refusal;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An HTTP proxy, with the value of its {@code Proxy-Authorization} header if it needs one. */
public record ProxyServer(String host, int port, @Nullable String authorization) {
  private static final Pattern PARTS =
      Pattern.compile("http://(?:([^:]*:.*)@)?([\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(\\d{1,5}))?/?");

  /** Split by hand, since a password that was put in for its name is not URL-encoded. */
  public static ProxyServer of(String template, Secrets secrets) {
    Matcher parts = PARTS.matcher(secrets.resolve(template));
    int port = parts.matches() ? Integer.parseInt(requireNonNullElse(parts.group(3), "80")) : 0;
    if (port < 1 || port > 65_535) {
      throw Refusal.badInput(
          "The proxy is not understood. Write it as http://host:port or http://user:${PASSWORD}@host:port.");
    }
    String login = parts.group(1);
    return new ProxyServer(
        parts.group(2),
        port,
        login == null
            ? null
            : "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)));
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}

package dev.patchwright.dom;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A URL as JavaScript's {@code URL} reads it: https://url.spec.whatwg.org
 *
 * @param userInfo the name, and after a colon the password; empty where there are none
 * @param port -1 where it is absent or the scheme's default
 * @param path opaque, as in {@code mailto:}, where there is no host and no leading slash
 */
public record Url(
    String scheme,
    String userInfo,
    @Nullable String host,
    int port,
    String path,
    @Nullable String query,
    @Nullable String fragment) {

  public static Optional<Url> parse(String absolute) {
    return UrlParser.parse(absolute, null);
  }

  /** {@code new URL(href, this)}; empty where that throws. */
  public Optional<Url> resolve(String href) {
    return UrlParser.parse(href, this);
  }

  public String href() {
    StringBuilder href = new StringBuilder(scheme).append(':');
    if (host != null) {
      href.append("//")
          .append(userInfo)
          .append(userInfo.isEmpty() ? "" : "@")
          .append(hostAndPort());
    } else if (path.startsWith("//")) {
      href.append("/.");
    }
    href.append(path);
    if (query != null) {
      href.append('?').append(query);
    }
    return (fragment == null ? href : href.append('#').append(fragment)).toString();
  }

  public String hostAndPort() {
    return requireNonNullElse(host, "") + (port < 0 ? "" : ":" + port);
  }

  public String origin() {
    return UrlParser.defaultPort(scheme) < 0 ? "null" : scheme + "://" + hostAndPort();
  }

  public boolean opaque() {
    return host == null && !path.startsWith("/");
  }
}

package dev.patchwright.activities.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** An HTTP proxy, with the value of its {@code Proxy-Authorization} header if it needs one. */
record ProxyServer(HttpUrl address, @Nullable String authorization) {
  private static final Pattern PARTS = Pattern.compile("http://(?:([^:]*):(.*)@)?([^@]+)");

  /** Split by hand, since a password that was put in for its name is not URL-encoded. */
  static ProxyServer of(String template, Secrets secrets) throws Halt {
    Matcher parts = PARTS.matcher(secrets.resolve(template));
    HttpUrl address = parts.matches() ? HttpUrl.parse("http://" + parts.group(3)) : null;
    if (address == null) {
      throw Halt.refused(
          "The proxy is not understood. Write it as http://host:port or http://user:${PASSWORD}@host:port.");
    }
    return new ProxyServer(
        address,
        parts.group(1) == null ? null : Credentials.basic(parts.group(1), parts.group(2), UTF_8));
  }

  @Override
  public String toString() {
    return Pacing.hostOf(address);
  }
}

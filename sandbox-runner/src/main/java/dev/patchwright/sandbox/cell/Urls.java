package dev.patchwright.sandbox.cell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import dev.patchwright.dom.Percent;
import dev.patchwright.dom.Url;
import dev.patchwright.sandbox.cheerio.Guest;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The host's side of {@code urls.js}. */
final class Urls {
  private String lastBase = "";
  private Optional<Url> parsedBase = Optional.empty();

  void offer(BiConsumer<String, Guest.Body> host) {
    host.accept(
        "resolveUrl",
        args -> resolve(args[0].asString(), args[1].asString()).map(Url::href).orElse(null));
    host.accept(
        "urlPart", args -> part(Url.parse(args[0].asString()).orElseThrow(), args[1].asString()));
    host.accept(
        "withUrlPart",
        args -> {
          Url url = Url.parse(args[0].asString()).orElseThrow();
          // A setter ignores a value that would spoil the URL.
          return Url.parse(with(url, args[1].asString(), args[2].asString()).href())
              .orElse(url)
              .href();
        });
    host.accept("formEncode", args -> URLEncoder.encode(args[0].asString(), UTF_8));
    host.accept("formDecode", args -> Percent.decodeForm(args[0].asString()));
  }

  private Optional<Url> resolve(String href, @Nullable String base) {
    if (base == null) {
      return Url.parse(href);
    }
    if (!base.equals(lastBase)) {
      lastBase = base;
      parsedBase = Url.parse(base);
    }
    return parsedBase.flatMap(url -> url.resolve(href));
  }

  private static String part(Url url, String name) {
    return switch (name) {
      case "origin" -> url.origin();
      case "protocol" -> url.scheme() + ":";
      case "username" -> url.userInfo().replaceFirst(":.*", "");
      case "password" -> url.userInfo().replaceFirst("[^:]*:?", "");
      case "host" -> url.hostAndPort();
      case "hostname" -> requireNonNullElse(url.host(), "");
      case "port" -> url.port() < 0 ? "" : String.valueOf(url.port());
      case "pathname" -> url.path();
      case "search" -> Strings.isNullOrEmpty(url.query()) ? "" : "?" + url.query();
      default -> Strings.isNullOrEmpty(url.fragment()) ? "" : "#" + url.fragment();
    };
  }

  /** The URL with one part replaced by raw text, which the next parse checks and encodes. */
  private static Url with(Url url, String name, String value) {
    String host = value.replaceFirst("(?s)[/?#].*", "");
    boolean hostHasPort = name.equals("host") && host.matches(".*:\\d+");
    return new Url(
        name.equals("protocol") ? value.replaceFirst("(?s):.*", "") : url.scheme(),
        switch (name) {
          case "username" -> Percent.encode(value, Percent.USER_INFO) + ":" + part(url, "password");
          case "password" -> part(url, "username") + ":" + Percent.encode(value, Percent.USER_INFO);
          default -> url.userInfo();
        },
        name.startsWith("host") && url.host() != null ? host : url.host(),
        name.equals("port") ? port(value, url.port()) : hostHasPort ? -1 : url.port(),
        name.equals("pathname") && !url.opaque()
            ? "/" + Percent.encode(value.replaceFirst("^/", ""), "?# ")
            : url.path(),
        name.equals("search") ? after('?', Percent.encode(value, "# ")) : url.query(),
        name.equals("hash") ? after('#', Percent.encode(value, " ")) : url.fragment());
  }

  private static int port(String value, int current) {
    return value.isEmpty() ? -1 : value.matches("\\d{1,5}") ? Integer.parseInt(value) : current;
  }

  private static @Nullable String after(char mark, String value) {
    return value.isEmpty() ? null : value.substring(value.charAt(0) == mark ? 1 : 0);
  }
}

package dev.patchwright.dom;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The URL Standard's basic parser, part by part. Drive letters in {@code file:} get no special
 * care.
 */
final class UrlParser {
  private static final Pattern SCHEME = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]*):");
  private static final Pattern HOST_AND_PORT =
      Pattern.compile("(\\[[^\\]]*]|[^:]*)(?::0*?(\\d{0,5}))?");

  private final String scheme;
  private final boolean special;
  private final @Nullable String query;
  private final @Nullable String fragment;

  private UrlParser(String scheme, @Nullable String query, @Nullable String fragment) {
    this.scheme = scheme;
    special = defaultPort(scheme) >= 0 || scheme.equals("file");
    this.query = query == null ? null : Percent.encode(query, special ? " \"#<>'" : " \"#<>");
    this.fragment = fragment == null ? null : Percent.encode(fragment, " \"<>`");
  }

  static Optional<Url> parse(String input, @Nullable Url base) {
    String text = input.trim().replace("\t", "").replace("\n", "").replace("\r", "");
    int hash = text.indexOf('#');
    String fragment = hash < 0 ? null : text.substring(hash + 1);
    text = hash < 0 ? text : text.substring(0, hash);
    int mark = text.indexOf('?');
    String query = mark < 0 ? null : text.substring(mark + 1);
    text = mark < 0 ? text : text.substring(0, mark);

    Matcher scheme = SCHEME.matcher(text);
    if (scheme.lookingAt()) {
      UrlParser parser = new UrlParser(scheme.group(1).toLowerCase(Locale.ROOT), query, fragment);
      boolean relative = parser.special && base != null && base.scheme().equals(parser.scheme);
      return parser.read(text.substring(scheme.end()), relative ? base : null);
    }
    if (base == null || (base.opaque() && hash != 0)) {
      return Optional.empty();
    }
    return new UrlParser(base.scheme(), query, fragment).read(text, base);
  }

  static int defaultPort(String scheme) {
    return switch (scheme) {
      case "http", "ws" -> 80;
      case "https", "wss" -> 443;
      case "ftp" -> 21;
      default -> -1;
    };
  }

  private Optional<Url> read(String afterScheme, @Nullable Url base) {
    String rest = special ? afterScheme.replace('\\', '/') : afterScheme;
    boolean network = defaultPort(scheme) >= 0;
    if (network && (base == null || rest.startsWith("//"))) {
      return withAuthority(rest.replaceFirst("^/+", ""));
    }
    if (rest.startsWith("//")) {
      return withAuthority(rest.substring(2));
    }
    if (base != null) {
      return Optional.of(relativeTo(base, rest));
    }
    if (special) {
      return withAuthority(rest.startsWith("/") ? rest : "/" + rest);
    }
    String path = rest.startsWith("/") ? path(rest) : Percent.encode(rest, "");
    return Optional.of(new Url(scheme, "", null, -1, path, query, fragment));
  }

  private Url relativeTo(Url base, String rest) {
    String folder =
        base.path().isEmpty() ? "/" : base.path().substring(0, base.path().lastIndexOf('/') + 1);
    String path = rest.isEmpty() ? base.path() : path(rest.startsWith("/") ? rest : folder + rest);
    String kept = rest.isEmpty() && query == null ? base.query() : query;
    return new Url(scheme, base.userInfo(), base.host(), base.port(), path, kept, fragment);
  }

  private Optional<Url> withAuthority(String rest) {
    int slash = rest.indexOf('/');
    String authority = slash < 0 ? rest : rest.substring(0, slash);
    int at = authority.lastIndexOf('@');
    Matcher parts = HOST_AND_PORT.matcher(authority.substring(at + 1));
    if (!parts.matches()) {
      return Optional.empty();
    }
    int given =
        parts.group(2) == null || parts.group(2).isEmpty() ? -1 : Integer.parseInt(parts.group(2));
    boolean needsHost = defaultPort(scheme) >= 0 || !authority.isEmpty();
    if (given > 0xFFFF || (needsHost && parts.group(1).isEmpty())) {
      return Optional.empty();
    }
    int port = given == defaultPort(scheme) ? -1 : given;
    String userInfo = at < 0 ? "" : userInfo(authority.substring(0, at));
    String path = slash >= 0 ? path(rest.substring(slash)) : special ? "/" : "";
    return Hosts.parse(parts.group(1), special)
        .map(host -> new Url(scheme, userInfo, host, port, path, query, fragment));
  }

  private static String userInfo(String text) {
    String[] parts = text.split(":", 2);
    String name = Percent.encode(parts[0], Percent.USER_INFO);
    return parts.length == 1 || parts[1].isEmpty()
        ? name
        : name + ":" + Percent.encode(parts[1], Percent.USER_INFO);
  }

  private static String path(String absolute) {
    Deque<String> kept = new ArrayDeque<>();
    String[] segments = Percent.encode(absolute, Percent.PATH).split("/", -1);
    for (int i = 1; i < segments.length; i++) {
      String dots = segments[i].replace("%2e", ".").replace("%2E", ".");
      if (dots.equals("..")) {
        kept.pollLast();
      }
      if (!dots.equals(".") && !dots.equals("..")) {
        kept.add(segments[i]);
      } else if (i == segments.length - 1) {
        kept.add("");
      }
    }
    return "/" + String.join("/", kept);
  }
}

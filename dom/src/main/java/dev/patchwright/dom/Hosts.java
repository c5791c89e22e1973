package dev.patchwright.dom;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.net.IDN;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The host of a URL in its one written form. */
final class Hosts {
  private static final Pattern FORBIDDEN = Pattern.compile("[\\x00\\t\\n\\r #/:<>?@\\[\\\\\\]^|]");
  private static final Pattern FORBIDDEN_IN_DOMAIN =
      Pattern.compile("[\\x00-\\x1F%\\x7F]|" + FORBIDDEN);
  private static final Pattern ENDS_IN_NUMBER =
      Pattern.compile("(?:.*\\.)?(?:\\d+|0x[0-9a-f]*)\\.?");
  private static final Pattern FOREIGN_LABEL =
      Pattern.compile("(?<![^.])[\\p{ASCII}&&[^.]]*+[^.]+");
  private static final Pattern ZEROS = Pattern.compile("(?:^|:)0(?::0)+(?::|$)");

  private Hosts() {}

  static Optional<String> parse(String host, boolean special) {
    try {
      if (host.startsWith("[") && host.endsWith("]")) {
        return Optional.of("[" + ipv6(host) + "]");
      }
      if (!special) {
        return FORBIDDEN.matcher(host).find()
            ? Optional.empty()
            : Optional.of(Percent.encode(host, ""));
      }
      String domain = ascii(Percent.decode(host));
      if (FORBIDDEN_IN_DOMAIN.matcher(domain).find()) {
        return Optional.empty();
      }
      return Optional.of(ENDS_IN_NUMBER.matcher(domain).matches() ? ipv4(domain) : domain);
    } catch (IllegalArgumentException notAHost) {
      return Optional.empty();
    }
  }

  private static String ascii(String domain) {
    if (domain.chars().allMatch(c -> c < 0x80)) {
      return domain.toLowerCase(Locale.ROOT);
    }
    return FOREIGN_LABEL
        .matcher(domain)
        .replaceAll(
            label -> Matcher.quoteReplacement(IDN.toASCII(label.group(), IDN.ALLOW_UNASSIGNED)))
        .toLowerCase(Locale.ROOT);
  }

  private static String ipv4(String domain) {
    String digits = domain.endsWith(".") ? domain.substring(0, domain.length() - 1) : domain;
    return Inet4Address.ofPosixLiteral(digits).getHostAddress();
  }

  private static String ipv6(String literal) {
    if (literal.contains("%")) {
      throw new IllegalArgumentException("A URL has no zone: " + literal);
    }
    byte[] bytes = Inet6Address.ofLiteral(literal).getAddress();
    ByteBuffer address =
        ByteBuffer.allocate(16).putChar(10, '\uFFFF').put(16 - bytes.length, bytes);
    String full =
        address.asCharBuffer().chars().mapToObj(Integer::toHexString).collect(joining(":"));
    return ZEROS
        .matcher(full)
        .results()
        .max(comparingInt(zeros -> zeros.group().replace(":", "").length()))
        .map(zeros -> full.substring(0, zeros.start()) + "::" + full.substring(zeros.end()))
        .orElse(full);
  }
}

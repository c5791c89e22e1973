package dev.patchwright.core.fetch;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import dev.patchwright.core.Refusal;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps a source's URL, and wherever it redirects, away from private, loopback and link-local
 * addresses. A client must connect to an address that {@link #resolve} gave it, and not look the
 * name up again: the second answer may differ.
 */
public final class AddressGuard {
  public static final String VARIABLE = "PATCHWRIGHT_ALLOW_HOSTS";

  /** Browsers read a host that ends in a number as IPv4, and not as Java does: 010 is 8 or 10. */
  private static final Pattern ENDS_IN_NUMBER = Pattern.compile("(^|\\.)(\\d+|0x\\p{XDigit}*)$");

  /** Looks a host name up. */
  public interface Resolver {
    Resolver SYSTEM = host -> List.of(InetAddress.getAllByName(host));

    List<InetAddress> resolve(String host) throws UnknownHostException;
  }

  /** The guard's no. The message says how to allow the address. */
  public static final class Forbidden extends IOException {
    private static final long serialVersionUID = 1L;

    private Forbidden(String message) {
      super(message);
    }
  }

  private final Set<HostAndPort> allowed;
  private final Resolver resolver;

  private AddressGuard(Set<HostAndPort> allowed, Resolver resolver) {
    this.allowed = allowed;
    this.resolver = resolver;
  }

  /** A guard that lets through the comma-separated {@code host:port} entries, and no others. */
  public static AddressGuard allowing(String entries) {
    return new AddressGuard(Set.of(), Resolver.SYSTEM).alsoAllowing(entries);
  }

  public static AddressGuard fromEnvironment(Map<String, String> environment) {
    return allowing(environment.getOrDefault(VARIABLE, ""));
  }

  public AddressGuard alsoAllowing(String entries) {
    Stream<HostAndPort> added =
        Splitter.on(',')
            .trimResults()
            .omitEmptyStrings()
            .splitToStream(entries)
            .map(AddressGuard::entry);
    return new AddressGuard(Stream.concat(allowed.stream(), added).collect(toSet()), resolver);
  }

  /** As {@link #allowing} takes them. */
  public String allowedHosts() {
    return allowed.stream().map(HostAndPort::toString).sorted().collect(joining(","));
  }

  public AddressGuard resolvingWith(Resolver resolver) {
    return new AddressGuard(allowed, resolver);
  }

  /** The host's addresses. One private address among them forbids them all. */
  public List<InetAddress> resolve(String host, int port) throws UnknownHostException, Forbidden {
    String name = canonical(host);
    boolean literal = InetAddresses.isInetAddress(name);
    if (!literal && ENDS_IN_NUMBER.matcher(name).find()) {
      throw new Forbidden(
          "%s is an ambiguous spelling of an IP address. Write it as four decimal numbers."
              .formatted(host));
    }
    List<InetAddress> addresses =
        literal ? List.of(InetAddresses.forString(name)) : resolver.resolve(host);
    for (InetAddress address : addresses) {
      check(host, port, address);
    }
    return addresses;
  }

  /** For a site that a proxy connects to: judges what the name means here, if anything. */
  public void checkBehindProxy(String host, int port) throws Forbidden {
    try {
      resolve(host, port);
    } catch (UnknownHostException _) {
      // A network that requires a proxy often resolves outside names only there.
    }
  }

  /** Judges the address that a connection for this host really goes to. */
  public void check(String host, int port, InetAddress address) throws Forbidden {
    HostAndPort name = HostAndPort.fromParts(canonical(host), port);
    if (!AddressRanges.isPublic(address) && !allowed.contains(name)) {
      throw new Forbidden(
          "%s is a private, loopback or reserved address. To fetch it, add %s to %s."
              .formatted(name, name, VARIABLE));
    }
  }

  private static HostAndPort entry(String text) {
    try {
      HostAndPort entry = HostAndPort.fromString(text);
      return HostAndPort.fromParts(canonical(entry.getHost()), entry.getPort());
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw Refusal.badInput(
          "%s holds \"%s\". Write each entry as host:port, such as localhost:8080 or [::1]:8080."
              .formatted(VARIABLE, text));
    }
  }

  private static String canonical(String host) {
    String name = CharMatcher.anyOf("[].").trimFrom(host).toLowerCase(Locale.ROOT);
    return InetAddresses.isInetAddress(name)
        ? InetAddresses.toAddrString(InetAddresses.forString(name))
        : name;
  }
}

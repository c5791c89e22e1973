package dev.patchwright.core.fetch;

import com.google.common.net.InetAddresses;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.List;
import java.util.stream.Stream;

/** The addresses that are not on the public internet, after IANA's special-purpose registries. */
final class AddressRanges {
  private record Range(InetAddress start, int bits) {
    static Range of(String cidr) {
      int slash = cidr.indexOf('/');
      return new Range(
          InetAddress.ofLiteral(cidr.substring(0, slash)),
          Integer.parseInt(cidr.substring(slash + 1)));
    }

    boolean holds(InetAddress address) {
      int width = address.getAddress().length * Byte.SIZE;
      return start.getAddress().length * Byte.SIZE == width
          && InetAddresses.toBigInteger(address).xor(InetAddresses.toBigInteger(start)).bitLength()
              <= width - bits;
    }
  }

  private static final List<Range> SPECIAL =
      Stream.of(
              "0.0.0.0/8",
              "10.0.0.0/8",
              "100.64.0.0/10",
              "127.0.0.0/8",
              "169.254.0.0/16",
              "172.16.0.0/12",
              "192.0.0.0/24",
              "192.0.2.0/24",
              "192.168.0.0/16",
              "198.18.0.0/15",
              "198.51.100.0/24",
              "203.0.113.0/24",
              "224.0.0.0/3",
              "2001::/23",
              "2001:db8::/32",
              "2002::/16",
              "3fff::/20")
          .map(Range::of)
          .toList();
  private static final Range GLOBAL_IPV6 = Range.of("2000::/3");
  private static final Range NAT64 = Range.of("64:ff9b::/96");

  private AddressRanges() {}

  static boolean isPublic(InetAddress address) {
    if (NAT64.holds(address)) {
      // An IPv6-only network reaches IPv4 sites this way, so the address inside decides.
      return isPublic(InetAddresses.fromInteger(InetAddresses.toBigInteger(address).intValue()));
    }
    return (address instanceof Inet4Address || GLOBAL_IPV6.holds(address))
        && SPECIAL.stream().noneMatch(range -> range.holds(address));
  }
}

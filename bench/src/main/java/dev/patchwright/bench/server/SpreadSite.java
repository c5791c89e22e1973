package dev.patchwright.bench.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Fauxpost;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/**
 * Fauxpost's paginated list with each page on a host of its own. On one host, a check would show
 * nothing but the wait for that host's turns.
 */
final class SpreadSite implements AutoCloseable {
  private static final Pattern LINK = Pattern.compile("href=\"(/jobs[/?][^\"]+)\"");

  private final Fauxpost lists = Fauxpost.start();
  private final Fauxpost roles = Fauxpost.start();
  private final IntFunction<String> host;
  private final Map<String, String> addresses = new ConcurrentHashMap<>();
  private final AtomicInteger hostsGiven = new AtomicInteger();
  private final AtomicLong served = new AtomicLong();

  SpreadSite(IntFunction<String> host) {
    this.host = host;
  }

  void show(Edition ofLists, Edition ofRoles) {
    lists.show(ofLists);
    roles.show(ofRoles);
  }

  String firstPage() {
    return address("/jobs?page=1");
  }

  /** No two are equal, so none is skipped as unchanged. */
  String page(String path) throws IOException {
    Fauxpost site = path.startsWith("/jobs/") ? roles : lists;
    String html = Resources.toString(URI.create(site.url()).resolve(path).toURL(), UTF_8);
    return LINK.matcher(html).replaceAll(link -> "href=\"%s\"".formatted(address(link.group(1))))
        + "<!-- %d -->".formatted(served.incrementAndGet());
  }

  private String address(String path) {
    return addresses.computeIfAbsent(
        path, _ -> "http://" + host.apply(hostsGiven.getAndIncrement()) + path);
  }

  @Override
  public void close() {
    lists.close();
    roles.close();
  }
}

package dev.patchwright.browser.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.microsoft.playwright.Playwright;
import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.browse.Browsing;
import dev.patchwright.core.browse.Sighting;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Clearance;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.workflows.browse.BrowserActivities;
import dev.patchwright.workflows.fetch.Fetched;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;

/** Real Chromium, with the main worker and DNS stood in for. */
@Tag("browser")
abstract class BrowserFixture implements Overseer {
  static final String SECRET = "correct horse/battery";
  private static final Playwright DRIVER = Chromium.driver();

  final Site site = new Site();
  final Blobs blobs = new MemoryBlobs();
  final List<String> cleared = new ArrayList<>();
  final List<Sighting> sightings = new ArrayList<>();
  final Set<String> lookedUp = ConcurrentHashMap.newKeySet();
  final List<String> allowed = new ArrayList<>(List.of(site.host()));
  Duration grace = Duration.ofSeconds(30);

  @AfterEach
  void stopTheSite() {
    site.close();
    assertThat(lookedUp)
        .as("Chromium asks for nothing of its own")
        .allMatch(host -> host.endsWith(".test"));
  }

  @Override
  public Optional<Fetched.Missed> clear(String url) {
    cleared.add(url);
    return url.contains("/private")
        ? Optional.of(new Fetched.Missed(Outcome.BLOCKED, "robots.txt forbids it."))
        : Optional.empty();
  }

  @Override
  public Sighting.Advice advise(Sighting sighting) {
    sightings.add(sighting);
    return sighting.controls().stream()
        .filter(control -> control.label().equals("No thanks"))
        .map(control -> new Sighting.Advice(control.number(), "A survey."))
        .findFirst()
        .orElse(new Sighting.Advice(null, "Nothing closes it."));
  }

  BrowserActivities.Browsed browse(String steps) {
    return browse(Request.get(site.url()), steps);
  }

  /** The steps are JSON with bare keys and single quotes. */
  BrowserActivities.Browsed browse(Request request, String steps) {
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.putAll(
        Map.of("PASSWORD", SECRET, "PIN", "4711", "PATCHWRIGHT_CHROMIUM_SANDBOX", "off"));
    Clearance clearance = new Clearance("Patchwright/test", String.join(",", allowed));
    return new Outings(Chromium.find(environment), blobs, environment, this::resolve, grace)
        .make(
            DRIVER,
            new BrowserActivities.Errand(
                "run", "jobs", "check", request.withBrowsing(read(steps)), clearance),
            this);
  }

  private static Browsing read(String steps) {
    try {
      return Browsing.read(
          Json.MAPPER
              .reader()
              .withFeatures(
                  JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
              .readTree(steps));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<InetAddress> resolve(String host) throws UnknownHostException {
    lookedUp.add(host);
    if (!host.endsWith(".test")) {
      throw new UnknownHostException(host);
    }
    return List.of(InetAddress.ofLiteral("127.0.0.1"));
  }

  String html(BrowserActivities.Browsed browsed) {
    assertThat(browsed.run().failure()).as("%s", browsed.run().log()).isNull();
    return browsed.page().load(blobs).body().utf8();
  }

  static String failure(BrowserActivities.Browsed browsed) {
    assertThat(browsed.page()).as("%s", browsed.run().log()).isNull();
    return browsed.run().failure().sentence();
  }

  /** The colour of a screenshot's pixel, as 0xRRGGBB. */
  int pixel(Hash screenshot, int x, int y) throws IOException {
    return javax.imageio.ImageIO.read(blobs.get(screenshot).open()).getRGB(x, y) & 0xFFFFFF;
  }
}

package dev.patchwright.browser.run;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import com.sun.security.auth.module.UnixSystem;
import dev.patchwright.core.Refusal;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The installed Chromium. Playwright is never left to download a browser. */
public record Chromium(Path program, boolean sandboxed, Map<String, String> environment) {
  private static final String PROGRAM = "PATCHWRIGHT_CHROMIUM";
  private static final String SANDBOX = "PATCHWRIGHT_CHROMIUM_SANDBOX";
  private static final List<String> NAMES =
      List.of("chromium", "chromium-browser", "google-chrome");
  private static final Set<String> PASSED_ON = Set.of("PATH", "HOME", "TMPDIR", "LANG", "TZ");

  /** Nothing gets out but through a run's proxy: no lookup of Chromium's own, and no UDP. */
  private static final List<String> FLAGS =
      List.of(
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
          // A port that Chromium refuses to use, so a page's forms are not reported to Google.
          "--autofill-server-url=http://autofill.invalid:1/",
          "--disable-quic",
          "--webrtc-ip-handling-policy=disable_non_proxied_udp",
          "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
          "--disable-gpu");

  /** Throws a {@link Refusal} where none is installed. */
  public static Chromium find(Map<String, String> environment) {
    String named = environment.getOrDefault(PROGRAM, "").strip();
    Stream<Path> onPath =
        Splitter.on(File.pathSeparator)
            .splitToStream(environment.getOrDefault("PATH", ""))
            .flatMap(folder -> NAMES.stream().map(name -> Path.of(folder, name)));
    Path program =
        (named.isEmpty() ? onPath : Stream.of(Path.of(named)))
            .filter(Files::isExecutable)
            .findFirst()
            .orElseThrow(() ->
                Refusal.unavailable(
                    "The source needs a browser, and no Chromium was found. Install it (apt install chromium), or set %s to its program."
                        .formatted(PROGRAM)));
    // Chromium refuses its sandbox to root.
    boolean sandboxed =
        new UnixSystem().getUid() != 0
            && !environment.getOrDefault(SANDBOX, "").strip().equalsIgnoreCase("off");
    return new Chromium(
        program, sandboxed, Map.copyOf(Maps.filterKeys(environment, PASSED_ON::contains)));
  }

  /** A process of its own, for one thread at a time. */
  public static Playwright driver() {
    return Playwright.create(
        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  }

  Browser launch(Playwright driver, Path downloads) {
    try {
      return driver
          .chromium()
          .launch(
              new BrowserType.LaunchOptions()
                  .setExecutablePath(program)
                  .setChromiumSandbox(sandboxed)
                  .setArgs(FLAGS)
                  .setEnv(environment)
                  .setDownloadsPath(downloads)
                  .setTimeout(60_000));
    } catch (PlaywrightException e) {
      throw new IllegalStateException(
          "%s did not start%s"
              .formatted(
                  program,
                  sandboxed ? "; where it can't have its sandbox, set " + SANDBOX + "=off" : ""),
          e);
    }
  }
}

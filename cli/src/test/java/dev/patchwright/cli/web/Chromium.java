package dev.patchwright.cli.web;

import com.google.common.base.Splitter;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The installed Chromium, under Playwright, which is never left to download a browser. */
final class Chromium implements AutoCloseable {
  private static final List<String> NAMES =
      List.of("chromium", "chromium-browser", "google-chrome");

  private final Playwright playwright =
      Playwright.create(
          new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  final Browser browser =
      playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(installed()));

  private static Path installed() {
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getenv("PATH"))
        .flatMap(folder -> NAMES.stream().map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() ->
            new IllegalStateException(
                "The browser tests need one of %s on the PATH. Install it, or pass -DexcludedGroups=browser."
                    .formatted(NAMES)));
  }

  @Override
  public void close() {
    playwright.close();
  }
}

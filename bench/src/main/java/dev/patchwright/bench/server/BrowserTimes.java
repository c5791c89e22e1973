package dev.patchwright.bench.server;

import dev.patchwright.bench.input.NotInstalled;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Laps;
import dev.patchwright.cli.client.Form;
import dev.patchwright.cli.serve.BrowserProcess;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Fauxpost;
import dev.patchwright.fauxpost.Scraper;
import java.util.ArrayList;
import java.util.List;

/** Checks of sources that Chromium fetches: a page that is only rendered, and a portal's steps. */
public final class BrowserTimes {
  private static final String SEARCH =
      """
      {"overlay": "#overlay", "steps": [{"click": "#menu-search", "hover": "#menu"},
        {"click": "#search", "popup": true}]}
      """;

  private BrowserTimes() {}

  public static List<Figure> measure(Occasion occasion, Up up) {
    if (!BrowserProcess.isBuilt()) {
      throw new NotInstalled("It needs Chromium, and `./patchwright browser --build`.");
    }
    Calls calls = new Calls(up.api);
    Fauxpost site = up.sites.fauxpost;
    Laps first = new Laps("which starts the worker");
    first.time("Browser: adding the first source", () -> calls.add(app(site)));
    List<Figure> figures = new ArrayList<>(first.figures());
    for (int rows : List.of(12, occasion.size(200, 20))) {
      Laps laps = new Laps(rows + " rows");
      site.show(Edition.original().withRows(rows));
      String app = calls.add(app(site));
      String portal = calls.add(source(site.url() + "portal", Scraper.PORTAL, SEARCH));
      for (int i = 0; i < occasion.size(3, 1); i++) {
        site.show(site.edition().withSeed(occasion.seed() + i).withEdits(2));
        Sites.awaitTurns();
        laps.time(
            "Browser: a check of a page that its script fills",
            () -> calls.checkHealthy(app, new Form()));
        Sites.awaitTurns();
        laps.time(
            "Browser: a check through the portal's menu and search",
            () -> calls.checkHealthy(portal, new Form()));
      }
      figures.addAll(laps.figures());
    }
    return figures;
  }

  private static Form app(Fauxpost site) {
    return source(site.url() + "app", Scraper.BOARD, "[]");
  }

  private static Form source(String url, Scraper scraper, String steps) {
    return new Form()
        .text("url", url)
        .file("parser", Blob.of(scraper.source()))
        .text("steps", steps);
  }
}

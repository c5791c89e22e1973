package dev.patchwright.cli.demo;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Source;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Fauxpost;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.ui.demo.DemoSite;
import dev.patchwright.ui.desk.PageInput;
import dev.patchwright.ui.desk.SourceDesk;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fauxpost as the site of the demo page. */
public final class FauxpostDemo implements DemoSite {
  static final String SOURCE = "fauxpost";

  private final Fauxpost site;
  private final boolean hasModel;
  private final AtomicLong seed;
  private volatile @Nullable Source source;

  public FauxpostDemo(Fauxpost site, long firstSeed, boolean hasModel) {
    this.site = site;
    this.hasModel = hasModel;
    this.seed = new AtomicLong(firstSeed);
  }

  /** Adds the board as a source, with the scraper that its owner wrote. */
  public void watch(SourceDesk sources, List<Patcher> patchers) {
    restore();
    sources.add(
        SOURCE,
        new PageInput(site.url(), null),
        new Parser(Scraper.BOARD.source()),
        Key.parse("link"),
        null,
        "demo");
    source = sources.patchers(SOURCE, patchers, "demo");
  }

  @Override
  public Source source() {
    Source watched = source;
    if (watched == null) {
      throw Refusal.unavailable("The demo is still starting. Reload in a moment.");
    }
    return watched;
  }

  /** The silent break comes first: it is the one that other tools miss. */
  @Override
  public List<Redesign> redesigns() {
    return Stream.concat(Stream.of(Tier.SILENT), Stream.of(Tier.values()))
        .distinct()
        .map(FauxpostDemo::redesign)
        .toList();
  }

  @Override
  public Optional<Redesign> shown() {
    return Optional.ofNullable(site.edition().tier()).map(FauxpostDemo::redesign);
  }

  @Override
  public String html() {
    return site.edition().html();
  }

  @Override
  public void show(Redesign redesign) {
    site.show(Edition.broken(Tier.valueOf(redesign.id()), seed.getAndIncrement()));
  }

  @Override
  public void restore() {
    site.show(Edition.original());
  }

  @Override
  public boolean hasModel() {
    return hasModel;
  }

  private static Redesign redesign(Tier tier) {
    return new Redesign(tier.name(), tier.label(), tier.description());
  }
}

package dev.patchwright.core.source;

import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.repair.Patcher;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What operators have decided about a source.
 *
 * @param every without it, the source is never fetched unasked
 * @param emptyClears whether a list that is truly empty clears the published records
 */
public record Settings(
    Request request,
    @Nullable Cadence every,
    boolean paused,
    List<Patcher> patchers,
    boolean emptyClears,
    @Nullable AutoMerge autoMerge,
    ModelUse models,
    Origin origin,
    Crawl crawl) {
  public static Settings of(Request request, @Nullable Cadence every) {
    return new Settings(
        request,
        every,
        false,
        Patcher.CHEAPEST_FIRST,
        false,
        null,
        ModelUse.AUTO,
        Origin.PARSER,
        Crawl.ONE_PAGE);
  }

  public Settings withPaused(boolean changed) {
    return new Settings(
        request, every, changed, patchers, emptyClears, autoMerge, models, origin, crawl);
  }

  public Settings withPatchers(List<Patcher> changed) {
    return new Settings(
        request, every, paused, changed, emptyClears, autoMerge, models, origin, crawl);
  }

  public Settings withEmptyClears(boolean changed) {
    return new Settings(
        request, every, paused, patchers, changed, autoMerge, models, origin, crawl);
  }

  public Settings withAutoMerge(@Nullable AutoMerge changed) {
    return new Settings(
        request, every, paused, patchers, emptyClears, changed, models, origin, crawl);
  }

  public Settings withModels(ModelUse changed) {
    return new Settings(
        request, every, paused, patchers, emptyClears, autoMerge, changed, origin, crawl);
  }

  public Settings withOrigin(Origin changed) {
    return new Settings(
        request, every, paused, patchers, emptyClears, autoMerge, models, changed, crawl);
  }

  public Settings withCrawl(Crawl changed) {
    return new Settings(
        request, every, paused, patchers, emptyClears, autoMerge, models, origin, changed);
  }

  /** The settings of the source that watches this one's detail pages, such as the given one. */
  public Settings forDetails(String url) {
    return of(request.follow(url), null)
        .withPatchers(patchers)
        .withModels(allowsModels() ? models : ModelUse.OFF)
        .withOrigin(Origin.DETAILS);
  }

  /** Otherwise one page's records are only a part, and must not be served alone. */
  public boolean onePageIsAll() {
    return origin != Origin.DETAILS && crawl.equals(Crawl.ONE_PAGE);
  }

  /** Where an outside job has broken, its stand-in may need no patch at all. */
  public List<Patcher> patchersOfARepair() {
    return origin == Origin.ELSEWHERE
        ? Stream.concat(Stream.of(Patcher.STAND_IN), patchers.stream()).toList()
        : patchers;
  }

  public boolean allowsModels() {
    return models == ModelUse.ON || (models == ModelUse.AUTO && !request.carriesCredentials());
  }
}

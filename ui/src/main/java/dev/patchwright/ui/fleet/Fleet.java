package dev.patchwright.ui.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toMap;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.repair.Cost;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Table;
import dev.patchwright.ui.repair.Queue;
import dev.patchwright.ui.smell.Smells;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every source at a glance, and one page of those that a search finds.
 *
 * @param open the open repairs, by id
 * @param spend on the repairs of the last 30 days, by source; one that called no model is left out
 * @param page from 1
 */
public record Fleet(
    int sources,
    int healthy,
    Map<String, Repair> open,
    Map<String, Cost> spend,
    String search,
    int found,
    int page,
    List<Source> shown) {
  private static final int PAGE_SIZE = 50;

  static Fleet of(Store store, String search, int wantedPage) {
    List<Source> all = store.list(Tables.SOURCES.all());
    Map<String, Repair> open = Maps.uniqueIndex(Queue.openIn(store), Repair::id);
    List<String> words =
        Splitter.on(' ').omitEmptyStrings().splitToList(search.toLowerCase(Locale.ROOT));
    List<Source> found =
        all.stream()
            .filter(source -> words.isEmpty() || matches(source, words))
            .sorted(
                comparingInt(Fleet::calm)
                    .thenComparing(Source::name, String.CASE_INSENSITIVE_ORDER))
            .toList();
    int page = Math.clamp(wantedPage, 1, pages(found.size()));
    int healthy =
        (int) all.stream().filter(source -> source.health().outcome() == Outcome.HEALTHY).count();
    List<Source> shown = found.stream().skip((page - 1L) * PAGE_SIZE).limit(PAGE_SIZE).toList();
    return new Fleet(all.size(), healthy, open, spend(store), search, found.size(), page, shown);
  }

  private static boolean matches(Source source, List<String> words) {
    Settings settings = source.settings();
    String text =
        String.join(
            " ",
            source.name(),
            settings.request().url(),
            source.health().outcome().toString(),
            settings.paused() ? "paused" : "");
    return words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
  }

  /** What needs a person comes first. */
  private static int calm(Source source) {
    if (source.openRepair() != null) {
      return 0;
    }
    return source.health().outcome() == Outcome.HEALTHY ? 2 : 1;
  }

  private static Map<String, Cost> spend(Store store) {
    long since = Table.Index.position(store.now().minus(Smells.USUAL_PERIOD));
    return store.list(Tables.REPAIRS.all().after(since)).stream()
        .filter(repair -> repair.cost().modelCalls() > 0)
        .collect(toMap(Repair::source, Repair::cost, Cost::plus));
  }

  private static int pages(int sources) {
    return Math.max(1, Math.ceilDiv(sources, PAGE_SIZE));
  }

  public int pages() {
    return pages(found);
  }

  public Cost totalSpend() {
    return spend.values().stream().reduce(Cost.NONE, Cost::plus);
  }

  public long inState(State... states) {
    return open.values().stream().map(Repair::state).filter(List.of(states)::contains).count();
  }

  public @Nullable Repair repairOf(Source source) {
    return source.openRepair() == null ? null : open.get(source.openRepair());
  }

  public String pathOfPage(int number) {
    return "/?q=%s&page=%d".formatted(URLEncoder.encode(search, UTF_8), number);
  }
}

package dev.patchwright.ui.smell;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import com.google.common.collect.Comparators;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import dev.patchwright.core.repair.Cost;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Works out the {@link Smells} of a period from its repairs. */
final class SmellFinder {
  private static final int BREAKAGES_OF_A_REPEATER = 3;

  /** Sources are checked at different times, so one redesign reaches them over some hours. */
  private static final Duration LONGEST_GAP = Duration.ofDays(1);

  private final List<Outage> outages;
  private final Instant now;

  private SmellFinder(List<Outage> outages, Instant now) {
    this.outages = outages;
    this.now = now;
  }

  static Smells find(Store store, Duration period) {
    Instant now = store.now();
    Instant since = Comparators.max(now.minus(period), Instant.EPOCH);
    SmellFinder finder =
        new SmellFinder(
            Outage.of(store.list(Tables.REPAIRS.all().after(Table.Index.position(since)))), now);
    return new Smells(since, finder.toll(finder.outages), finder.repeaters(), finder.incidents());
  }

  private List<Smells.Repeater> repeaters() {
    return Multimaps.index(outages, Outage::source).asMap().values().stream()
        .filter(own -> own.size() >= BREAKAGES_OF_A_REPEATER)
        .map(List::copyOf)
        .sorted(comparingInt(own -> -own.size()))
        .map(own ->
            new Smells.Repeater(
                own.getLast().source(),
                own.getLast().last().id(),
                own.getLast().began(),
                toll(own)))
        .toList();
  }

  /** A breakage belongs to one incident at most, so nothing is paid for twice. */
  private List<Smells.SharedIncident> incidents() {
    MutableGraph<Integer> related = GraphBuilder.undirected().build();
    link(related, Outage::hosts);
    link(related, Outage::deadSelectors);
    Set<Integer> placed = new HashSet<>();
    List<Smells.SharedIncident> incidents = new ArrayList<>();
    for (int index : related.nodes()) {
      if (!placed.contains(index)) {
        Set<Integer> group = Graphs.reachableNodes(related, index);
        placed.addAll(group);
        incidents.add(incident(group.stream().sorted().map(outages::get).toList()));
      }
    }
    return incidents.stream()
        .filter(incident -> !incident.hosts().isEmpty() || !incident.deadSelectors().isEmpty())
        .sorted(comparing(Smells.SharedIncident::began).reversed())
        .toList();
  }

  private void link(MutableGraph<Integer> related, Function<Outage, List<String>> causes) {
    Map<String, Integer> latest = new HashMap<>();
    for (int index = 0; index < outages.size(); index++) {
      Outage outage = outages.get(index);
      for (String cause : causes.apply(outage)) {
        Integer before = latest.put(cause, index);
        if (before != null
            && !outages.get(before).began().plus(LONGEST_GAP).isBefore(outage.began())) {
          related.putEdge(before, index);
        }
      }
    }
  }

  private Smells.SharedIncident incident(List<Outage> group) {
    return new Smells.SharedIncident(
        group.getFirst().began(),
        shared(group, Outage::hosts),
        shared(group, Outage::deadSelectors),
        group.stream()
            .map(Outage::last)
            .map(it -> new Smells.Member(it.source(), it.id(), it.state()))
            .toList(),
        toll(group));
  }

  private static List<String> shared(List<Outage> group, Function<Outage, List<String>> causes) {
    SetMultimap<String, String> sources = LinkedHashMultimap.create();
    group.forEach(
        outage -> causes.apply(outage).forEach(cause -> sources.put(cause, outage.source())));
    return sources.keySet().stream().filter(cause -> sources.get(cause).size() > 1).toList();
  }

  private Smells.Toll toll(List<Outage> group) {
    return new Smells.Toll(
        group.size(),
        (int) group.stream().filter(outage -> outage.last().state().open()).count(),
        group.stream().map(outage -> outage.length(now)).reduce(Duration.ZERO, Duration::plus),
        group.stream()
            .flatMap(outage -> outage.repairs().stream())
            .map(Repair::cost)
            .reduce(Cost.NONE, Cost::plus));
  }
}

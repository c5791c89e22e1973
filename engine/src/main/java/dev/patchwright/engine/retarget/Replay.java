package dev.patchwright.engine.retarget;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import com.google.javascript.rhino.Node;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.engine.retarget.SelectorEvidence.Trial;
import dev.patchwright.engine.retarget.Sites.Site;
import dev.patchwright.engine.retarget.Use.Pick;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.source.Edits;
import dev.patchwright.engine.source.ParserSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the live parser's lookups in the order in which it made them, and does each again on
 * the new page, from where the mended ones before it have led.
 */
final class Replay {
  private final ParserSource source;
  private final Sites sites;
  private final Trace trace;
  private final Counterparts pages;
  private final boolean bothLayouts;
  private final boolean oneThing;
  private final Set<Element> searchedFrom;
  private final Map<Node, String> settled = new HashMap<>();
  private final SetMultimap<Node, Element> foundByCall = HashMultimap.create();
  private final List<Change> changes = new ArrayList<>();

  Replay(Assignment assignment, ParserSource source, Sites sites, Trace trace) {
    this.source = source;
    this.sites = sites;
    this.trace = trace;
    this.pages = new Counterparts(assignment, trace);
    this.bothLayouts = !assignment.breakage().oldLayout().isEmpty();
    this.oneThing = assignment.breakage().baseline().rows().size() == 1;
    this.searchedFrom =
        lookups(Trace.Kind.SELECTOR)
            .flatMap(lookup -> lookup.hits().stream())
            .flatMap(hit -> hit.from().stream())
            .map(pages.before().elements()::get)
            .collect(toSet());
  }

  /** All the changes that can be found, though they may not be enough. */
  List<Change> asFarAsPossible() {
    lookups(Trace.Kind.SELECTOR).forEach(this::mendSelector);
    return withAttributes();
  }

  /**
   * The changes that mend the parser. None where something that the parser read is still on the
   * page and no selector gets it, nor where a page about one thing was rebuilt: many selectors fit
   * its single example, and induction knows better than a selector can which of the value's places
   * will last. It also knows headers and labels, which outlast a frail selector.
   */
  List<Change> inFull() {
    return lookups(Trace.Kind.SELECTOR).allMatch(this::mendSelector) ? withAttributes() : List.of();
  }

  private List<Change> withAttributes() {
    lookups(Trace.Kind.ATTRIBUTE)
        .forEach(lookup -> sites.ofAttribute(lookup).forEach(site -> mendAttribute(lookup, site)));
    return changes;
  }

  private Stream<Trace.Lookup> lookups(Trace.Kind kind) {
    return trace.lookups().stream()
        .filter(lookup ->
            lookup.kind() == kind
                && !lookup.method().equals("hasClass")
                && !lookup.literal().isBlank());
  }

  /** Says whether the selector can be trusted now. */
  private boolean mendSelector(Trace.Lookup lookup) {
    Site site = sites.of(lookup);
    SelectorEvidence evidence = new SelectorEvidence(pages, lookup, site.uses(), searchedFrom);
    Trial current = evidence.attempt(site.wording().text(settled)).orElse(null);
    if (current == null) {
      return true;
    }
    if (site.isComputed()) {
      // Such a selector may well follow the page by itself, as one that finds a column by its
      // header.
      evidence.settle(Heir.choose(evidence, current, _ -> true));
      return true;
    }
    Trial heir =
        Heir.choose(
            evidence,
            current,
            selector ->
                site.ownArgument() != null
                    || site.wording().respell(selector, settled).isPresent());
    if (bothLayouts && !evidence.readsOldLayout(heir.selector(), lookup)) {
      heir = evidence.attempt(evidence.selector() + ", " + heir.selector()).orElse(heir);
    }
    boolean lostTrack = fallsShort(heir, current, evidence);
    boolean farFetched =
        !heir.selector().equals(current.selector())
            && (oneThing
                ? !Heir.isRenaming(evidence, heir.selector())
                : evidence.isFrail(heir.selector()));
    evidence.settle(heir);
    if (site.call() != null) {
      foundByCall.putAll(site.call(), evidence.found().toList());
    }
    respell(
        site.wording(),
        site.ownArgument(),
        heir.selector(),
        current.fit().right() > 0 || current.fit().flawless());
    move(heir.moves(), evidence.selector());
    return !lostTrack && !farFetched;
  }

  /**
   * Values get edited, so a selector that stays may miss a few. A changed one has to fit them all.
   */
  private static boolean fallsShort(Trial heir, Trial current, SelectorEvidence evidence) {
    SelectorFit fit = heir.fit();
    if (!heir.selector().equals(current.selector()) || !heir.moves().isEmpty()) {
      return !fit.flawless();
    }
    boolean beyondChance =
        fit.wrong() > 1 || (fit.wrong() == 1 && fit.right() == 0 && !evidence.examples().isEmpty());
    return beyondChance && !fit.convincing() && !evidence.isFilter();
  }

  private void mendAttribute(Trace.Lookup lookup, Sites.AttributeSite site) {
    String name = Counterparts.attributeOf(lookup);
    Multiset<String> votes = LinkedHashMultiset.create();
    pages
        .readBy(lookup)
        .filter(old ->
            site.finders().isEmpty()
                || site.finders().stream().anyMatch(call -> foundByCall.containsEntry(call, old)))
        .forEach(old ->
            pages
                .placed(old)
                .ifPresent(fresh ->
                    pages
                        .oldValue(old, name)
                        .filter(value -> !value.isEmpty())
                        .ifPresent(value ->
                            votes.addAll(
                                Maps.filterValues(pages.attributesOf(fresh), value::equals)
                                    .keySet()))));
    String prefix = lookup.method().equals("data") ? "data-" : "";
    votes.elementSet().stream()
        .filter(other -> other.startsWith(prefix) && votes.count(other) > votes.count(name))
        .max(comparingInt(votes::count))
        .ifPresent(other -> respell(site.wording(), null, other.substring(prefix.length()), true));
  }

  /** Changes the literals if no other call depends on them as they are, and else the argument. */
  private void respell(Wording wording, @Nullable Node argument, String wanted, boolean doubtful) {
    String description = "`%s` to `%s`".formatted(wording.text(), wanted);
    Optional<Map<Node, String>> values = wording.respell(wanted, settled);
    if (values.isEmpty()) {
      Optional.ofNullable(argument)
          .ifPresent(own ->
              changes.add(
                  new Change(
                      description, doubtful, edits -> edits.replace(own, Js.string(wanted)))));
      return;
    }
    Map<Node, String> changed =
        Maps.filterEntries(
            values.get(),
            value ->
                !settled.containsKey(value.getKey())
                    && !Wording.ofLiteral(value.getKey()).text().equals(value.getValue()));
    Map<Node, String> written = new LinkedHashMap<>(changed);
    if (!written.isEmpty()) {
      changes.add(
          new Change(
              description,
              doubtful,
              edits -> written.forEach((literal, value) -> write(literal, value, edits))));
    }
    settled.putAll(values.get());
  }

  private static void write(Node literal, String value, Edits edits) {
    if (literal.isNumber()) {
      edits.replace(literal, value);
    } else {
      edits.replaceString(literal, value);
    }
  }

  private void move(Map<Pick, Integer> moves, String selector) {
    Map<Node, Map<Node, Integer>> patterns = new LinkedHashMap<>();
    moves.forEach((pick, index) -> {
      Node written = requireNonNull(pick.written());
      if (!written.isNumber()) {
        patterns.computeIfAbsent(written.getParent(), _ -> new HashMap<>()).put(written, index);
      } else if (settled.putIfAbsent(written, index.toString()) == null) {
        changes.add(
            new Change(
                "position %d in `%s` to %d".formatted(pick.index(), selector, index),
                false,
                edits -> edits.replace(written, index.toString())));
      }
    });
    patterns.forEach((pattern, places) ->
        changes.add(
            new Change(
                "the order of `%s`".formatted(source.text(pattern)),
                false,
                edits -> edits.replace(pattern, reordered(pattern, places)))));
  }

  private String reordered(Node pattern, Map<Node, Integer> places) {
    NavigableMap<Integer, String> names = new TreeMap<>();
    for (Node name : pattern.children()) {
      if (!name.isEmpty()) {
        names.put(places.getOrDefault(name, pattern.getIndexOfChild(name)), source.text(name));
      }
    }
    return IntStream.rangeClosed(0, names.lastKey())
        .mapToObj(i -> names.getOrDefault(i, ""))
        .collect(joining(", ", "[", "]"));
  }
}

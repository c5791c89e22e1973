package dev.patchwright.engine.graft;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import com.google.javascript.rhino.Node;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.source.Call;
import dev.patchwright.engine.source.Cheerio;
import dev.patchwright.engine.source.Edits;
import dev.patchwright.engine.source.Loop;
import dev.patchwright.engine.source.ParserSource;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a parser reads from a row and gives in no field as it is: the status that a filter tests,
 * the text that a field is looked up by. Induction can only find values that it is shown, so these
 * are made fields of their own for it.
 */
final class Inputs {
  private final Anatomy host;
  private final Node record;
  private final List<Node> guards;
  private final Map<String, Node> readings = new LinkedHashMap<>();

  private Inputs(Anatomy host, Loop loop, Node record, Set<String> located) {
    this.host = host;
    this.record = record;
    this.guards = RowSwap.markupGuards(host, loop);
    Set<Node> seen = new HashSet<>();
    located.forEach(field -> seen.addAll(host.readingsOf(field)));
    guards.forEach(guard -> gather(guard.getFirstChild(), loop, seen));
    host.pageFields()
        .forEach(field -> host.readingsOf(field).forEach(reading -> gather(reading, loop, seen)));
  }

  /** Those that the filters need, and the fields other than the {@code located} ones. */
  static Optional<Inputs> of(Anatomy host, Set<String> located) {
    return host.rowLoops().stream()
        .findFirst()
        .flatMap(
            loop -> host.recordLiteral().map(record -> new Inputs(host, loop, record, located)))
        .filter(inputs -> !inputs.readings.isEmpty());
  }

  /** The host, giving its inputs too, for every row. */
  Parser exposing() {
    Edits edits = host.source().edit();
    guards.forEach(edits::remove);
    readings.forEach((name, node) ->
        edits.insert(
            record.getSourceOffset() + 1, "%s: %s, ".formatted(name, host.source().text(node))));
    return edits.toParser();
  }

  /**
   * The assignment with the records of {@link #exposing} as its baseline, but for the withheld
   * ones.
   */
  Assignment assignment(Assignment original, List<Row> exposed, Set<String> located) {
    Breakage breakage = original.breakage();
    Set<List<String>> withheld =
        original.withheldKeys().stream().map(breakage.key()::of).collect(toSet());
    Set<String> fields =
        Sets.union(Sets.union(located, readings.keySet()), Set.copyOf(breakage.key().fields()));
    List<Row> rows =
        exposed.stream()
            .filter(row -> !withheld.contains(breakage.key().of(row)))
            .map(row -> row.only(fields))
            .toList();
    return new Assignment(
        breakage
            .withConfirmed(List.of())
            .withBaselines(List.of(new Snapshot(breakage.baseline().page(), rows))),
        original.withheldKeys());
  }

  Map<String, Node> readings() {
    return readings;
  }

  /** Whether a parser still reads them all as the host does. */
  boolean keptBy(Parser parser) {
    return readings.values().stream().map(host.source()::text).allMatch(parser.source()::contains);
  }

  private void gather(Node node, Loop loop, Set<Node> seen) {
    if (node.isFunction() || !seen.add(node)) {
      return;
    }
    if (isReading(node, loop)) {
      readings.put(freeName(), node);
      return;
    }
    host.flow()
        .initializer(node)
        .filter(value -> functionOf(value).equals(functionOf(record)))
        .ifPresent(value -> gather(value, loop, seen));
    node.children().forEach(child -> gather(child, loop, seen));
  }

  private boolean isReading(Node node, Loop loop) {
    return functionOf(node).equals(functionOf(record))
        && Call.of(node)
            .filter(call ->
                call.isMethod(Set.of("text"))
                    || call.isMethod(Cheerio.READING_ATTRIBUTE)
                    || (!host.flow().functions(call.callee()).isEmpty()
                        && call.arguments().stream()
                            .anyMatch(argument -> host.isRow(argument, loop))))
            .isPresent();
  }

  private String freeName() {
    return Stream.iterate(1, n -> n + 1)
        .map(n -> "input" + n)
        .filter(name -> !readings.containsKey(name) && !host.source().text().contains(name))
        .findFirst()
        .orElseThrow();
  }

  private static Optional<Node> functionOf(Node node) {
    return ParserSource.around(node).filter(Node::isFunction).findFirst();
  }
}

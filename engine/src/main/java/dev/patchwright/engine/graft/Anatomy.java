package dev.patchwright.engine.graft;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Streams;
import com.google.javascript.rhino.Node;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.source.Bindings;
import dev.patchwright.engine.source.Call;
import dev.patchwright.engine.source.Flow;
import dev.patchwright.engine.source.Loop;
import dev.patchwright.engine.source.ParserSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Where a parser finds its rows, and which expression reads each field from the page. */
final class Anatomy {
  private static final Set<String> THINNING =
      Set.of("filter", "not", "has", "slice", "splice", "flatMap");

  private final ParserSource source;
  private final Flow flow;
  private final Node parse;
  private final Collection<String> fields;
  private final Set<Node> fieldVariables = new HashSet<>();
  private final Set<Node> recordLiterals = new LinkedHashSet<>();
  private final Set<Node> inputs = new HashSet<>();
  private final Map<String, List<Node>> readings = new LinkedHashMap<>();

  private Anatomy(ParserSource source, Node parse, List<Node> searched, Collection<String> fields) {
    this.source = source;
    this.flow = new Flow(source);
    this.parse = parse;
    this.fields = fields;
    Map<String, List<Node>> definitions = new LinkedHashMap<>();
    for (Node node : searched) {
      fieldDefinedBy(node)
          .filter(fields::contains)
          .ifPresent(field -> {
            definitions
                .computeIfAbsent(field, _ -> new ArrayList<>())
                .add(definition(node.getLastChild()));
            recordLiterals.add(node.getParent());
          });
    }
    definitions.forEach((field, values) -> {
      List<Node> reading = values.stream().distinct().filter(this::readsPage).toList();
      if (!reading.isEmpty()) {
        readings.put(field, reading);
      }
    });
  }

  static Optional<Anatomy> of(Parser parser, Collection<String> fields) {
    return of(parser, fields, (source, _) -> source.nodes());
  }

  /** For a parser whose helpers make records too, which are not the ones that it returns. */
  static Optional<Anatomy> ofOwnBody(Parser parser, Collection<String> fields) {
    return of(parser, fields, (_, parse) -> ParserSource.below(parse));
  }

  private static Optional<Anatomy> of(
      Parser parser,
      Collection<String> fields,
      BiFunction<ParserSource, Node, List<Node>> searched) {
    return ParserSource.read(parser)
        .flatMap(source ->
            source
                .parseFunction()
                .map(parse -> new Anatomy(source, parse, searched.apply(source, parse), fields)));
  }

  ParserSource source() {
    return source;
  }

  Flow flow() {
    return flow;
  }

  Node parse() {
    return parse;
  }

  /** The fields that come from the page. The others are constant, or computed from these. */
  Set<String> pageFields() {
    return readings.keySet();
  }

  List<Node> readingsOf(String field) {
    return readings.getOrDefault(field, List.of());
  }

  /** The one object that the records are written as, if it has all the fields of the page. */
  Optional<Node> recordLiteral() {
    return recordLiterals.stream()
        .filter(node ->
            node.isObjectLit()
                && Streams.stream(node.children())
                    .filter(Node::isStringKey)
                    .map(Node::getString)
                    .collect(toSet())
                    .containsAll(pageFields()))
        .findFirst();
  }

  /** Takes further expressions as fields, so that what is made of them counts as computed. */
  Anatomy withInputs(Map<String, Node> further) {
    Anatomy extended = new Anatomy(source, parse, source.nodes(), fields);
    further.forEach((name, node) -> extended.readings.put(name, List.of(node)));
    extended.inputs.addAll(further.values());
    return extended;
  }

  /** The loops around the fields, innermost first. A page about one thing has none. */
  List<Loop> rowLoops() {
    return readings.values().stream()
        .flatMap(List::stream)
        .map(this::loopsAround)
        .max(comparingInt(List::size))
        .orElse(List.of());
  }

  /** Whether its records are just what one loop makes of the rows, with nothing done afterwards. */
  boolean returnsEachRow() {
    List<Loop> loops = rowLoops();
    return loops.size() == 1 && loops.getFirst().node().getParent().isReturn();
  }

  /**
   * Whether it may leave out some of the rows that it finds, by a filter, a limit or a condition.
   */
  boolean choosesRows() {
    List<Node> readings = this.readings.values().stream().flatMap(List::stream).toList();
    return !rowLoops().isEmpty()
        && ParserSource.below(parse).stream()
            .filter(node ->
                node.isIf()
                    || node.isBreak()
                    || node.isNew()
                    || (node.isHook() && node.getParent().isReturn())
                    || Call.of(node).filter(call -> call.isMethod(THINNING)).isPresent())
            .anyMatch(node ->
                readings.stream()
                    .noneMatch(reading -> reading.equals(node) || node.isDescendantOf(reading)));
  }

  /** Whether an expression depends on the page other than through the value of a field. */
  boolean readsPage(Node expression) {
    return readsPage(expression, new HashSet<>(fieldVariables));
  }

  /** Whether an expression is a loop's item itself, under any name. */
  boolean isItem(Node expression, Loop loop) {
    return flow.source()
            .names()
            .declarationOf(expression)
            .filter(name -> name.equals(loop.item()))
            .isPresent()
        || flow.origins(expression).stream()
            .anyMatch(origin -> flow.loopsGiving(origin).contains(loop));
  }

  /** Whether an expression is a loop's item, bare or wrapped. */
  boolean isRow(Node expression, Loop loop) {
    return isItem(expression, loop)
        || flow.origins(expression).stream().anyMatch(origin -> wrapsItem(origin, loop));
  }

  /** Whether an expression is {@code $(item)}, written out. */
  boolean wrapsItem(Node expression, Loop loop) {
    return Call.of(expression)
        .filter(call ->
            call.arguments().size() == 1
                && flow.isDollar(call.callee())
                && isItem(call.arguments().getFirst(), loop))
        .isPresent();
  }

  private static Optional<String> fieldDefinedBy(Node node) {
    if (node.isStringKey() && node.getParent().isObjectLit()) {
      return Optional.of(node.getString());
    }
    return Optional.of(node)
        .filter(Node::isAssign)
        .map(Node::getFirstChild)
        .filter(Node::isGetProp)
        .map(Node::getString);
  }

  /**
   * A field that is kept in a variable is mended there, so that all who use it get the new value.
   */
  private Node definition(Node value) {
    Optional<Node> variable =
        source
            .names()
            .declarationOf(value)
            .filter(name -> name.hasChildren() && !name.getFirstChild().isName())
            .filter(name -> source.names().usesOf(name).stream().noneMatch(Anatomy::isAssigned));
    variable.ifPresent(fieldVariables::add);
    return variable.map(Node::getFirstChild).orElse(value);
  }

  private static boolean isAssigned(Node use) {
    return use.getPrevious() == null
        && (use.getParent().isAssign() || use.getParent().isAssignAdd());
  }

  private List<Loop> loopsAround(Node node) {
    List<Loop> loops = new ArrayList<>();
    Set<Node> seen = new HashSet<>();
    for (Node at = node; at != null && seen.add(at); ) {
      Node inner = at;
      Optional<Loop> loop =
          flow.loops().stream().filter(each -> each.body().equals(inner)).findFirst();
      loop.ifPresent(loops::add);
      at =
          loop.map(Loop::node)
              .or(() -> flow.callersOf(inner).stream().map(Call::node).findFirst())
              .orElse(at.getParent());
    }
    return loops;
  }

  private boolean readsPage(Node expression, Set<Node> seen) {
    List<Node> nodes =
        ParserSource.below(expression).stream()
            .filter(
                node -> inputs.isEmpty() || ParserSource.around(node).noneMatch(inputs::contains))
            .toList();
    // What a helper is given counts where it is called, not for everyone who calls it.
    nodes.stream().filter(source.names()::isDeclaration).forEach(seen::add);
    for (Node node : nodes) {
      if (node.isThis() && !flow.loopsGiving(node).isEmpty()) {
        return true;
      }
      Node name = source.names().declarationOf(node).orElse(null);
      if (name != null
          && seen.add(name)
          && (flow.isDollar(name) || inputsOf(name).anyMatch(input -> readsPage(input, seen)))) {
        return true;
      }
    }
    return false;
  }

  private Stream<Node> inputsOf(Node name) {
    List<Node> inputs = new ArrayList<>();
    source.names().usesOf(name).stream()
        .filter(Anatomy::isAssigned)
        .map(Node::getNext)
        .forEach(inputs::add);
    Node target = Bindings.patternAround(name);
    Node holder = target.getParent();
    if (holder.isParamList()) {
      flow.callersOf(holder.getParent())
          .forEach(call -> call.argument(holder.getIndexOfChild(target)).ifPresent(inputs::add));
    } else if (holder.isFunction()) {
      inputs.add(holder);
    } else if (target.hasChildren()) {
      inputs.add(target.getLastChild());
    }
    Node item = target.isDestructuringLhs() ? target.getFirstChild() : target;
    flow.loopsGiving(item).stream()
        .map(Loop::collection)
        .filter(items -> !holdsRecords(items))
        .forEach(inputs::add);
    return inputs.stream();
  }

  private boolean holdsRecords(Node collection) {
    return ParserSource.below(collection).stream()
        .flatMap(node ->
            node.isName()
                ? flow.origins(node).stream().flatMap(origin -> ParserSource.below(origin).stream())
                : Stream.of(node))
        .anyMatch(recordLiterals::contains);
  }
}

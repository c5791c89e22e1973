package dev.patchwright.engine.source;

import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows values back to the expressions that they come from: through variables, the properties of
 * objects, and the parameters and results of the parser's own functions. It tells callers of one
 * function no more apart than branches of one condition, so it gives every possible origin.
 */
public final class Flow {
  /** Far more than any honest expression needs; tangled definitions could go on for ever. */
  private static final int MOST_STEPS = 2_000;

  private static final Set<Token> COUNTING =
      Set.of(Token.INC, Token.DEC, Token.ASSIGN_ADD, Token.ASSIGN_SUB);

  private final ParserSource source;
  private final Bindings names;
  private final Map<Node, List<Call>> callers = new HashMap<>();
  private final List<Loop> loops = new ArrayList<>();
  private final Optional<Node> parse;
  private int steps;

  public Flow(ParserSource source) {
    this.source = source;
    this.names = source.names();
    this.parse = source.parseFunction();
    for (Node node : source.nodes()) {
      Call.of(node)
          .ifPresent(call ->
              functions(call.callee())
                  .forEach(function ->
                      callers.computeIfAbsent(function, _ -> new ArrayList<>()).add(call)));
    }
    for (Node node : source.nodes()) {
      loops.addAll(Loop.of(node, this));
    }
  }

  public ParserSource source() {
    return source;
  }

  public List<Loop> loops() {
    return Collections.unmodifiableList(loops);
  }

  /** The calls that name one of the parser's own functions. */
  public List<Call> callersOf(Node function) {
    return callers.getOrDefault(function, List.of());
  }

  /** The parser's own functions that an expression can stand for. */
  public List<Node> functions(Node expression) {
    return origins(expression).stream().filter(Node::isFunction).toList();
  }

  /** Whether an expression is the {@code $} that {@code parse} was given, under any name. */
  public boolean isDollar(Node expression) {
    return isParseArgument(expression, 0);
  }

  public boolean isParseArgument(Node expression, int position) {
    return expression.isName()
        && origins(expression).stream()
            .anyMatch(origin ->
                origin.getParent().isParamList()
                    && parse.equals(Optional.of(origin.getGrandparent()))
                    && origin.getParent().getIndexOfChild(origin) == position);
  }

  /** The value that a variable is declared with. */
  public Optional<Node> initializer(Node name) {
    return names.declarationOf(name).map(Node::getFirstChild);
  }

  /** The loops whose item a declaration, or a {@code this}, stands for. */
  public List<Loop> loopsGiving(Node item) {
    Optional<Node> owner =
        item.isThis()
            ? ParserSource.around(item)
                .filter(node -> node.isFunction() && !node.isArrowFunction())
                .findFirst()
            : Optional.empty();
    return loops.stream()
        .filter(loop -> item.equals(loop.item()) || owner.equals(Optional.of(loop.body())))
        .toList();
  }

  /** A name whose value can't be followed, such as a loop's item, ends as its declaration. */
  public List<Node> origins(Node expression) {
    List<Node> found = new ArrayList<>();
    steps = 0;
    follow(expression, new HashSet<>(), found);
    return found;
  }

  private void follow(Node expression, Set<Node> seen, List<Node> found) {
    Node node = names.declarationOf(expression).orElse(expression);
    if (seen.add(node) && steps++ < MOST_STEPS) {
      List<Node> earlier = earlier(node, seen);
      if (earlier.isEmpty()) {
        found.add(node);
      }
      earlier.forEach(each -> follow(each, seen, found));
    }
  }

  /** The origins of a part of an expression, which may well be those of another part too. */
  private List<Node> aside(Node expression, Set<Node> seen) {
    List<Node> found = new ArrayList<>();
    follow(expression, new HashSet<>(seen), found);
    return found;
  }

  private List<Node> earlier(Node node, Set<Node> seen) {
    return switch (node.getToken()) {
      case NAME -> names.isDeclaration(node) ? valuesOf(node, seen) : List.of();
      case HOOK -> List.of(node.getSecondChild(), node.getLastChild());
      case OR, COALESCE -> List.of(node.getFirstChild(), node.getLastChild());
      case GETPROP, OPTCHAIN_GETPROP -> members(node.getFirstChild(), node.getString(), seen);
      case GETELEM, OPTCHAIN_GETELEM ->
          members(node.getFirstChild(), fixedKey(node.getLastChild()), seen);
      case CALL, OPTCHAIN_CALL -> results(node, seen);
      default -> List.of();
    };
  }

  private List<Node> valuesOf(Node declaration, Set<Node> seen) {
    List<Node> values = new ArrayList<>(bound(declaration, seen));
    for (Node use : names.usesOf(declaration)) {
      if (use.getParent().isAssign() && use.getPrevious() == null) {
        values.add(use.getNext());
      } else if (use.getPrevious() == null && COUNTING.contains(use.getParent().getToken())) {
        return List.of();
      }
    }
    return List.copyOf(values);
  }

  /** What a name or a pattern is given where it is declared. */
  private List<Node> bound(Node target, Set<Node> seen) {
    Node holder = target.getParent();
    List<Node> values = new ArrayList<>();
    loopsGiving(target).forEach(loop -> values.addAll(members(loop.collection(), null, seen)));
    switch (holder.getToken()) {
      case FUNCTION -> values.add(holder);
      case PARAM_LIST ->
          callersOf(holder.getParent())
              .forEach(
                  call -> call.argument(holder.getIndexOfChild(target)).ifPresent(values::add));
      case DEFAULT_VALUE -> {
        values.addAll(bound(holder, seen));
        values.add(holder.getLastChild());
      }
      case DESTRUCTURING_LHS -> Optional.ofNullable(target.getNext()).ifPresent(values::add);
      case STRING_KEY ->
          bound(holder.getParent(), seen)
              .forEach(object -> values.addAll(members(object, holder.getString(), seen)));
      default ->
          Optional.of(target).filter(Node::isName).map(Node::getFirstChild).ifPresent(values::add);
    }
    return values;
  }

  /** The values under a key of the objects or arrays that are written out; with no key, all. */
  private List<Node> members(Node container, @Nullable String key, Set<Node> seen) {
    List<Node> values = new ArrayList<>();
    for (Node origin : aside(container, seen)) {
      int index = 0;
      for (Node member : origin.children()) {
        if (origin.isArrayLit()
            && !member.isSpread()
            && (key == null || key.equals(String.valueOf(index++)))) {
          values.add(member);
        } else if (origin.isObjectLit()
            && (member.isStringKey() || member.isMemberFunctionDef())
            && (key == null || key.equals(member.getString()))) {
          values.add(member.getFirstChild());
        }
      }
    }
    return values;
  }

  private static @Nullable String fixedKey(Node key) {
    if (key.isNumber()) {
      return String.valueOf((int) key.getDouble());
    }
    return key.isStringLit() ? key.getString() : null;
  }

  private List<Node> results(Node call, Set<Node> seen) {
    if (call.getFirstChild().matchesQualifiedName("Object.freeze") && call.hasTwoChildren()) {
      return List.of(call.getLastChild());
    }
    return aside(call.getFirstChild(), seen).stream()
        .filter(Node::isFunction)
        .flatMap(function -> returned(function).stream())
        .toList();
  }

  /** The expressions that a function gives back. */
  public static List<Node> returned(Node function) {
    Node body = function.getLastChild();
    if (!body.isBlock()) {
      return List.of(body);
    }
    return ParserSource.below(body).stream()
        .filter(node -> node.isReturn() && node.hasChildren())
        .filter(node ->
            ParserSource.around(node)
                .filter(Node::isFunction)
                .findFirst()
                .equals(Optional.of(function)))
        .map(Node::getFirstChild)
        .toList();
  }
}

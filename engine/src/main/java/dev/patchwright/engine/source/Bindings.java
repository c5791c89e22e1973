package dev.patchwright.engine.source;

import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Which declaration each use of a name refers to. */
public final class Bindings {
  private final Map<Node, Map<String, Node>> scopes = new HashMap<>();
  private final Map<Node, Node> declarations = new HashMap<>();
  private final Map<Node, List<Node>> uses = new HashMap<>();

  Bindings(List<Node> nodes) {
    List<Node> used = new ArrayList<>();
    for (Node node : nodes) {
      if (node.isName() && !node.getString().isEmpty()) {
        scopeDeclaring(node).ifPresentOrElse(scope -> declare(node, scope), () -> used.add(node));
      }
    }
    for (Node use : used) {
      visibleAt(use, use.getString())
          .ifPresent(declared -> {
            declarations.put(use, declared);
            uses.computeIfAbsent(declared, _ -> new ArrayList<>()).add(use);
          });
    }
  }

  /** A declaration is its own. Empty for a global, and for a node that is no name. */
  public Optional<Node> declarationOf(Node name) {
    return Optional.ofNullable(declarations.get(name));
  }

  public boolean isDeclaration(Node name) {
    return name.equals(declarations.get(name));
  }

  public List<Node> usesOf(Node declaration) {
    return uses.getOrDefault(declaration, List.of());
  }

  /** The declaration that a name would refer to if it were written at a place. */
  public Optional<Node> visibleAt(Node place, String name) {
    return ParserSource.around(place)
        .map(scope -> scopes.getOrDefault(scope, Map.of()).get(name))
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** Every declaration in reach at a place, innermost first. */
  public List<Node> visibleAt(Node place) {
    Map<String, Node> visible = new LinkedHashMap<>();
    ParserSource.around(place)
        .forEach(scope -> scopes.getOrDefault(scope, Map.of()).forEach(visible::putIfAbsent));
    return List.copyOf(visible.values());
  }

  static boolean holdsStatements(Node node) {
    return node.isBlock() || node.isScript() || node.isModuleBody();
  }

  /** Whether a node is a {@code const}, {@code let} or {@code var} statement. */
  public static boolean declaresVariables(Node node) {
    return node.isConst() || node.isLet() || node.isVar();
  }

  private void declare(Node name, Node scope) {
    Map<String, Node> declared = scopes.computeIfAbsent(scope, _ -> new LinkedHashMap<>());
    declarations.put(name, declared.computeIfAbsent(name.getString(), _ -> name));
  }

  /** The whole destructuring that a name is declared by, or else the name itself. */
  public static Node patternAround(Node name) {
    Node target = name;
    while (isPartOfPattern(target)) {
      target = target.getParent();
    }
    return target;
  }

  private static Optional<Node> scopeDeclaring(Node name) {
    Node target = patternAround(name);
    Node holder = target.getParent();
    boolean first = target.getPrevious() == null;
    if (holder.isParamList() || (holder.isCatch() && first)) {
      return Optional.of(holder.getParent());
    }
    if ((holder.isFunction() || holder.isClass()) && first) {
      Node outer = holder.getParent().isExport() ? holder.getGrandparent() : holder.getParent();
      return Optional.of(holdsStatements(outer) ? outer : holder);
    }
    if (holder.isVar()) {
      return ParserSource.around(holder)
          .filter(outer -> outer.isFunction() || outer.isScript())
          .findFirst();
    }
    return declaresVariables(holder)
        ? ParserSource.around(holder).skip(1).filter(outer -> !outer.isExport()).findFirst()
        : Optional.empty();
  }

  private static boolean isPartOfPattern(Node node) {
    Node parent = node.getParent();
    return switch (parent.getToken()) {
      case ARRAY_PATTERN, OBJECT_PATTERN, ITER_REST, OBJECT_REST -> true;
      case STRING_KEY -> parent.getParent().isObjectPattern();
      case DEFAULT_VALUE, DESTRUCTURING_LHS -> node.getPrevious() == null;
      default -> false;
    };
  }
}

package dev.patchwright.dom;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/** The nodes that a search starts from: what {@code :scope} matches. */
final class Scope {
  static final Scope NONE = new Scope(Set.of(), false, false);

  private Set<? extends Node> nodes;
  private final boolean confines;
  private final boolean moves;

  private Scope(Set<? extends Node> nodes, boolean confines, boolean moves) {
    this.nodes = nodes;
    this.confines = confines;
    this.moves = moves;
  }

  static Scope of(List<? extends Node> nodes) {
    boolean confines = true;
    for (Node node : nodes) {
      confines &= node instanceof Element && Html.parent(node) != null;
    }
    return new Scope(
        nodes.size() == 1 ? Set.of(nodes.getFirst()) : new HashSet<>(nodes), confines, false);
  }

  /** The scope of {@code :has}, which is each tested element in turn. */
  static Scope moving() {
    return new Scope(Set.of(), true, true);
  }

  void moveTo(Element element) {
    nodes = Set.of(element);
  }

  boolean contains(Element element) {
    return nodes.isEmpty() ? Html.parent(element) == null : nodes.contains(element);
  }

  /** Whether every part of a selector has to match at or below these nodes. */
  boolean confines() {
    return confines;
  }

  boolean moves() {
    return moves;
  }
}

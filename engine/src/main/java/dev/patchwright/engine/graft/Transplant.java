package dev.patchwright.engine.graft;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Streams;
import com.google.javascript.rhino.Node;
import dev.patchwright.engine.source.Call;
import dev.patchwright.engine.source.Edits;
import dev.patchwright.engine.source.ParserSource;
import dev.patchwright.engine.source.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Carries expressions from one parser into another, with the helpers and variables that they need.
 * What the host already has is used again, and names that it has taken are avoided.
 */
final class Transplant {
  /** An expression can't be written at the place where it is needed. */
  static final class Rejected extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Rejected(String reason) {
      super(reason, null, false, false);
    }
  }

  /** The host's own words for a part of the donor, such as its row. */
  interface Translation {
    Optional<String> of(Node donorNode, Node hostPlace);
  }

  private final Anatomy donor;
  private final Anatomy host;
  private final Edits edits;
  private final Translation rows;
  private final Map<Node, String> carried = new HashMap<>();
  private final Map<String, String> wantedNames = new LinkedHashMap<>();
  private final Set<String> taken;

  Transplant(Anatomy donor, Anatomy host, Edits edits, Translation rows) {
    this.donor = donor;
    this.host = host;
    this.edits = edits;
    this.rows = rows;
    this.taken =
        host.source().nodes().stream()
            .filter(Node::isName)
            .map(Node::getString)
            .collect(toCollection(HashSet::new));
  }

  /** The donor's expression as it must be written at a place in the host. */
  String carry(Node expression, Node place) {
    return Edits.indented(
        unindented(expression, place), host.source().indentAt(host.source().span(place).start()));
  }

  /** Adds the donor's whole {@code parse} to the host under another name, which it returns. */
  String carryParse(String wanted) {
    String name = freeName(wanted);
    Node function = donor.parse();
    Node body = function.getLastChild();
    Edits copy = translated(function, host.parse());
    String parameters =
        Streams.stream(function.getSecondChild().children())
            .map(donor.source()::text)
            .collect(joining(", "));
    String text = copy.within(donor.source().span(body));
    addToFile(
        "function %s(%s) %s"
            .formatted(name, parameters, body.isBlock() ? text : "{\n  return " + text + ";\n}"));
    return name;
  }

  /**
   * The name of {@code $} or {@code page} at a place; {@code parse} gets it if it had no use for
   * it.
   */
  String parseArgument(int position, Node place) {
    Optional<Node> inReach =
        host.source().names().visibleAt(place).stream()
            .filter(name -> host.flow().isParseArgument(name, position))
            .findFirst();
    if (inReach.isPresent()) {
      return inReach.get().getString();
    }
    Node parameters = host.parse().getSecondChild();
    if (position != 1
        || !parameters.hasOneChild()
        || !place.isDescendantOf(host.parse())
        || taken.contains("page")) {
      throw new Rejected("an argument of parse is out of reach");
    }
    edits.replace(
        host.source().span(parameters),
        "(%s, page)".formatted(host.source().text(parameters.getFirstChild())));
    return "page";
  }

  String freeName(String wanted) {
    String name = wanted;
    for (int n = 2; !taken.add(name); n++) {
      name = wanted + n;
    }
    wantedNames.put(name, wanted);
    return name;
  }

  /** For each name that was given out, the one that was wanted. */
  Map<String, String> wantedNames() {
    return wantedNames;
  }

  private String unindented(Node node, Node place) {
    Span span = donor.source().span(node);
    return translated(node, place)
        .within(span)
        .replace("\n" + donor.source().indentAt(span.start()), "\n");
  }

  private Edits translated(Node top, Node place) {
    Edits copy = donor.source().edit();
    Set<String> outside = new HashSet<>();
    translate(top, top, place, copy, outside);
    // A name of the host must not be caught by a variable of the carried code.
    for (Node node : ParserSource.below(top)) {
      if (donor.source().names().isDeclaration(node)
          && outside.contains(node.getString())
          && !node.equals(top.getFirstChild())) {
        copy.rename(node, freeName(node.getString()));
      }
    }
    return copy;
  }

  private void translate(Node node, Node top, Node place, Edits copy, Set<String> outside) {
    Optional<Node> outer =
        donor
            .source()
            .names()
            .declarationOf(node)
            .filter(name -> !name.equals(top) && !name.isDescendantOf(top));
    Optional<String> words = rows.of(node, place).or(() -> outer.map(name -> nameFor(name, place)));
    if (words.isEmpty()) {
      node.children().forEach(child -> translate(child, top, place, copy, outside));
      return;
    }
    outside.add(words.get());
    if (!words.get().equals(donor.source().text(node))) {
      copy.replace(node, words.get());
    }
  }

  private String nameFor(Node declaration, Node place) {
    Node holder = declaration.getParent();
    if (holder.isParamList() && holder.getParent().equals(donor.parse())) {
      return parseArgument(holder.getIndexOfChild(declaration), place);
    }
    if (!holder.isFunction() && !declaration.hasChildren()) {
      throw new Rejected(declaration.getString() + " has no value of its own");
    }
    Node statement = ParserSource.statementOf(declaration);
    if (!statement.isDescendantOf(donor.parse())) {
      return helper(declaration, statement);
    }
    if (holder.isFunction() || !holder.isConst()) {
      throw new Rejected(declaration.getString() + " is more than a constant");
    }
    return constant(declaration, place);
  }

  private String helper(Node declaration, Node statement) {
    String known = carried.get(declaration);
    if (known != null) {
      return known;
    }
    String name = declaration.getString();
    Optional<Node> namesake = host.source().names().visibleAt(host.parse().getLastChild(), name);
    if (namesake
        .map(ParserSource::statementOf)
        .map(host.source()::text)
        .equals(Optional.of(donor.source().text(statement)))) {
      return name;
    }
    String free = freeName(name);
    carried.put(declaration, free);
    Edits copy = translated(statement, host.parse());
    copy.rename(declaration, free);
    addToFile(
        copy.within(
            new Span(copy.startWithComment(statement), donor.source().span(statement).end())));
    return free;
  }

  private void addToFile(String declaration) {
    String text = host.source().text();
    edits.insert(
        text.length(), text.endsWith("\n") ? "\n" + declaration + "\n" : "\n\n" + declaration);
  }

  /**
   * A constant of the donor's {@code parse} goes to the top of the host's; one of a row, beside its
   * first use.
   */
  private String constant(Node declaration, Node place) {
    Node value = declaration.getFirstChild();
    boolean ofPage = declaration.getGrandparent().equals(donor.parse().getLastChild());
    Node body = host.parse().getLastChild();
    if (!ofPage || !body.isBlock() || !place.isDescendantOf(body)) {
      String text = unindented(value, place);
      return !value.hasChildren()
              || value.isCall()
              || Call.isProperty(value)
              || Call.isIndexing(value)
          ? text
          : "(" + text + ")";
    }
    String known = carried.get(declaration);
    if (known != null) {
      return known;
    }
    String text = unindented(value, body.getFirstChild());
    String name =
        host.source().names().visibleAt(place).stream()
            .filter(own ->
                own.hasChildren()
                    && own.getGrandparent().equals(body)
                    && own.getSourceOffset() < place.getSourceOffset())
            .filter(own -> host.source().text(own.getFirstChild()).equals(text))
            .map(Node::getString)
            .findFirst()
            .orElseGet(() -> declare(declaration.getString(), text, body));
    carried.put(declaration, name);
    return name;
  }

  private String declare(String wanted, String value, Node body) {
    String name = freeName(wanted);
    edits.insertAbove(body.getFirstChild(), "const %s = %s;".formatted(name, value));
    return name;
  }
}

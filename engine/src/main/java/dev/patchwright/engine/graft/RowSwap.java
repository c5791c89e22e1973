package dev.patchwright.engine.graft;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import com.google.javascript.rhino.Node;
import dev.patchwright.engine.source.Call;
import dev.patchwright.engine.source.Edits;
import dev.patchwright.engine.source.Flow;
import dev.patchwright.engine.source.Loop;
import dev.patchwright.engine.source.ParserSource;
import dev.patchwright.engine.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes the host's loop run over the donor's rows. Limits, and filters on values, stay. */
final class RowSwap {

  private final Anatomy host;
  private final Loop loop;
  private final RowChain chain;
  private final Edits edits;

  RowSwap(Anatomy host, Loop loop, Edits edits) {
    this.host = host;
    this.loop = loop;
    this.chain = RowChain.of(loop, host.flow());
    this.edits = edits;
  }

  /** For rows that are elements. */
  void toElements(Node donorRows, Transplant transplant) {
    Node head = chain.head();
    Optional<Node> selection = Call.of(donorRows).filter(RowChain::makesArray).map(Call::receiver);
    Optional<Call> array = Call.on(head).filter(RowChain::makesArray);
    if (!Loop.isSelection(head, host.flow())) {
      edits.replace(head, transplant.carry(donorRows, head));
    } else if (selection.isPresent()) {
      edits.replace(head, transplant.carry(selection.get(), head));
    } else if (array.isPresent()) {
      edits.replace(array.get().node(), transplant.carry(donorRows, head));
    } else {
      edits.replace(
          head,
          "%s(%s)".formatted(transplant.parseArgument(0, head), transplant.carry(donorRows, head)));
    }
    skipNoHeader();
  }

  /** For rows that are plain objects, which the loop then knows as {@code item}. */
  void toObjects(Node donorRows, String item, Transplant transplant) {
    if (loop.style() == Loop.Style.COUNTED) {
      throw new Transplant.Rejected("a counted loop picks its rows as elements");
    }
    String rows = transplant.carry(donorRows, chain.head());
    edits.replace(
        chain.head(),
        donorRows.getIsParenthesized() || donorRows.isNullishCoalesce() ? "(" + rows + ")" : rows);
    chain.links().stream()
        .filter(link -> RowChain.makesArray(link) || link.name().equals("not"))
        .forEach(this::remove);
    skipNoHeader();
    if (loop.style() == Loop.Style.CHEERIO) {
      iterateAsArray(item);
    } else if (loop.item() != null) {
      edits.replace(host.source().span(loop.item()), item);
    }
    for (Node node : ParserSource.below(loop.body())) {
      boolean wrapped = host.wrapsItem(node, loop);
      if (wrapped
          || ((node.isThis() || node.isName()) && isOwnItem(node) && !node.equals(loop.item()))) {
        edits.replace(node, item);
      }
    }
  }

  /** Takes out what tests or changes a row's markup, which the new rows don't have. */
  void dropMarkupTests() {
    markupFilters(chain).forEach(this::remove);
    markupGuards(host, loop).forEach(edits::remove);
    statementsOf(loop).filter(RowSwap::isCleanup).forEach(edits::remove);
  }

  /** The statements that pass over a row for something in its markup. */
  static List<Node> markupGuards(Anatomy host, Loop loop) {
    return statementsOf(loop)
        .filter(statement -> skipsRow(statement) && host.readsPage(statement.getFirstChild()))
        .toList();
  }

  /** Whether {@link #dropMarkupTests} would take out a filter. */
  static boolean testsMarkup(Anatomy host, Loop loop) {
    return !markupGuards(host, loop).isEmpty()
        || markupFilters(RowChain.of(loop, host.flow())).findAny().isPresent();
  }

  // What not() names is left out only if it is there, so that it does no harm among elements.
  private static Stream<Call> markupFilters(RowChain chain) {
    return chain.links().stream().filter(link -> link.isMethod(Set.of("filter", "has")));
  }

  private static Stream<Node> statementsOf(Loop loop) {
    Node body = loop.body().isFunction() ? loop.body().getLastChild() : loop.body();
    return body.isBlock() ? Streams.stream(body.children()) : Stream.empty();
  }

  private boolean isOwnItem(Node node) {
    return host.flow()
        .loopsGiving(host.source().names().declarationOf(node).orElse(node))
        .contains(loop);
  }

  private static boolean skipsRow(Node statement) {
    return statement.isIf()
        && statement.hasTwoChildren()
        && statement.getLastChild().hasOneChild()
        && (statement.getLastChild().getFirstChild().isReturn()
            || statement.getLastChild().getFirstChild().isContinue());
  }

  private static boolean isCleanup(Node statement) {
    return statement.isExprResult()
        && Call.of(statement.getFirstChild())
            .filter(call -> call.isMethod(Set.of("remove", "replaceWith")))
            .isPresent();
  }

  /** The donor's rows hold no header, so {@code slice(1, 11)} becomes {@code slice(0, 10)}. */
  private void skipNoHeader() {
    for (Call link : chain.links()) {
      List<Node> bounds = link.arguments();
      if (!link.name().equals("slice")
          || bounds.isEmpty()
          || !bounds.getFirst().isNumber()
          || bounds.getFirst().getDouble() == 0) {
        continue;
      }
      if (bounds.size() == 2 && bounds.getLast().isNumber()) {
        edits.replace(bounds.getFirst(), "0");
        edits.replace(
            bounds.getLast(),
            String.valueOf((int) (bounds.getLast().getDouble() - bounds.getFirst().getDouble())));
      } else if (bounds.size() == 1 || bounds.getLast().isNeg()) {
        remove(link);
      }
    }
  }

  private void iterateAsArray(String item) {
    Node parameters = loop.body().getSecondChild();
    boolean counts =
        parameters.hasChildren()
            && !host.source().names().usesOf(parameters.getFirstChild()).isEmpty();
    edits.replace(
        host.source().span(parameters),
        counts
            ? "(%s, %s)".formatted(item, parameters.getFirstChild().getString())
            : "(" + item + ")");
    Node method = loop.node().getFirstChild();
    if (method.getString().equals("each")) {
      edits.replace(
          new Span(method.getSourceOffset(), host.source().span(method).end()), "forEach");
    }
    // Cheerio's map leaves out the rows for which the callback gives nothing.
    Call.on(loop.node())
        .filter(RowChain::makesArray)
        .ifPresent(call ->
            edits.replace(
                spanOf(call),
                Flow.returned(loop.body()).size() > 1 || mayReturnNothing()
                    ? ".filter(Boolean)"
                    : ""));
  }

  private boolean mayReturnNothing() {
    return ParserSource.below(loop.body()).stream()
        .anyMatch(
            node -> node.isReturn() && (!node.hasChildren() || node.getFirstChild().isHook()));
  }

  private void remove(Call link) {
    edits.replace(spanOf(link), "");
  }

  /** From the end of the receiver to the end of the call. */
  private Span spanOf(Call link) {
    Node receiver = requireNonNull(link.receiver());
    int start = host.source().span(receiver).end();
    return new Span(
        receiver.getIsParenthesized() ? host.source().text().indexOf(')', start) + 1 : start,
        host.source().span(link.node()).end());
  }
}

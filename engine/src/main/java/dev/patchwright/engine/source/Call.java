package dev.patchwright.engine.source;

import com.google.common.collect.Streams;
import com.google.javascript.rhino.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A call of a function or a method.
 *
 * @param name of the method, or of the function where it is called by name; otherwise empty
 */
public record Call(Node node, @Nullable Node receiver, String name, List<Node> arguments) {
  public static Optional<Call> of(Node node) {
    if (!node.isCall() && !node.isOptChainCall()) {
      return Optional.empty();
    }
    Node callee = node.getFirstChild();
    List<Node> arguments = Streams.stream(node.children()).skip(1).toList();
    return Optional.of(
        isProperty(callee)
            ? new Call(node, callee.getFirstChild(), callee.getString(), arguments)
            : new Call(node, null, callee.isName() ? callee.getString() : "", arguments));
  }

  /** The method call that is made on the result of an expression. */
  public static Optional<Call> on(Node receiver) {
    Node property = receiver.getParent();
    return isProperty(property) && property.getPrevious() == null
        ? of(property.getParent())
        : Optional.empty();
  }

  /** The call that an expression is an argument of. */
  public static Optional<Call> taking(Node argument) {
    return argument.getPrevious() == null ? Optional.empty() : of(argument.getParent());
  }

  public static boolean isProperty(Node node) {
    return node.isGetProp() || node.isOptChainGetProp();
  }

  public static boolean isIndexing(Node node) {
    return node.isGetElem() || node.isOptChainGetElem();
  }

  public Node callee() {
    return node.getFirstChild();
  }

  public boolean isMethod(Set<String> names) {
    return receiver != null && names.contains(name);
  }

  public Optional<Node> argument(int index) {
    return arguments.stream().skip(index).findFirst();
  }
}

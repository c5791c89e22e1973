package dev.patchwright.sandbox.cheerio;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Value;
import org.jsoup.nodes.Node;

/** The {@code $} of one run. */
public final class Cheerio {
  private static final Pattern HTML = Pattern.compile("[^<]*<[a-zA-Z!][^>]*>");

  final Guest guest;
  final Traversal traversal;
  final Reading reading;
  final Editing editing = new Editing(this);
  private final Map<Node, NodeProxy> proxies = new HashMap<>();
  private boolean methodsAreOnFn;

  public Cheerio(Guest guest, Lookups lookups) {
    this.guest = guest;
    traversal = new Traversal(this, lookups);
    reading = new Reading(guest, lookups);
  }

  /** The functions for the library's scripts. A parser never gets hold of them. */
  public void offer(BiConsumer<String, Guest.Body> host) {
    host.accept("query", args -> query(NodeProxy.node(args[0]), args[1], guest.argument(args, 2)));
    host.accept("isHtml", args -> isHtml(args[0].asString()));
    host.accept("derive", args -> Selection.of(args[0]).derive(itemsOf(args[1])));
    host.accept("refill", args -> Selection.of(args[0]).refill(itemsOf(args[1])));
    host.accept("nameOf", args -> args[0].asProxyObject().toString());
    host.accept(
        "callMethod",
        args ->
            Selection.of(args[0])
                .call(args[1].asString(), Arrays.copyOfRange(args, 2, args.length)));
    host.accept("handOverMethods", _ -> handOverMethods());
    traversal.offer(host);
    reading.offer(host);
    editing.offer(host);
  }

  /** Whether a script has reached for {@code $.fn}, where it may borrow or replace any method. */
  boolean methodsAreOnFn() {
    return methodsAreOnFn;
  }

  /** The names of the methods that {@code $.fn} still lacks. */
  private Value handOverMethods() {
    Value names = methodsAreOnFn ? guest.array() : guest.array(Selection.methodNames().toArray());
    methodsAreOnFn = true;
    return names;
  }

  public Object selectionOf(Node root) {
    return selection(root, List.of(root));
  }

  /** Always the same object for one node, so that a script can compare nodes. */
  Object proxy(Node node) {
    return proxies.computeIfAbsent(node, _ -> new NodeProxy(this, node));
  }

  /** Whether the page may no longer be as it was parsed. */
  public boolean changedPage() {
    return editing.changed();
  }

  public static boolean isSelection(Value value) {
    return value.isProxyObject() && value.asProxyObject() instanceof Selection;
  }

  public static boolean isNode(Value value) {
    return value.isProxyObject() && value.asProxyObject() instanceof NodeProxy;
  }

  /** Of a node, a selection or an array; whatever else they hold is left out. */
  static List<Node> nodesOf(Value given) {
    if (isNode(given)) {
      return List.of(NodeProxy.node(given));
    }
    return only(Node.class, isSelection(given) ? Selection.of(given).items() : itemsOf(given));
  }

  static <T> List<T> only(Class<T> type, List<?> items) {
    List<T> kept = new ArrayList<>(items.size());
    for (Object item : items) {
      if (type.isInstance(item)) {
        kept.add(type.cast(item));
      }
    }
    return kept;
  }

  /** For the script: a node, or a value of its own, such as one that {@code map} was given. */
  Object export(Object item) {
    return item instanceof Node node ? proxy(node) : item;
  }

  static Object imported(Value item) {
    return isNode(item) ? NodeProxy.node(item) : item;
  }

  Value array(List<?> items) {
    Object[] exported = items.toArray();
    Arrays.setAll(exported, i -> export(exported[i]));
    return guest.array(exported);
  }

  private Selection query(Node root, Value selector, Value context) {
    if (selector.isProxyObject() && selector.asProxyObject() instanceof NodeProxy held) {
      return selection(root, List.of(held.node()));
    }
    if (isSelection(selector)) {
      return Selection.of(selector);
    }
    if (selector.hasArrayElements()) {
      return selection(root, itemsOf(selector));
    }
    if (!guest.isTruthy(selector)) {
      return selection(root, List.of());
    }
    checkArgument(selector.isString(), "Unexpected type of selector");
    return query(root, selector.asString(), context);
  }

  private Selection query(Node root, String selector, Value context) {
    if (isHtml(selector)) {
      return selection(root, Editing.fragment(selector, null).childNodes());
    }
    if (!guest.isTruthy(context)) {
      return selection(root, List.of(root)).select(selector, "$");
    }
    if (!context.isString()) {
      return query(root, context, guest.undefined()).select(selector, "$");
    }
    String around = context.asString();
    return isHtml(around)
        ? selection(root, List.of(Editing.fragment(around, null))).select(selector, "$")
        : query(root, around + " " + selector, guest.undefined());
  }

  private Selection selection(Node root, List<?> items) {
    return new Selection(this, root, List.copyOf(items), null);
  }

  private static List<Object> itemsOf(Value array) {
    List<Object> items = new ArrayList<>();
    for (long i = 0, size = array.hasArrayElements() ? array.getArraySize() : 0; i < size; i++) {
      items.add(imported(array.getArrayElement(i)));
    }
    return items;
  }

  private static boolean isHtml(String text) {
    return text.indexOf('<') >= 0 && HTML.matcher(text).lookingAt();
  }
}

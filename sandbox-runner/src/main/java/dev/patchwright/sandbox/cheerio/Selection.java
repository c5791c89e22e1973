package dev.patchwright.sandbox.cheerio;

import com.google.common.primitives.Ints;
import dev.patchwright.dom.Html;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.graalvm.polyglot.proxy.ProxyIterable;
import org.graalvm.polyglot.proxy.ProxyIterator;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * What {@code $} gives. A method that is not here is looked for on {@code $.fn}: the prototype that
 * GraalJS gives to every iterable of the host's.
 */
final class Selection extends ScriptObject implements ProxyIterable {
  private interface Method {
    @Nullable Object call(Selection self, Value[] args);
  }

  private static final Map<String, Method> METHODS = methods();

  private final Cheerio cheerio;
  private final Guest guest;
  private final Node root;
  private final @Nullable Selection previous;
  private List<?> items;

  Selection(Cheerio cheerio, Node root, List<?> items, @Nullable Selection previous) {
    this.cheerio = cheerio;
    this.guest = cheerio.guest;
    this.root = root;
    this.items = items;
    this.previous = previous;
  }

  static Selection of(Value value) {
    return value.asProxyObject();
  }

  private static Map<String, Method> methods() {
    Map<String, Method> methods = new HashMap<>();
    methods.put("find", Selection::find);
    methods.put("closest", Selection::closest);
    methods.put("first", (self, _) -> self.items.size() > 1 ? self.eq(0) : self);
    methods.put(
        "last",
        (self, _) -> self.items.isEmpty() ? self : self.derive(List.of(self.items.getLast())));
    methods.put("eq", (self, args) -> self.eq(self.guest.number(self.guest.argument(args, 0))));
    methods.put("get", Selection::get);
    methods.put("toArray", (self, _) -> self.cheerio.array(self.items));
    methods.put("text", Selection::text);
    methods.put("attr", Selection::attr);
    methods.put("hasClass", Selection::hasClass);
    for (String axis : Traversal.AXES) {
      methods.put(axis, (self, args) -> self.walk(axis, args));
    }
    return methods;
  }

  List<?> items() {
    return items;
  }

  List<Element> elements() {
    return Cheerio.only(Element.class, items);
  }

  Selection derive(List<?> found) {
    return new Selection(cheerio, root, found, this);
  }

  Selection refill(List<?> others) {
    items = others;
    return this;
  }

  Selection select(String selector, String method) {
    return derive(cheerio.traversal.select(elements(), selector, method));
  }

  @Override
  boolean defines(String name) {
    return switch (name) {
      case "length", "prevObject", "_root" -> true;
      default -> METHODS.containsKey(name) || itemNamed(name) != null;
    };
  }

  @Override
  @Nullable Object read(String name) {
    Method method = METHODS.get(name);
    if (method != null) {
      return guest.function(args -> method.call(this, args));
    }
    return switch (name) {
      case "length" -> items.size();
      case "prevObject" -> guest.orUndefined(previous);
      case "_root" -> cheerio.proxy(root);
      default -> export(itemNamed(name));
    };
  }

  @Override
  public Object getMemberKeys() {
    return ProxyArray.fromArray(
        IntStream.range(0, items.size()).mapToObj(String::valueOf).toArray());
  }

  @Override
  public Object getIterator() {
    return ProxyIterator.from(items.stream().map(cheerio::export).iterator());
  }

  private Selection find(Value[] args) {
    Value target = guest.argument(args, 0);
    if (!target.isString()) {
      return derive(Traversal.below(nodes(), Cheerio.nodesOf(target)));
    }
    String selector = target.asString();
    return selector.isEmpty() ? derive(List.of()) : select(selector, "find");
  }

  private Selection closest(Value[] args) {
    return derive(cheerio.traversal.closest(nodes(), guest.argument(args, 0)));
  }

  private Selection walk(String axis, Value[] args) {
    Value first = guest.argument(args, 0);
    return derive(
        axis.endsWith("Until")
            ? cheerio.traversal.walkUntil(nodes(), axis, first, guest.argument(args, 1))
            : cheerio.traversal.walk(nodes(), axis, first));
  }

  private Selection eq(double index) {
    if (index == 0 && items.size() <= 1) {
      return this;
    }
    Object item = item(index);
    return derive(item == null ? List.of() : List.of(item));
  }

  private Object get(Value[] args) {
    Value index = guest.argument(args, 0);
    return index.isNull() ? cheerio.array(items) : export(item(guest.number(index)));
  }

  private Object text(Value[] args) {
    return args.length == 0 || guest.isUndefined(args[0])
        ? Reading.joined(nodes(), Html::text)
        : guest.ask("setText", this, args[0]);
  }

  private Object attr(Value[] args) {
    if (args.length != 1 || !args[0].isString()) {
      return guest.ask("setAttr", this, guest.array((Object[]) args));
    }
    Element first = item(0) instanceof Element element ? element : null;
    return guest.orUndefined(cheerio.reading.attr(first, args[0].asString(), "attr"));
  }

  private boolean hasClass(Value[] args) {
    return cheerio.traversal.hasClass(elements(), guest.string(guest.argument(args, 0)));
  }

  private List<Node> nodes() {
    return Cheerio.only(Node.class, items);
  }

  /** A negative index counts from the end. */
  private @Nullable Object item(double index) {
    double position = index < 0 ? items.size() + index : index;
    return position >= 0 && position < items.size() && position % 1 == 0
        ? items.get((int) position)
        : null;
  }

  private @Nullable Object itemNamed(String name) {
    Integer index = Ints.tryParse(name);
    return index == null || index < 0 ? null : item(index);
  }

  private Object export(@Nullable Object item) {
    return item == null ? guest.undefined() : cheerio.export(item);
  }
}

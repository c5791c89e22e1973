package dev.patchwright.sandbox.cheerio;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.patchwright.dom.Html;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;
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
  private static final int MOST_GROWTH = 1 << 20;

  private final Node root;
  private final @Nullable Selection previous;
  private List<?> items;

  /** The same list as {@code items}, once a script has written to it. */
  private @Nullable List<Object> written;

  Selection(Cheerio cheerio, Node root, List<?> items, @Nullable Selection previous) {
    super(cheerio);
    this.root = root;
    this.items = items;
    this.previous = previous;
  }

  static Selection of(Value value) {
    checkArgument(Cheerio.isSelection(value), "Expected a selection. Wrap a node in $().");
    return value.asProxyObject();
  }

  static Set<String> methodNames() {
    return METHODS.keySet();
  }

  @Nullable Object call(String method, Value[] args) {
    return requireNonNull(METHODS.get(method)).call(this, args);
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
    written = null;
    return this;
  }

  Selection select(String selector, String method) {
    return derive(cheerio.traversal.select(elements(), selector, method));
  }

  @Override
  boolean defines(String name) {
    return switch (name) {
      case "length", "prevObject", "_root" -> true;
      default -> METHODS.containsKey(name) ? !cheerio.methodsAreOnFn() : itemNamed(name) != null;
    };
  }

  @Override
  @Nullable Object read(String name) {
    Method method = METHODS.get(name);
    if (method != null) {
      return guest.function(name, args -> method.call(this, args));
    }
    return switch (name) {
      case "length" -> items.size();
      case "prevObject" -> guest.orUndefined(previous);
      case "_root" -> cheerio.proxy(root);
      default -> export(itemNamed(name));
    };
  }

  /** Array methods, such as {@code $.fn.reverse = [].reverse}, work through this. */
  @Override
  boolean write(String name, Value value) {
    Integer index = Ints.tryParse(name);
    if (name.equals("length")) {
      resize((int) guest.number(value));
    } else if (index != null && index >= 0) {
      resize(Math.max(items.size(), index + 1)).set(index, Cheerio.imported(value));
    } else {
      return false;
    }
    return true;
  }

  @Override
  Stream<String> keys() {
    return IntStream.range(0, items.size()).mapToObj(String::valueOf);
  }

  @Override
  public Object getIterator() {
    return ProxyIterator.from(
        IntStream.iterate(0, i -> i < items.size(), i -> i + 1)
            .mapToObj(i -> export(item(i)))
            .iterator());
  }

  private List<Object> resize(int size) {
    checkArgument(size >= 0 && size - items.size() <= MOST_GROWTH, "Invalid length of a selection");
    if (written == null) {
      written = new ArrayList<>(items);
      items = written;
    }
    written.addAll(Collections.nCopies(Math.max(0, size - written.size()), guest.undefined()));
    written.subList(size, written.size()).clear();
    return written;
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

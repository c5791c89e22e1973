package dev.patchwright.sandbox.cheerio;

import com.google.common.base.Suppliers;
import java.util.function.Supplier;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** The ways from Java into a running script: the helpers at the end of {@code globals.js}. */
public final class Guest {
  /** Throws {@link IllegalArgumentException} for what the script may catch as an error. */
  public interface Body {
    @Nullable Object call(Value[] args);
  }

  /** Of calls to Java within callbacks from Java. Unwinding them takes quadratic time. */
  private static final int DEEPEST_NESTING = 64;

  private final Supplier<Value> helpers;
  private final Supplier<Value> array = Suppliers.memoize(() -> helper("array"));
  private final Supplier<Value> undefined = Suppliers.memoize(() -> helper("undefined"));
  private int nesting;

  /** The helpers are asked for at first use, since the library needs the host's functions first. */
  public Guest(Supplier<Value> helpers) {
    this.helpers = helpers;
  }

  public ProxyExecutable function(String name, Body body) {
    return new Function(this, name, body);
  }

  private record Function(Guest guest, String name, Body body) implements ProxyExecutable {
    @Override
    public @Nullable Object execute(Value... args) {
      return guest.guarded(body, args);
    }

    /** Errors quote this, and must be the same in every run. */
    @Override
    public String toString() {
      return name;
    }
  }

  /** Turns Java's exceptions into errors of the script's own. */
  @Nullable Object guarded(Body body, Value... args) {
    try {
      return ++nesting > DEEPEST_NESTING ? ask("overflow") : body.call(args);
    } catch (IllegalArgumentException refused) {
      return ask("fail", String.valueOf(refused.getMessage()));
    } catch (ClassCastException _) {
      return ask("fail", "Unexpected type of argument");
    } catch (StackOverflowError _) {
      return ask("overflow");
    } finally {
      nesting--;
    }
  }

  public Value ask(String helper, Object... args) {
    return helper(helper).execute(args);
  }

  Value array(Object... items) {
    return array.get().execute(items);
  }

  Value undefined() {
    return undefined.get();
  }

  boolean isUndefined(Value value) {
    return value.isNull() && ask("isUndefined", value).asBoolean();
  }

  Object orUndefined(@Nullable Object value) {
    return value == null ? undefined.get() : value;
  }

  /** As in JavaScript, an argument that was left out is undefined. */
  Value argument(Value[] args, int index) {
    return index < args.length ? args[index] : undefined.get();
  }

  boolean isTruthy(Value value) {
    return value.isString()
        ? !value.asString().isEmpty()
        : !value.isNull() && ask("boolean", value).asBoolean();
  }

  String string(Value value) {
    return (value.isString() ? value : ask("string", value)).asString();
  }

  double number(Value value) {
    return (value.fitsInDouble() ? value : ask("number", value)).asDouble();
  }

  private Value helper(String name) {
    return helpers.get().getMember(name);
  }
}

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

  private final Supplier<Value> helpers;
  private final Supplier<Value> array = Suppliers.memoize(() -> helper("array"));
  private final Supplier<Value> undefined = Suppliers.memoize(() -> helper("undefined"));

  /** The helpers are asked for at first use, since the library needs the host's functions first. */
  public Guest(Supplier<Value> helpers) {
    this.helpers = helpers;
  }

  public ProxyExecutable function(Body body) {
    return args -> {
      try {
        return body.call(args);
      } catch (IllegalArgumentException | ClassCastException refused) {
        return ask("fail", String.valueOf(refused.getMessage()));
      }
    };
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

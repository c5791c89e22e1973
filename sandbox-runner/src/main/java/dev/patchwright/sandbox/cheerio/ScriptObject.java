package dev.patchwright.sandbox.cheerio;

import java.util.HashMap;
import java.util.Map;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyObject;
import org.jspecify.annotations.Nullable;

/** An object of Java's to which a script may add properties, as it may to any other. */
abstract class ScriptObject implements ProxyObject {
  private Map<String, Value> added = Map.of();

  /** Whether the name is one of the object's own. */
  abstract boolean defines(String name);

  abstract @Nullable Object read(String name);

  @Override
  public final boolean hasMember(String name) {
    return defines(name) || added.containsKey(name);
  }

  @Override
  public final @Nullable Object getMember(String name) {
    Value own = added.get(name);
    return own == null ? read(name) : own;
  }

  @Override
  public void putMember(String name, Value value) {
    added = added.isEmpty() ? new HashMap<>() : added;
    added.put(name, value);
  }

  /** Errors quote this, and must be the same in every run. */
  @Override
  public final String toString() {
    return getClass().getSimpleName();
  }
}

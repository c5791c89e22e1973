package dev.patchwright.sandbox.cheerio;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.graalvm.polyglot.proxy.ProxyObject;
import org.jspecify.annotations.Nullable;

/** An object of Java's to which a script may add properties, as it may to any other. */
abstract class ScriptObject implements ProxyObject {
  final Cheerio cheerio;
  final Guest guest;
  private Map<String, Value> added = Map.of();

  ScriptObject(Cheerio cheerio) {
    this.cheerio = cheerio;
    this.guest = cheerio.guest;
  }

  /** Whether the name is one of the object's own. */
  abstract boolean defines(String name);

  abstract @Nullable Object read(String name);

  /** False where the name means nothing to the object, which then just keeps the value. */
  abstract boolean write(String name, Value value);

  abstract Stream<String> keys();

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
  public final void putMember(String name, Value value) {
    var _ = guest.guarded(_ -> write(name, value) || add(name, value));
  }

  @Override
  public final boolean removeMember(String name) {
    return !added.containsKey(name) || added.remove(name) != null;
  }

  @Override
  public final Object getMemberKeys() {
    return ProxyArray.fromArray(Stream.concat(keys(), added.keySet().stream()).toArray());
  }

  private boolean add(String name, Value value) {
    added = added.isEmpty() ? new LinkedHashMap<>() : added;
    // GraalJS calls a member of the host's without a `this`.
    added.put(name, value.canExecute() ? value.invokeMember("bind", this) : value);
    return true;
  }

  /** Errors quote this, and must be the same in every run. */
  @Override
  public final String toString() {
    return this instanceof Selection ? "selection" : "node";
  }
}

package dev.patchwright.sandbox.cell;

import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Where Java offers functions to the library scripts. A parser never gets hold of them. */
interface HostFunctions {
  void define(String name, Body body);

  /** Throws {@link IllegalArgumentException} for what the script may catch as an error. */
  interface Body {
    @Nullable Object call(Value[] args);
  }
}

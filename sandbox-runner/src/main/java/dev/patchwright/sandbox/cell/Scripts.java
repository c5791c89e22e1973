package dev.patchwright.sandbox.cell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.patchwright.core.sandbox.Parser;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.io.IOAccess;

/** The one JavaScript engine of this process. Contexts share its parsed code, and nothing else. */
final class Scripts {
  static final String PARSER_NAME = "parser.js";
  static final Source DECLARED_PARSE =
      Source.create("js", "typeof parse === 'function' ? parse : undefined");

  private static final List<String> LIBRARY_FILES =
      List.of("nodes.js", "selection.js", "attributes.js", "content.js", "urls.js", "globals.js");

  private static final Set<String> ALLOWED_GLOBALS =
      Set.of(
          """
          globalThis undefined NaN Infinity Object Function Array String Number Boolean Symbol BigInt
          Date RegExp Math JSON Intl Map Set WeakMap WeakSet Promise Proxy Reflect Iterator
          Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
          ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array
          Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array
          parseInt parseFloat isNaN isFinite eval escape unescape
          encodeURI decodeURI encodeURIComponent decodeURIComponent\
          """
              .split("\\s"));

  private static final Engine ENGINE =
      Engine.newBuilder("js")
          .allowExperimentalOptions(true)
          .useSystemProperties(false)
          .option("engine.WarnInterpreterOnly", "false")
          .in(InputStream.nullInputStream())
          .out(OutputStream.nullOutputStream())
          .err(OutputStream.nullOutputStream())
          .build();

  /** A function from the host's functions to the entry points of {@code globals.js}. */
  static final Source LIBRARY = library();

  private Scripts() {}

  static Context newContext() {
    return Context.newBuilder("js")
        .engine(ENGINE)
        .allowHostAccess(HostAccess.NONE)
        .allowIO(IOAccess.NONE)
        .timeZone(ZoneId.of("UTC"))
        .allowExperimentalOptions(true)
        .option("js.load", "false")
        .option("js.print", "false")
        .option("js.console", "false")
        .option("js.graal-builtin", "false")
        .option("js.allow-eval", "false")
        .option("js.locale", "en-US")
        .option("js.string-length-limit", String.valueOf(64 << 20))
        .option("js.esm-eval-returns-exports", "true")
        .build();
  }

  static Source script(Parser parser) {
    return Source.newBuilder("js", parser.source(), PARSER_NAME).buildLiteral();
  }

  static Source module(Parser parser) {
    return Source.newBuilder("js", parser.source(), PARSER_NAME)
        .mimeType("application/javascript+module")
        .buildLiteral();
  }

  private static Source library() {
    String body = LIBRARY_FILES.stream().map(Scripts::resource).collect(joining("\n"));
    String code = "(function (host) { 'use strict';\n" + unlistedGlobalsRemoval() + body + "})";
    return Source.newBuilder("js", code, "library.js").buildLiteral();
  }

  private static String unlistedGlobalsRemoval() {
    try (Context bare = newContext()) {
      String names = bare.eval("js", "Object.getOwnPropertyNames(globalThis).join()").asString();
      return Splitter.on(',')
          .splitToStream(names)
          .filter(name -> !ALLOWED_GLOBALS.contains(name))
          .map(name -> "delete globalThis." + name + ";")
          .collect(joining());
    }
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(Scripts.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

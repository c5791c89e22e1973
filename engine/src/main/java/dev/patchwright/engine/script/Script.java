package dev.patchwright.engine.script;

import static java.util.stream.Collectors.joining;

import dev.patchwright.core.sandbox.Parser;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A parser that is being written. It gathers just the helpers and constants that get used. */
public final class Script {
  public static final int WIDTH = 100;

  private static final Set<String> TAKEN = Set.of("parse", "page", "row", "element", "item");

  private final Map<Helper, String> helpers = new LinkedHashMap<>();
  private final Map<String, String> constants = new LinkedHashMap<>();

  /** The name under which the helper can be called. */
  public String use(Helper helper) {
    if (!helpers.containsKey(helper)) {
      helpers.put(helper, freeName(helper.name()));
      helper.needs().forEach(this::use);
    }
    return helpers.get(helper);
  }

  public String call(Helper helper, String... arguments) {
    return use(helper) + "(" + String.join(", ", arguments) + ")";
  }

  /** The name of a constant that is worked out once, at the top of {@code parse}. */
  public String constant(String name, String expression) {
    return constants.computeIfAbsent(expression, _ -> freeName(name));
  }

  /** The whole parser, around the statements of {@code parse}, which come without indentation. */
  public Parser write(String statements) {
    StringBuilder body = new StringBuilder();
    constants.forEach((value, name) -> body.append("const %s = %s;\n".formatted(name, value)));
    body.append(statements.strip());
    StringBuilder text = new StringBuilder("function parse($, page) {\n");
    body.toString().lines().forEach(line -> text.append(LineBreaker.fit("  " + line)).append('\n'));
    text.append("}\n");
    helpers.forEach((helper, name) ->
        text.append('\n')
            .append(
                helper
                    .source()
                    .replace("function " + helper.name() + "(", "function " + name + "("))
            .append('\n'));
    return new Parser(text.toString());
  }

  /** An object literal with a property on each line. */
  public static String object(Map<String, String> expressions) {
    return expressions.entrySet().stream()
        .map(field -> "%s: %s,".formatted(Js.key(field.getKey()), field.getValue()).indent(2))
        .collect(joining("", "{\n", "}"));
  }

  private String freeName(String wanted) {
    String name = wanted;
    for (int n = 2;
        TAKEN.contains(name) || helpers.containsValue(name) || constants.containsValue(name);
        n++) {
      name = wanted + n;
    }
    return name;
  }
}

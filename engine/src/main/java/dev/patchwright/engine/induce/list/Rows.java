package dev.patchwright.engine.induce.list;

import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** How a parser gets its rows. */
sealed interface Rows {
  /** The statement that returns the records, up to its last bracket. */
  String mapped(Script script, List<Field> fields);

  /** With a further condition: a pseudo-class, or a test of {@code item}. */
  Rows and(String condition);

  record Elements(String css) implements Rows {
    @Override
    public String mapped(Script script, List<Field> fields) {
      return "$(%s).toArray().map((element) => {\n  const row = $(element);\n%s})"
          .formatted(
              Js.string(css), ("return " + Field.record(script, fields, "row") + ";").indent(2));
    }

    @Override
    public Rows and(String condition) {
      return new Elements(css + condition);
    }
  }

  /**
   * Items of JSON.
   *
   * @param array writes the expression for them, with or without their groups
   */
  record Items(BiFunction<Script, Boolean, String> array, List<String> tests) implements Rows {
    @Override
    public String mapped(Script script, List<Field> fields) {
      String filter =
          tests.isEmpty() ? "" : ".filter((item) => " + String.join(" && ", tests) + ")";
      String items = array.apply(script, fields.stream().anyMatch(Draft::readsOutside)) + filter;
      return "%s.map((item) => (%s))"
          .formatted(
              Js.isIdentifier(items) ? items : script.constant("items", items),
              Field.record(script, fields, "item"));
    }

    @Override
    public Rows and(String condition) {
      return new Items(array, Stream.concat(tests.stream(), Stream.of(condition)).toList());
    }
  }
}

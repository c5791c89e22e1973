package dev.patchwright.engine.induce.reading;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Doubles;
import dev.patchwright.core.Json;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.induce.convert.Amount;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Conversion;
import dev.patchwright.engine.script.Script;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How one field of a record is read.
 *
 * @param readings the first that gives something counts; a list has just one
 */
public record Field(String name, List<Reading> readings, Type type) {
  /** What the text becomes in the record. */
  public enum Type {
    TEXT,
    TEXT_OR_NULL,
    NUMBER,
    /** Whether the text is "true". */
    BOOLEAN,
    /** Whether there is any text. */
    PRESENT,
    /** Whether there is none. */
    MISSING;

    /** The type that keeps the format of these values. */
    public static Type of(Collection<Value> values) {
      List<Value> scalars =
          values.stream()
              .flatMap(value ->
                  value instanceof Value.Items(var items) ? items.stream() : Stream.of(value))
              .toList();
      if (scalars.stream().anyMatch(Value.Text.class::isInstance)) {
        return scalars.contains(new Value.Null()) ? TEXT_OR_NULL : TEXT;
      }
      if (scalars.stream().anyMatch(Value.Num.class::isInstance)) {
        return NUMBER;
      }
      return scalars.stream().anyMatch(Value.Bool.class::isInstance) ? BOOLEAN : TEXT_OR_NULL;
    }

    public Value value(String text) {
      return switch (this) {
        case TEXT -> new Value.Text(text);
        case TEXT_OR_NULL -> Value.of(text.isEmpty() ? null : text);
        case NUMBER -> {
          Double number = Doubles.tryParse(text);
          yield number != null && Double.isFinite(number)
              ? new Value.Num(BigDecimal.valueOf(number))
              : new Value.Null();
        }
        case BOOLEAN -> new Value.Bool(text.equals("true"));
        case PRESENT -> new Value.Bool(!text.isEmpty());
        case MISSING -> new Value.Bool(text.isEmpty());
      };
    }
  }

  public Field {
    readings = List.copyOf(readings);
  }

  public Value read(Scope scope) {
    if (many()) {
      return new Value.Items(readings.getFirst().items(scope).stream().map(type::value).toList());
    }
    for (Reading reading : readings) {
      String text = reading.text(scope);
      if (!text.isEmpty()) {
        return type.value(text);
      }
    }
    return type.value("");
  }

  public String js(Script script, String scope) {
    if (many()) {
      return readings.getFirst().js(script, scope) + (type == Type.NUMBER ? ".map(Number)" : "");
    }
    if (readings.isEmpty()) {
      return type == Type.TEXT ? "''" : Json.write(type.value(""));
    }
    if (type == Type.NUMBER) {
      return readings.stream()
          .map(reading -> number(reading, script, scope))
          .collect(joining(" ?? "));
    }
    String text =
        readings.stream().map(reading -> reading.js(script, scope)).collect(joining(" || "));
    if (readings.getFirst().source() instanceof Nodes nodes
        && nodes.take() instanceof Take.Exists) {
      return text + (type == Type.MISSING ? " === 0" : " > 0");
    }
    String operand = readings.size() > 1 ? "(" + text + ")" : text;
    return switch (type) {
      case TEXT, NUMBER -> text;
      case TEXT_OR_NULL -> text + " || null";
      case BOOLEAN -> operand + " === 'true'";
      case PRESENT -> operand + " !== ''";
      case MISSING -> operand + " === ''";
    };
  }

  private static String number(Reading reading, Script script, String scope) {
    List<Conversion> steps = reading.chain().steps();
    if (!steps.isEmpty() && steps.getLast() instanceof Amount amount) {
      Reading before = new Reading(reading.source(), new Chain(steps.subList(0, steps.size() - 1)));
      return amount.jsNumber(before.js(script, scope), script);
    }
    return Amount.SPELLINGS.getFirst().jsNumber(reading.js(script, scope), script);
  }

  public boolean many() {
    return !readings.isEmpty() && readings.getFirst().many();
  }

  /** An object literal that reads each of the fields from the scope's variable. */
  public static String record(Script script, Collection<Field> fields, String scope) {
    Map<String, String> expressions = new LinkedHashMap<>();
    fields.forEach(field -> expressions.put(field.name(), field.js(script, scope)));
    return Script.object(expressions);
  }
}

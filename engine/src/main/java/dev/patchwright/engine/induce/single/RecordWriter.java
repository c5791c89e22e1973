package dev.patchwright.engine.induce.single;

import dev.patchwright.core.records.Value;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.single.search.PageFlags;
import dev.patchwright.engine.induce.single.subject.Option;
import dev.patchwright.engine.script.Script;
import java.util.Collection;
import java.util.List;

/** Writes the parser of a page about one thing. */
public final class RecordWriter {
  private RecordWriter() {}

  static Field field(String name, Option option, Value value) {
    if (option.reading().source() instanceof PageFlags.Presence(Reading reading)) {
      return new Field(name, List.of(reading), Field.Type.PRESENT);
    }
    return new Field(name, List.of(option.reading()), Field.Type.of(List.of(value)));
  }

  static Parser write(Collection<Field> fields) {
    Script script = new Script();

    return script.write("return [" + Field.record(script, fields, "$") + "];");
  }
}

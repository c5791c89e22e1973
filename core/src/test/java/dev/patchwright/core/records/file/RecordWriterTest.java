package dev.patchwright.core.records.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableMap;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RecordWriterTest {
  @Test
  void keepsFormulasTextAndNumbersNumbers() {
    List<Row> rows =
        RecordReaderTest.rows(
            "[{'=a':'=1+1','b':'@x','c':'+49 30','d':'-2+3','e':-5,'f':'-5','g':null}]");

    assertThat(RecordWriter.write(rows, RecordFormat.CSV))
        .isEqualTo("'=a,b,c,d,e,f,g\r\n'=1+1,'@x,'+49 30,'-2+3,-5,-5,\r\n");
  }

  @Test
  void namesTheFormatsThatExist() {
    assertThat(RecordFormat.named("JSONL")).isEqualTo(RecordFormat.JSONL);
    assertThatThrownBy(() -> RecordFormat.named("xml")).hasMessageContaining("json, jsonl, csv");
  }

  @Property(seed = "7", tries = 500)
  void everyFormatReadsBack(@ForAll("tables") List<Row> rows, @ForAll RecordFormat format) {
    byte[] file = RecordWriter.write(rows, format).getBytes(UTF_8);

    assertThat(RecordReader.align(RecordReader.read(file), rows)).isEqualTo(rows);
  }

  @Provide
  Arbitrary<List<Row>> tables() {
    Arbitrary<Value> text =
        Arbitraries.strings()
            .withChars("ab1é,;\t\"'=-@[]\n #")
            .ofMaxLength(8)
            .map(String::strip)
            .filter(cell -> !cell.isEmpty())
            .map(Value::of);
    Arbitrary<Value> number =
        Arbitraries.bigDecimals()
            .between(BigDecimal.valueOf(-99_999), BigDecimal.valueOf(99_999))
            .map(Value.Num::new);
    Arbitrary<Value> list = text.list().ofMinSize(1).ofMaxSize(3).map(Value.Items::new);
    Arbitrary<Row> row =
        Combinators.combine(text, number, list)
            .as((title, pay, tags) ->
                new Row(ImmutableMap.of("title", title, "pay", pay, "tags", tags)));
    return Arbitraries.of(
            List.of("title"), List.of("title", "pay"), List.of("title", "pay", "tags"))
        .flatMap(fields -> row.map(whole -> whole.only(fields)).list().ofMinSize(1).ofMaxSize(5));
  }
}

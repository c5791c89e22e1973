package dev.patchwright.core.records.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.records.Row;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordReaderTest {
  private static final List<Row> JOBS =
      rows("[{'title':'Café manager, nights','city':'Zürich'},{'title':'Baker','city':'Köln'}]");

  static List<Row> rows(String json) {
    return List.of(Json.read(json.replace('\'', '"'), Row[].class));
  }

  private static List<Row> read(String text) {
    return RecordReader.read(text.getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "title,city\n\"Café manager, nights\",Zürich\nBaker,Köln",
        "\uFEFFtitle;city\r\nCafé manager, nights;Zürich\r\nBaker;Köln\r\n",
        "title\tcity\rCafé manager, nights\tZürich\rBaker\tKöln\r",
        "```csv\ntitle;city\nCafé manager, nights;Zürich\nBaker;Köln\n```\n",
        "sep=;\ntitle;city\nCafé manager, nights;Zürich\nBaker;Köln",
        "Jobs;\n;\ntitle;city\nCafé manager, nights;Zürich\n;\nBaker;Köln\n;\n",
        "Jobs, as of today\n\ntitle;city\nCafé manager, nights;Zürich\nBaker;Köln",
        "Open jobs\ntitle,city\n\"Café manager, nights\",Zürich\nBaker,Köln",
        " title , city ,\n \"Café manager, nights\" ,Zürich\u00a0,\n\nBaker , Köln,",
        ",title,city\n0,\"Café manager, nights\",Zürich\n1,Baker,Köln",
        "{\"title\":\"Café manager, nights\",\"city\":\"Zürich\"}\n\n{\"title\":\"Baker\",\"city\":\"Köln\"}\n",
        "[{title: 'Café manager, nights', city: 'Zürich'}, {title: 'Baker', city: 'Köln'},]",
        "{parser: '', records: [{title: 'Café manager, nights', city: 'Zürich'}, {title: 'Baker', city: 'Köln'}]}"
      })
  void readsTheSameRowsHoweverTheyWereSaved(String file) {
    assertThat(read(file)).isEqualTo(JOBS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "X-UTF-32LE-BOM"})
  void readsWhatAByteOrderMarkNames(String charset) {
    String file = "title;city\nCafé manager, nights;Zürich\nBaker;Köln\n";

    assertThat(RecordReader.read(file.getBytes(Charset.forName(charset)))).isEqualTo(JOBS);
  }

  @ParameterizedTest
  @CsvSource({
    "Café,windows-1252",
    "Łódź,windows-1250",
    "Plzeň,windows-1250",
    "Café,x-MacRoman",
    "求人,Shift_JIS",
    "Менеджер по продажам,windows-1251"
  })
  void doesNotGuessBetweenOlderEncodings(String word, String charset) {
    byte[] file = ("title,pay\n" + word + ",33\n").getBytes(Charset.forName(charset));
    assertThatThrownBy(() -> RecordReader.read(file))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("Save it as UTF-8");
  }

  @Test
  void readsOneObjectAndOneColumn() {
    assertThat(read("{\"steps\":[\"Mix\"],\"serves\":4}"))
        .isEqualTo(rows("[{'steps':['Mix'],'serves':4}]"));
    assertThat(read("job title\nHead baker\nSous chef\n"))
        .isEqualTo(rows("[{'job title':'Head baker'},{'job title':'Sous chef'}]"));
  }

  static Stream<Arguments> unreadable() {
    return Stream.of(
        Arguments.of("", "no records"),
        Arguments.of("title,city\n", "no records"),
        Arguments.of("PK\3\4\24\0", "xlsx"),
        Arguments.of("\1\0\2", "binary"),
        Arguments.of("<!doctype html>", "HTML"),
        Arguments.of("title,city\nBaker,Bonn\nCook, nights,Ulm\n", "Line 3"),
        Arguments.of("title,city\nBaker,Bonn\n\"Cook,Ulm\n", "Line 3"),
        Arguments.of("title,city\nBaker,Bonn\n\nCook, nights,Ulm\nHost,Kiel\n", "Line 4"),
        Arguments.of("title,city,pay\nBaker,Bonn,9\nTotal,,9\n", "totals"),
        Arguments.of("a" + ",".repeat(2_000) + "\nb".repeat(2_000), "a million values"),
        Arguments.of("[" + "{},".repeat(1_000_001) + "]", "a million values"),
        Arguments.of("title,title\na,b\n", "Two columns"),
        Arguments.of("Baker,https://site.test/1\nCook,https://site.test/2\n", "header row"),
        Arguments.of("[{\"a\":1},\n{\"a\":", "line 2"),
        Arguments.of("[{\"a\":1,\"a\":2}]", "Duplicate field 'a'"),
        Arguments.of("[{\"a\":{\"b\":1}}]", "Field \"a\" of example 1"),
        Arguments.of("[{\"a\":1e999999999}]", "range"),
        Arguments.of("[".repeat(100_000), "nesting depth"),
        Arguments.of("[\"Baker\"]", "not an object"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("unreadable")
  void namesWhyAFileCannotBeRead(String file, String cause) {
    assertThatThrownBy(() -> read(file)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "[]", "\uFEFF[ ]\r\n", "title,city\r\n"})
  void aJobMayHaveFoundNothing(String file) {
    assertThat(RecordReader.readPerhapsNone(file.getBytes(UTF_8))).isEmpty();
  }

  @Test
  void refusesAnOversizedFile() {
    assertThatThrownBy(() -> RecordReader.read(new byte[SizeLimit.EXAMPLES.bytes() + 1]))
        .hasMessageContaining("20 MB");
  }

  @Test
  void alignsNamesAndTypesWithKnownRows() {
    List<Row> known =
        rows("[{'jobTitle':'Cook','pay':9.5,'is_remote':false,'tags':['a'],'zip':'01067'}]");

    assertThat(
            RecordReader.align(
                read("Job Title;PAY;Is remote;Tags;Zip\nBaker;12,5;TRUE;\"x\ny\";04109"), known))
        .isEqualTo(
            rows(
                "[{'jobTitle':'Baker','pay':12.5,'is_remote':true,'tags':['x','y'],'zip':'04109'}]"));
  }

  @Test
  void suggestsAFieldForAnUnknownColumn() {
    assertThatThrownBy(() -> RecordReader.align(read("titel\nBaker"), JOBS))
        .hasMessageContaining("Did you mean \"title\"?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,234", "1.234", "12 EUR"})
  void doesNotGuessAtANumber(String pay) {
    assertThatThrownBy(
            () -> RecordReader.align(rows("[{'pay':'" + pay + "'}]"), rows("[{'pay':900}]")))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(pay);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1/2/2026", "01.02.26", "1-Feb-26", "46054"})
  void noticesThatASpreadsheetRewroteADate(String posted) {
    assertThatThrownBy(
            () -> RecordReader.align(read("posted\n" + posted), rows("[{'posted':'2026-01-30'}]")))
        .hasMessageContainingAll(posted, "format the column as text");
  }
}

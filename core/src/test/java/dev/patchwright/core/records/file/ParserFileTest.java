package dev.patchwright.core.records.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.SizeLimit;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParserFileTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM"})
  void keepsTheTextInAnyUnicodeEncoding(String charset) {
    String source = "function parse($) {\r\n  return [{ city: 'Zürich' }];\r\n}\r\n";

    assertThat(ParserFile.read(source.getBytes(Charset.forName(charset))).source())
        .isEqualTo(source);
  }

  @Test
  void refusesAnEmptyOrOversizedParser() {
    assertThatThrownBy(() -> ParserFile.read(new byte[0])).hasMessageContaining("empty");
    assertThatThrownBy(() -> ParserFile.read(new byte[SizeLimit.PARSER.bytes() + 1]))
        .hasMessageContaining("1 MB");
  }
}

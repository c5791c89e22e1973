package dev.patchwright.engine.source;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.javascript.rhino.Node;
import dev.patchwright.core.sandbox.Parser;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParserSourceTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.b.c",
        "(a || b).c().d",
        "`x${a}`.length",
        "a?.[0]?.b(-1)",
        "`x` + (a)",
        "((a).b).c",
        "'😀é'.at(0).b",
        "((a)).b"
      })
  void knowsTheWholeTextOfAnExpression(String expression) {
    ParserSource source = read("// ü\r\nconst value = " + expression + ";");
    assertThat(source.text(named(source, "value").getFirstChild())).isEqualTo(expression);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "function other() {} function parse(wanted) {}",
        "export const parse = (wanted) => [], other = () => 1;",
        "export default function (wanted) {}",
        "module.exports = function (wanted) {};",
        "module.exports = { other() {}, parse(wanted) {} };",
        "exports.parse = (wanted) => []; exports.other = () => 1;"
      })
  void findsParseInEveryForm(String text) {
    ParserSource source = read(text);
    assertThat(source.parseFunction()).contains(named(source, "wanted").getGrandparent());
  }

  @Test
  void readsNothingThatIsNotJavaScript() {
    assertThat(ParserSource.read(new Parser("function parse( {"))).isEmpty();
    assertThat(ParserSource.read(new Parser("x = " + "[".repeat(200_000)))).isEmpty();
  }

  @Test
  void renamesOneVariableAndNotItsNamesakes() {
    ParserSource source = read("const a = 1; f({ a }, (a) => a, { a: a }); { let a; a; }");
    assertThat(source.edit().rename(named(source, "a"), "b").toParser().source())
        .isEqualTo("const b = 1; f({ a: b }, (a) => a, { a: b }); { let a; a; }");
  }

  @Property(tries = 200, seed = "7")
  void writesAnyTextSoThatItReadsBack(
      @ForAll("texts") String value, @ForAll @IntRange(max = 2) int style) {
    char quote = "'\"`".charAt(style);
    ParserSource source = read("f(" + quote + "old" + quote + "); // old");
    ParserSource edited =
        read(source.edit().replaceString(string(source), value).toParser().source());
    Node written = string(edited);
    assertThat(written.isStringLit() ? written.getString() : written.getCookedString())
        .isEqualTo(value);
    assertThat(edited.text()).startsWith("f(" + quote).endsWith(quote + "); // old");
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings().withChars("a'\"`\\${}\n\r é\u2028").ofMinLength(1).ofMaxLength(12);
  }

  @Test
  void removesAStatementWithItsCommentButLeavesTheFilesOwn() {
    ParserSource source = read("// The file.\nconst a = 1;\n\n// About b.\nconst b = 2;\n\nf();\n");
    Edits edits =
        source
            .edit()
            .remove(ParserSource.statementOf(named(source, "a")))
            .remove(ParserSource.statementOf(named(source, "b")));
    assertThat(edits.toParser().source()).isEqualTo("// The file.\n\nf();\n");
  }

  @Test
  void followsAValueThroughObjectsParametersAndDefaults() {
    ParserSource source =
        read(
            """
            const CSS = { row: { own: 'a' }, other: 'x' };
            const pick = ({ own }) => own;
            function use(selector = 'b') { const wanted = selector; }
            use(pick(CSS.row));\
            """);
    assertThat(new Flow(source).origins(named(source, "wanted")))
        .extracting(source::text)
        .containsExactly("'a'", "'b'");
  }

  @Test
  void comesToAnEndOnDefinitionsThatGoRoundInCircles() {
    ParserSource source =
        read(
            "let a = b.x, b = f(a); function f(c) { return c ? f(a[c]) : g(b); } const wanted = a;");
    assertThat(new Flow(source).origins(named(source, "wanted")))
        .extracting(source::text)
        .containsExactly("b.x");
  }

  private static ParserSource read(String text) {
    return ParserSource.read(new Parser(text)).orElseThrow();
  }

  private static Node named(ParserSource source, String name) {
    return source.nodes().stream().filter(node -> node.matchesName(name)).findFirst().orElseThrow();
  }

  private static Node string(ParserSource source) {
    return source.nodes().stream()
        .filter(node -> node.isStringLit() || node.isTemplateLitString())
        .findFirst()
        .orElseThrow();
  }
}

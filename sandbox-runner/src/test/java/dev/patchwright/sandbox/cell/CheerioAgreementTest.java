package dev.patchwright.sandbox.cell;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Strings;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The same parsers run in the sandbox and under Node with the real cheerio. */
class CheerioAgreementTest {
  /** Pass a larger number to search further. */
  private static final int PAGES = Integer.getInteger("cheerio.pages", 30);

  private static final String PARSER =
      """
      function parse($, page) {
        const markup = $.html();
        const all = $('*').toArray();
        const outcome = (attempt) => {
          try {
            return JSON.stringify(attempt()) ?? 'undefined';
          } catch {
            return 'throws';
          }
        };
        return [ATTEMPTS].map((attempt) => ({ code: `${attempt}`, outcome: outcome(attempt) }));
      }
      """;

  @Test
  void selectsAndReadsAlike() {
    assertAgreement(generated(80, Generator::chain));
  }

  @Test
  void changesPagesAlike() {
    assertAgreement(generated(15, Generator::edit));
  }

  @Test
  void resolvesUrlsAlike() {
    assertAgreement(generated(30, Generator::url));
  }

  @Test
  void treatsTemplatesFormsAndStaticCallsAlike() {
    String html =
        "<div><template><p class=a>t<b>u</b></p></template></div><select multiple><option selected>a<option>b</select><textarea>\nc</textarea>";
    assertAgreement(
        List.of(
            job(
                html,
                Stream.of(
                    "['p', 'div p', 'p b', 'template:empty', 'div:has(p)', 'div:contains(t)', ':root'].map((it) => $(it).length)",
                    "[$('div').text(), $('div').find('p').length, $('template').children().length, $('p').parent().length]",
                    "[$('select').val(), $('textarea').val(), $('select').val(['b']).html(), $('option').attr('value')]",
                    "[$.text(), $.text($('b')), $.html($('b')), $.html('b'), $.root().children().length, $('b', 'p').length]",
                    "[$('b', $('p')).text(), $('i', '<i>x</i>').text(), $().length, $('').length, $([]).html(), `${$('b')}`]",
                    "[[...$('option')].length, Array.from($('b'), (b) => b.tagName), $('b') instanceof $, $.contains(all[0], all[1])]",
                    "$('<p class=\"a\">').addClass('b a').data('k', 1).prop('outerHTML')"))));
  }

  @Test
  void letsScriptsHandleSelectionsAndNodesAsAnyObjects() {
    assertAgreement(
        List.of(
            job(
                "<ul id=u><li class=a data-n=1>One<li>Two<!--c--><li><b>Three</b></ul>",
                Stream.of(
                    "[new Set([...$('li'), ...$('.a')]).size, new WeakSet([$('b')[0]]).has($('li *')[0]), new Map([[all[0], 1]]).get($('html')[0])]",
                    "[$('li')[0] === $('.a').get(0), $('li')[3] === undefined, $('li')[-1], $('li').get(-1).name, $('li').get(9) === undefined]",
                    "[$('b').attr('x') === undefined, $('b')[0].next === null, $('b')[0].data === undefined, $('i').html() === null, typeof $('b').text]",
                    "[Array.isArray($('li')), Array.isArray($('li').get()), Array.isArray($('ul')[0].children), [].concat($('li')).length, [].map.call($('li'), (e) => e.name)]",
                    "(([first, ...rest]) => [first.attribs, rest.length, (({ name, type }) => name + type)(first)])($('li'))",
                    "($.fn.shout = function () { return this.text().toUpperCase(); }, $('li').eq('1').shout())",
                    "($('b')[0].seen = 1, [$('li *')[0].seen, 'seen' in $('b')[0], 'attribs' in $('b')[0], $('ul')[0].attributes.map((it) => it.value)])",
                    "((items) => [items.splice(0, 2).length, items.length, items.text()])($('li'))",
                    "[$('li').map((i) => (i ? [i, [i]] : null)).get(), $('li').map((i) => ({ i })).get(1), $('li').map((i) => i).filter((_, n) => n).toArray()]",
                    "[$('li').has($('b')).length, $('ul').find($('li')).length, $('li').find(all[0]).length, $('li').find('').length, $('b').closest($('li')).length]",
                    "[$('li').next(null).length, $('li').parent('').length, $('b').closest().length, $('.a').nextUntil((i) => i > 0).length, $('li').is(all[0])]",
                    "[$('.a').text(undefined), $('.a').attr('id', undefined).length, $('.a').data('n'), $('.a')[0].data, $('li').index($('b').parent())]",
                    "['' + $('b'),  $('li').contents().toArray().map((node) => [node.nodeType, node.data])]",
                    "($('b')[0].tagName = 'i', $('.a')[0].firstChild.data = 'Eins', $('ul').html())"))));
  }

  @Test
  void letsScriptsBorrowMethodsAndWriteToSelectionsAndNodes() {
    assertAgreement(
        List.of(
            job(
                "<!doctype html><ul><li class='a b\tc'>One<li>Four<!--c--><li><b>Three</b></ul>",
                Stream.of(
                    "$('li').contents().toArray().map((node) => ['data', 'children', 'attribs', 'name'].map((it) => it in node))",
                    "[$('li').hasClass('a b'), $('li').hasClass('b a'), $('li').hasClass('c'), $('li').hasClass('b c'), $.html({ decodeEntities: false }), $('li').prop()]",
                    "[$('li').text.call($('b')), $('li').find.apply($('ul'), ['li']).length, [].concat.apply([], $('li')).length]",
                    "[$('ul')[0].children === $('ul')[0].children, $('b')[0].attribs === $('b')[0].attribs, $.root()[0].firstChild.data]",
                    "((li) => [[].push.call(li, all[0]), li.length, (li[0] = li[1], li.length = 2, li.text())])($('li'))",
                    "((b) => (b.say = function () { return this.name; }, [b.say(), delete b.say, 'say' in b]))($('b')[0])",
                    "($.fn.reverse = [].reverse, $.fn.sort = [].sort, [$('li').reverse().text(), $('li').sort((a, b) => $(b).text().length - $(a).text().length).text()])",
                    "((text) => ($.fn.text = function () { return text.call(this).toUpperCase(); }, [$('li').text(), !($.fn.text = text)]))($.fn.text)",
                    "((li, old = li.attribs) => (li.attribs = { k: 'v' }, li.attribs.id = old.class, [$.html(li), old]))($('li')[0])",
                    "((ul) => [ul.children.length, $('li').first().remove().length, ul.children.length, $(ul).append('<li>').length, ul.children.length])($('ul')[0])",
                    "((ul) => (ul.children = ul.children.slice(1), $.html(ul)))($('ul')[0])"))));
  }

  @Test
  void readsAndWritesDatesAlike() {
    Stream<String> written =
        Stream.of(
            "2026-03-04",
            "2026-3-4",
            "2026/03/04",
            "03/04/2026",
            "3/4/26",
            "2026-03-04 05:06",
            "2026-03-04T05:06:07+0100",
            "2026-03-04T05:06:07.123456Z",
            "March 4, 2026",
            "Mar. 4, 2026",
            "Sept 4 2026",
            "4 March 2026",
            "04-Mar-2026",
            "Wednesday, March 4, 2026 5:06 PM",
            "Wed, 04 Mar 2026 05:06:07 GMT",
            "March 4, 2026 05:06 EST",
            "March 2026",
            "March 4th, 2026",
            "2026.03.04",
            "25/04/2026",
            "soon",
            "");
    assertAgreement(
        List.of(
            job(
                "",
                Stream.concat(
                    written.map("Date.parse('%s')"::formatted),
                    Stream.of(
                        "new Date(0).toLocaleDateString('en-GB', { month: 'long', day: 'numeric' })",
                        "(1234.5).toLocaleString('en-US')",
                        "'é'.normalize('NFD').replace(/\\p{M}/gu, '')")))));
  }

  private static List<Job> generated(int perPage, Function<Generator, String> expression) {
    return IntStream.range(0, PAGES)
        .mapToObj(Generator::new)
        .map(generator ->
            job(
                generator.page(),
                Stream.generate(() -> expression.apply(generator)).limit(perPage)))
        .toList();
  }

  private static Job job(String html, Stream<String> expressions) {
    String attempts =
        Stream.concat(Stream.of("markup"), expressions)
            .map("() => %s"::formatted)
            .collect(joining(",\n"));
    return Job.of(
        new Parser(PARSER.replace("ATTEMPTS", attempts)),
        Page.of("https://example.org/a/b?x=1", Instant.EPOCH, html));
  }

  private static void assertAgreement(List<Job> jobs) {
    List<Run> expected = new RealCheerio().run(jobs);
    List<Run> actual = new Interpreter(new Limits(Duration.ofMinutes(1), 512)).run(jobs);
    assertThat(actual).allMatch(Run.Completed.class::isInstance);
    List<String> differences = new ArrayList<>();
    for (int page = 0; page < jobs.size(); page++) {
      for (int i = 0; i < expected.get(page).rows().size(); i++) {
        Row real = expected.get(page).rows().get(i);
        Row ours = actual.get(page).rows().get(i);
        if (!real.equals(ours)) {
          differences.add(
              "%nPage %d: %s%n%s"
                  .formatted(
                      page,
                      real.get("code").plain(),
                      contrast(real.get("outcome"), ours.get("outcome"))));
        }
      }
    }
    assertThat(differences).isEmpty();
  }

  private static String contrast(Value expected, Value actual) {
    String real = ((Value.Text) expected).text();
    String ours = ((Value.Text) actual).text();
    int from = Math.max(0, Strings.commonPrefix(real, ours).length() - 40);
    return "  cheerio: %.100s%n  sandbox: %.100s"
        .formatted(real.substring(from), ours.substring(from));
  }
}

package dev.patchwright.sandbox.cell;

import static java.util.stream.Collectors.joining;

import dev.patchwright.core.Json;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Untidy pages, and the selectors, method chains and URLs to try on them, all from a seed. */
final class Generator {
  private final Random random;

  Generator(long seed) {
    random = new Random(seed);
  }

  String page() {
    return pick("<!doctype html>", "", "<head><noscript><img></noscript></head>")
        + times(5, () -> element(3))
        + pick("", "</body>\r\n</html>\n");
  }

  String chain() {
    return "$(" + quoted(selectors()) + ")" + times(random.nextInt(3), this::step) + reading();
  }

  String edit() {
    return "(($) => [$("
        + quoted("body " + compound())
        + ")"
        + pick("", ".first()", ".last()")
        + change()
        + ".length, $.html()])($.load(markup))";
  }

  String url() {
    String href =
        pick("", "", "/", "//", "http://", "HTTPS:", "mailto:", "app://", " \\\\")
            + times(
                random.nextInt(6),
                () ->
                    pick(
                        "a", "B.c", "/", "/", "../", "./", "%2e", "?", "&x=", "#", " a", "é", "%",
                        ":", ":80", "@", "'", "\\", "\t", "+", "1", "{"));
    String use =
        pick(
            "",
            "",
            "u.hash = 'a b'",
            "u.search = 'a=#'",
            "u.pathname = 'x?y'",
            "u.searchParams.set('x', 'a é')",
            "u.searchParams.delete('x')",
            "u.searchParams.append('a', '&'), u.searchParams.sort()");
    return "((u) => { %s; return [u.href, u.origin, u.username, u.password, u.host, u.port, u.pathname, u.search, u.hash, [...u.searchParams]]; })(new URL(%s, page.url))"
        .formatted(use, quoted(href));
  }

  private String element(int depth) {
    String tag =
        random.nextInt(8) > 0 ? tag() : pick("table", "tr", "td", "svg", "textarea", "h2", "pre");
    String content =
        times(
            random.nextInt(5),
            () -> depth > 0 && random.nextInt(3) > 0 ? element(depth - 1) : leaf());
    boolean closed = random.nextInt(12) > 0 || tag.equals("textarea");
    return "<"
        + tag
        + times(random.nextInt(4), this::attribute)
        + ">"
        + content
        + (closed ? "</" + tag + ">" : "");
  }

  private String leaf() {
    return pick(
        "One",
        "one two",
        " ",
        "\n",
        "&nbsp;",
        "a&amp;b&shy;",
        "<br>",
        "<!--c-->",
        "<img src=a.png>",
        "<script>a<b</script>",
        "<noscript><p>n</p></noscript>",
        "<input type=checkbox checked>",
        "<select><option>a<option value=b selected>c</select>",
        "</p>",
        "<?x?>");
  }

  private String attribute() {
    return " "
        + pick(
            "class=x",
            "class='x y'",
            "class=' y\tz'",
            "class=X",
            "class=md:flex",
            "id=i",
            "href='/a?b=1&amp;c'",
            "rel=Next",
            "hidden",
            "title=''",
            "lang=en-GB",
            "data-n=12",
            "data-n=012",
            "data-a-b='{\"c\":[1]}'",
            "style='color: red; top:0'");
  }

  private String tag() {
    return pick("div", "div", "p", "a", "span", "ul", "li", "b");
  }

  private String selectors() {
    return selector() + (random.nextInt(6) == 0 ? ", " + selector() : "");
  }

  private String selector() {
    return compound()
        + times(random.nextInt(5) / 2, () -> pick(" ", " ", " > ", "+", " ~ ") + compound());
  }

  private String compound() {
    return switch (random.nextInt(12)) {
      case 0, 1, 2, 3 -> tag();
      case 4, 5 -> condition();
      case 6 -> tag().toUpperCase(Locale.ROOT) + condition();
      case 7 ->
          pick("*", tag())
              + pick(
                  ":first",
                  ":last",
                  ":eq(1)",
                  ":eq(-2)",
                  ":gt(0)",
                  ":lt(3)",
                  ":even",
                  ":odd",
                  ":not(:first)");
      case 8 ->
          pick("", tag())
              + pick(":not(", ":is(", ":has(", ":has(> ", ":has(+ ")
              + pick(tag(), condition(), tag() + " " + tag())
              + ")";
      default -> pick("*", tag()) + pseudoClass();
    };
  }

  private String condition() {
    return pick(
        ".x",
        ".y",
        ".X",
        ".x.y",
        ".md\\:flex",
        "#i",
        "[href]",
        "[HREF^='/a']",
        "[rel=next]",
        "[class~=y]",
        "[class=x i]",
        "[class*=' ']",
        "[data-n$=\"2\"]",
        "[lang|=en]",
        "[title='']",
        "[class!=x]");
  }

  private String pseudoClass() {
    return pick(
        ":first-child",
        ":last-child",
        ":only-child",
        ":first-of-type",
        ":last-of-type",
        ":only-of-type",
        ":nth-child(2)",
        ":nth-child(odd)",
        ":nth-last-child(-n + 2)",
        ":nth-of-type(2n)",
        ":nth-last-of-type(1)",
        ":empty",
        ":parent",
        ":contains(One)",
        ":contains(\"one t\")",
        ":icontains(ONE)",
        ":checked",
        ":header",
        ":input",
        ":link",
        ":root");
  }

  private String step() {
    return "."
        + switch (random.nextInt(8)) {
          case 0, 1 ->
              "find(" + quoted(pick("", "", "> ", "+ ", "~ ", ":scope > ") + selectors()) + ")";
          case 2 ->
              pick("filter", "not", "closest", "add", "nextUntil", "prevUntil", "parentsUntil")
                  + "("
                  + quoted(selector())
                  + ")";
          case 3, 4, 5 ->
              pick(
                      "parent",
                      "parents",
                      "children",
                      "siblings",
                      "next",
                      "nextAll",
                      "prev",
                      "prevAll")
                  + "("
                  + pick("", quoted(compound()))
                  + ")";
          default ->
              pick(
                  "first()",
                  "last()",
                  "eq(1)",
                  "eq(-1)",
                  "slice(1, -1)",
                  "contents().next()",
                  "children().end()",
                  "next().addBack()",
                  "has('b, .x')",
                  "filter((i) => i % 2)",
                  "not($('.x'))",
                  "filter(function () { return $(this).is('p'); })",
                  "nextUntil($('a'), 'p')",
                  "map((_, e) => e.children).closest('p')");
        };
  }

  private String reading() {
    return "."
        + switch (random.nextInt(4)) {
          case 0 -> "toString()";
          case 1 -> "toArray().map((e) => all.indexOf(e))";
          default ->
              pick(
                  "text()",
                  "html()",
                  "length",
                  "attr('class')",
                  "attr('hidden')",
                  "attr()",
                  "data('n')",
                  "data('aB')",
                  "data()",
                  "val()",
                  "css('color')",
                  "css()",
                  "index()",
                  "hasClass('y')",
                  "is(" + quoted(compound()) + ")",
                  "clone().toString()",
                  "contents().toString()",
                  "prop('tagName')",
                  "prop('outerHTML')",
                  "prop('innerText')",
                  "prop('hidden')",
                  "prop('href')",
                  "extract({ a: ['b'], c: { selector: 'a', value: 'href' } })",
                  "map((i, e) => [i, e.type, e.name, e.attribs?.id, e.parent?.name, e.next?.type, e.firstChild?.nodeValue, e.children?.length]).get()");
        };
  }

  private String change() {
    String content =
        pick("'<i>n</i>t'", "'a &amp; b'", "$('<u><s></s></u>')", "(i) => `<i>${i}</i>`");
    return "."
        + switch (random.nextInt(3)) {
          case 0 ->
              pick("append", "prepend", "before", "after", "replaceWith") + "(" + content + ")";
          default ->
              pick(
                  "remove()",
                  "remove('.x')",
                  "empty()",
                  "unwrap()",
                  "contents().unwrap()",
                  "wrap('<u><s></s></u>')",
                  "wrapInner('<u>')",
                  "wrapAll('<u>')",
                  "text('<&')",
                  "html('<td>a<b>')",
                  "appendTo('head')",
                  "insertAfter('head')",
                  "attr('id', (i) => i)",
                  "attr({ a: 1, class: null })",
                  "removeAttr('id class')",
                  "toggleClass('x q')",
                  "removeClass('y')",
                  "css('top', '1px')",
                  "prop('hidden', false)",
                  "each((_, e) => { e.attribs.id = 'n'; })",
                  "find('br').replaceWith('\\n')");
        };
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String times(int count, Supplier<String> part) {
    return Stream.generate(part).limit(count).collect(joining());
  }

  private static String quoted(String text) {
    return Json.write(text);
  }
}

package dev.patchwright.engine.induce.convert;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Script;

/** An address made absolute on a page that has a {@code <base>}. */
record BasedLink() implements Conversion {
  private static final Helper HELPER =
      Helper.of(
          "linkFromBase",
          """
          function linkFromBase(href, base, page) {
            return href ? new URL(href, new URL(base ?? '', page.url)).href : '';
          }
          """);

  /** Empty where the page has none. */
  static String baseOf(Page page) {
    return IndexedPage.of(page).document().head().children().stream()
        .filter(element -> element.nameIs("base") && element.hasAttr("href"))
        .findFirst()
        .map(base -> base.attr("href"))
        .orElse("");
  }

  @Override
  public String apply(String href, Page page) {
    return Link.resolve(href, Link.resolve(baseOf(page), page.url()));
  }

  @Override
  public String js(String href, Script script) {
    return script.call(
        HELPER, href, script.constant("base", "$('head > base[href]').attr('href')"), "page");
  }

  @Override
  public double cost() {
    return 0;
  }
}

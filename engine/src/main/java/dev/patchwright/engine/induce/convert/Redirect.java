package dev.patchwright.engine.induce.convert;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.locate.InnerLink;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;

/** Where a link such as {@code /out?url=…} leads. Any other link stays as it is. */
record Redirect(String parameter) implements Conversion {
  private static final Helper HELPER =
      Helper.of(
          "destination",
          """
          /** Where a redirect leads; any other link stays as it is. */
          function destination(href, parameter, page) {
            const inner = new URL(href, page.url).searchParams.get(parameter);
            return href && /^https?:/.test(inner) ? inner : href;
          }
          """);

  @Override
  public String apply(String href, Page page) {
    return InnerLink.in(href).stream()
        .filter(link -> link.parameter().equals(parameter))
        .map(InnerLink::address)
        .findFirst()
        .orElse(href);
  }

  @Override
  public String js(String href, Script script) {
    return script.call(HELPER, href, Js.string(parameter), "page");
  }

  @Override
  public double cost() {
    return 1.5;
  }
}

package dev.patchwright.engine.induce.reading;

import dev.patchwright.engine.locate.Walks;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Script;
import java.util.List;

/** A row's own text or else that of the nearest row above, for tables that leave repeats blank. */
public record Ditto(Reading own) implements Source {
  private static final Helper DITTO =
      Helper.of(
          "ditto",
          """
          /** A blank means "as in the row above". */
          function ditto(row, read) {
            let above = row;
            while (above.length > 0 && !read(above)) above = above.prev();
            return read(above);
          }
          """);

  @Override
  public List<String> read(Scope scope) {
    return List.of(
        Walks.backFrom(scope.element())
            .map(row -> own.text(scope.at(row)))
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse(""));
  }

  @Override
  public String js(Script script, String scope) {
    return script.call(DITTO, scope, "(above) => " + own.js(script, "above"));
  }

  @Override
  public double cost() {
    return own.cost() + 2;
  }
}

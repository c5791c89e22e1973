package dev.patchwright.engine.brief;

import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Parser;
import java.util.List;

/**
 * What a model is told of a break. Only {@code secrets} is not for it.
 *
 * @param findings what the drift check saw, a sentence each
 * @param trace what the live parser asked of the page, a line each
 * @param samples right records of the page
 * @param misread what the live parser now gives for them
 * @param unlocated fields of which no known value is on the page any more
 * @param keepOldLayout the site still serves its old layout at times
 * @param secrets for a {@link Veil} over what is added later, such as the verifier's findings
 */
public record Brief(
    String url,
    Parser live,
    Key key,
    List<String> fields,
    List<String> retired,
    List<String> findings,
    List<String> trace,
    List<Row> samples,
    List<Row> misread,
    List<String> unlocated,
    String oldPage,
    String page,
    boolean keepOldLayout,
    List<String> secrets) {

  public Veil veil() {
    return new Veil(secrets);
  }

  /** The part of a parser's output that may be shown. */
  public List<Row> shownOf(List<Row> output) {
    return Exhibits.counterparts(output, samples, key, veil());
  }
}

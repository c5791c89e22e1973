package dev.patchwright.engine.drift.cause;

import com.google.common.collect.Sets;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonFinder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises a body that stops short, whatever its status and length said. */
public final class CutOff {
  private static final Pattern CONTAINER =
      Pattern.compile("(?i)<(/?)(?:div|main|section|article|table|ul|ol|dl|script|head)[\\s>]");
  private static final Pattern ENDING = Pattern.compile("(?i)</(?:body|html)\\s*>");

  private CutOff() {}

  public static Optional<Judgement> find(Comparison comparison) {
    IndexedPage now = comparison.now().page();
    IndexedPage before = comparison.before().page();
    if (endsProperly(now.page().body())) {
      return Optional.empty();
    }
    String html = source(now);
    if (html.isBlank()) {
      return Optional.of(Judgement.of(Outcome.UNREACHABLE, "The page is blank."));
    }
    if (ENDING.matcher(html).find()) {
      return Optional.empty();
    }
    boolean cut =
        before.isJson()
            ? JsonFinder.opensJson(html) && !now.isJson()
            : stopsShort(html, source(before)) && isStartOf(now, before);
    return cut
        ? Optional.of(
            Judgement.of(
                Outcome.UNREACHABLE,
                "The page stops short after %,d bytes, where its baseline has %,d."
                    .formatted(now.page().body().size(), before.page().body().size())))
        : Optional.empty();
  }

  /**
   * End tags are optional, so a page without them must also leave more open than its baseline does.
   */
  private static boolean stopsShort(String html, String baseline) {
    return html.lastIndexOf('<') > html.lastIndexOf('>')
        || unclosed(html) > Math.max(0, unclosed(baseline))
        || (ENDING.matcher(baseline).find()
            && html.regionMatches(0, baseline, 0, Math.min(200, html.length()))
            && html.length() < baseline.length()
            && baseline.startsWith(html));
  }

  /** A new design may be sloppy, but then it has markup of its own. */
  private static boolean isStartOf(IndexedPage now, IndexedPage before) {
    Set<String> markings = Markings.of(now);
    return Sets.difference(markings, Markings.of(before)).size() <= 0.1 * markings.size();
  }

  private static int unclosed(String html) {
    return CONTAINER.matcher(html).results().mapToInt(tag -> tag.group(1).isEmpty() ? 1 : -1).sum();
  }

  private static String source(IndexedPage page) {
    return Html.decode(page.page().body().toByteArray(), page.page().charset());
  }

  /** Nearly every page does, which spares it the decoding. */
  private static boolean endsProperly(Blob body) {
    int tail = Math.min(256, body.size());
    return ENDING
        .matcher(
            new String(body.toByteArray(), body.size() - tail, tail, StandardCharsets.ISO_8859_1))
        .find();
  }
}

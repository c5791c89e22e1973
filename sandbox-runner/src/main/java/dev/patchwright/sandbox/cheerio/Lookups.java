package dev.patchwright.sandbox.cheerio;

import dev.patchwright.core.sandbox.Trace;
import java.util.List;
import org.jsoup.nodes.Node;

/** Hears of each selector and attribute that a parser asks for. */
public interface Lookups {
  void note(
      Trace.Kind kind,
      String method,
      String literal,
      List<? extends Node> from,
      List<? extends Node> to);
}

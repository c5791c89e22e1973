package dev.patchwright.engine.locate;

import dev.patchwright.dom.Percent;
import java.util.List;
import java.util.regex.Pattern;

/** An address in the query of another, as a redirect has it, and the characters that spell it. */
public record InnerLink(String parameter, String address, int start, int end) {
  private static final Pattern PARAMETER =
      Pattern.compile("[?&]([\\w-]{1,40})=(https?(?::|%3[Aa])[^&#]+)");

  public static List<InnerLink> in(String link) {
    return !link.contains("=http")
        ? List.of()
        : PARAMETER
            .matcher(link)
            .results()
            .map(found ->
                new InnerLink(
                    found.group(1),
                    Percent.decodeForm(found.group(2)),
                    found.start(2),
                    found.end(2)))
            .toList();
  }
}

package dev.patchwright.sandbox.cell;

import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.sandbox.cheerio.Lookups;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/** Gathers a run's {@link Trace}, within bounds that a parser can't stretch. */
final class Tracer implements Lookups {
  private static final int MAX_LOOKUPS = 1_000;
  private static final int MAX_LITERAL = 2_000;
  private static final int MAX_ORDINALS = 2_000_000;
  private static final int MAX_LINES = 100;
  private static final Pattern FRAME =
      Pattern.compile(Pattern.quote(Scripts.PARSER_NAME) + ":(\\d{1,9}):(\\d{1,9})");

  private record Asked(Trace.Kind kind, String method, String literal) {}

  private static final class Tally {
    int line;
    int column;
    int calls;
    int misses;
    final List<Trace.Hit> hits = new ArrayList<>();
  }

  private final Map<Asked, Tally> tallies = new LinkedHashMap<>();
  private final List<String> console = new ArrayList<>();
  private final Map<Element, Integer> ordinals;
  private final Supplier<String> stack;
  private long listed;
  private long printed;

  /**
   * Starts an empty trace.
   *
   * @param ordinals empty where the job wants no hits
   * @param stack gives the script's call stack at this moment
   */
  Tracer(Map<Element, Integer> ordinals, Supplier<String> stack) {
    this.ordinals = ordinals;
    this.stack = stack;
  }

  @Override
  public void note(
      Trace.Kind kind,
      String method,
      String literal,
      List<? extends Node> from,
      List<? extends Node> to) {
    Asked asked = new Asked(kind, method, literal);
    Tally tally = tallies.get(asked);
    if (tally == null) {
      if (tallies.size() == MAX_LOOKUPS || literal.length() > MAX_LITERAL) {
        return;
      }
      tally = firstCall();
      tallies.put(asked, tally);
    }
    tally.calls++;
    tally.misses += to.isEmpty() ? 1 : 0;
    if (!ordinals.isEmpty() && listed < MAX_ORDINALS) {
      listed += 8 + from.size() + to.size();
      tally.hits.add(new Trace.Hit(ordinalsOf(from), ordinalsOf(to)));
    }
  }

  void print(String line) {
    printed += line.length() + 1;
    if (printed > Limits.CONSOLE_MEGABYTES << 20) {
      throw new Failure(
          Run.Cause.OUTPUT_LIMIT,
          "The parser met the output limit: it printed over %d MB. Remove its console.log calls."
              .formatted(Limits.CONSOLE_MEGABYTES));
    }
    if (console.size() < MAX_LINES) {
      console.add(Failures.shorten(line));
    }
  }

  Trace trace() {
    List<Trace.Lookup> lookups = new ArrayList<>();
    tallies.forEach((asked, tally) ->
        lookups.add(
            new Trace.Lookup(
                asked.kind(),
                asked.method(),
                asked.literal(),
                tally.line,
                tally.column,
                tally.calls,
                tally.misses,
                List.copyOf(tally.hits))));
    return new Trace(List.copyOf(lookups), List.copyOf(console));
  }

  private Tally firstCall() {
    Tally tally = new Tally();
    Matcher frame = FRAME.matcher(stack.get());
    if (frame.find()) {
      tally.line = Integer.parseInt(frame.group(1));
      tally.column = Integer.parseInt(frame.group(2));
    }
    return tally;
  }

  private List<Integer> ordinalsOf(List<? extends Node> nodes) {
    return nodes.stream().map(ordinals::get).filter(Objects::nonNull).toList();
  }
}

package dev.patchwright.browser.run;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Stopwatch;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.fetch.Secrets;
import java.util.ArrayList;
import java.util.List;

/** The log of a run. Every line passes through the secrets' redaction. */
final class StepLog {
  private static final int LONGEST_LINE = 400;
  private static final int MOST_LINES = 400;
  private static final int MOST_LINES_OF_A_STEP = 30;

  private final Secrets secrets;
  private final Stopwatch watch = Stopwatch.createStarted();
  private final List<BrowserRun.Line> lines = new ArrayList<>();
  private int step;
  private int written;

  StepLog(Secrets secrets) {
    this.secrets = secrets;
  }

  synchronized void begin(int number, String title) {
    step = number;
    written = 0;
    insist(title);
  }

  synchronized int step() {
    return step;
  }

  /** A page decides how many of these there are, and the log travels through Temporal. */
  synchronized void note(String text) {
    if (written++ < MOST_LINES_OF_A_STEP && lines.size() < MOST_LINES) {
      insist(text);
    }
  }

  synchronized void insist(String text) {
    lines.add(new BrowserRun.Line(step, watch.elapsed().toMillis(), text));
  }

  /** Redacted only now, when every secret of the run is known, and cut only after that. */
  synchronized List<BrowserRun.Line> lines() {
    return lines.stream()
        .map(line -> new BrowserRun.Line(line.step(), line.millis(), shown(line.text())))
        .toList();
  }

  String shown(String text) {
    return Ascii.truncate(
        CharMatcher.whitespace()
            .or(CharMatcher.javaIsoControl())
            .trimAndCollapseFrom(secrets.redact(text), ' '),
        LONGEST_LINE,
        "…");
  }

  /** Without its query, where sites keep sessions and what was typed. */
  static String address(String url) {
    return url.replaceFirst("(?s)[?#;].*", "");
  }
}

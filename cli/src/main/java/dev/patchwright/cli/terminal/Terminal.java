package dev.patchwright.cli.terminal;

import static dev.patchwright.core.ControlCharacters.spelledOut;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import java.io.PrintWriter;
import java.util.List;
import java.util.Scanner;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Help.Ansi.Style;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Data goes to standard output, and progress to standard error. Scraped text stays text on both.
 */
public final class Terminal {

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean coloured;

  public Terminal(CommandSpec command) {
    this(
        command.commandLine().getOut(),
        command.commandLine().getErr(),
        command.commandLine().getColorScheme().ansi().enabled());
  }

  private Terminal(PrintWriter out, PrintWriter err, boolean coloured) {
    this.out = out;
    this.err = err;
    this.coloured = coloured;
  }

  /** Prints to standard error, for what a person must see although it is not the command's data. */
  public Terminal aside() {
    return new Terminal(err, err, coloured);
  }

  /** {@code instead} names the options that answer where nobody is there to ask. */
  public boolean confirm(String question, String instead) {
    err.print(spelledOut(question) + " [y/N] ");
    err.flush();
    Scanner answers = new Scanner(System.in, UTF_8);
    if (!answers.hasNextLine()) {
      progress("");
      throw Refusal.badInput(
          "Nobody answered, so nothing was done. In a script, give %s.".formatted(instead));
    }
    return answers.nextLine().strip().matches("(?i)y|yes");
  }

  /** A file's content, exactly as it is. */
  public void data(String content) {
    out.print(content);
    out.flush();
  }

  /** The escapes that make control characters harmless are JSON's own, so the value is the same. */
  public void json(Object value) {
    line(Json.pretty(value));
  }

  public void line(String text) {
    out.println(spelledOut(text));
    out.flush();
  }

  public void line(Style style, String text) {
    out.println(coloured ? style.on() + spelledOut(text) + Style.reset.on() : spelledOut(text));
    out.flush();
  }

  public void heading(String text) {
    line("");
    line(Style.bold, text);
  }

  public void progress(String text) {
    err.println(spelledOut(text));
    err.flush();
  }

  /** The headers come with commas between them. */
  public <T> void table(String headers, List<T> items, Function<T, List<String>> cells) {
    table(Splitter.on(',').splitToList(headers), items, cells);
  }

  public <T> void table(List<String> headers, List<T> items, Function<T, List<String>> cells) {
    if (items.isEmpty()) {
      line("  None.");
    } else {
      table(Stream.concat(Stream.of(headers), items.stream().map(cells)).toList());
    }
  }

  /** Columns are as wide as their widest cell; the last is not padded. */
  public void table(List<List<String>> rows) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    rows.forEach(row ->
        IntStream.range(0, row.size())
            .forEach(i -> widths[i] = Math.max(widths[i], cell(row, i).length())));
    for (List<String> row : rows) {
      line(
          IntStream.range(0, row.size())
              .mapToObj(i -> Strings.padEnd(cell(row, i), widths[i], ' '))
              .collect(joining("  ", "  ", ""))
              .stripTrailing());
    }
  }

  private static String cell(List<String> row, int column) {
    return spelledOut(row.get(column).replace('\n', ' '));
  }

  public void diff(String unified) {
    for (String line : unified.lines().toList()) {
      if (line.startsWith("@@")) {
        line(Style.fg_cyan, line);
      } else if (line.startsWith("+") || line.startsWith("-")) {
        line(line.startsWith("+") ? Style.fg_green : Style.fg_red, line);
      } else {
        line(line);
      }
    }
  }
}

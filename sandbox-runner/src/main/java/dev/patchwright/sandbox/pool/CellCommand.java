package dev.patchwright.sandbox.pool;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.patchwright.sandbox.cell.CellMain;
import dev.patchwright.sandbox.cell.Limits;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The command that starts a cell. */
final class CellCommand {

  /** The worker's other jars would only slow a cell's start, and be within a parser's reach. */
  private static final Pattern CELL_JARS =
      Pattern.compile(
          "graalvm|(?:patchwright-(?:core|dom|sandbox)|jackson|guava|failureaccess|jsoup|htmlparser)[^/]*$");

  private final Limits limits;
  private final List<String> confinement;
  private final List<String> options;

  private CellCommand(Limits limits, List<String> confinement, List<String> options) {
    this.limits = limits;
    this.confinement = confinement;
    this.options = options;
  }

  static CellCommand confined(Limits limits) {
    List<Path> readable = new ArrayList<>(List.of(Jvm.HOME));
    classpath()
        .forEach(entry ->
            readable.add(
                Path.of(entry.endsWith("*") ? entry.substring(0, entry.length() - 1) : entry)));
    StartupCache.CELL.made().ifPresent(readable::add);
    return new CellCommand(
        limits, Bubblewrap.prefix(Jvm.JAVA, readable), StartupCache.CELL.options());
  }

  static CellCommand unconfined(Limits limits, String... options) {
    return new CellCommand(limits, List.of(), List.of(options));
  }

  /** For cells that end too soon to gain from warming up, or from the optimizing compiler. */
  CellCommand shortLived() {
    List<String> frugal = new ArrayList<>(options);
    // Compiling all that its cache's trial used would hold up the first run.
    frugal.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTReplayTraining"));
    frugal.addAll(List.of(Jvm.QUICK_COMPILER, "-D" + CellMain.WARMING_PROPERTY + "=0"));
    return new CellCommand(limits, confinement, frugal);
  }

  Limits limits() {
    return limits;
  }

  boolean hidesNetworkAndFiles() {
    return !confinement.isEmpty();
  }

  Process start() throws IOException {
    List<String> command = new ArrayList<>(confinement);
    command.add(Jvm.JAVA.toString());
    command.addAll(Jvm.OPTIONS);
    command.addAll(jvmOptions());
    command.addAll(options);
    command.addAll(
        List.of("-cp", String.join(File.pathSeparator, classpath()), CellMain.class.getName()));
    command.addAll(
        List.of(String.valueOf(limits.time().toMillis()), String.valueOf(limits.heapMegabytes())));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().clear();
    if (!command.stream().allMatch(CharMatcher.ascii()::matchesAllOf)) {
      // Without a locale, Java can't open a file whose path goes beyond ASCII.
      builder.environment().put("LC_ALL", "C.UTF-8");
    }
    return builder.start();
  }

  private List<String> jvmOptions() {
    return List.of(
        "-Xmx" + limits.heapMegabytes() + "m",
        "-Xms" + Math.min(96, limits.heapMegabytes()) + "m",
        "-Xss8m",

        // A page's tree lives as long as the run, so most of the heap goes to the old generation.
        "-Xmn" + limits.heapMegabytes() / 8 + "m",
        "-XX:SurvivorRatio=4",

        // An interpreter's calls nest deeply, so inlining less halves the time spent compiling.
        "-XX:MaxInlineLevel=4",
        "-XX:FreqInlineSize=100",
        "-XX:InlineSmallCode=800",
        // Hands back what the compiler needed while the cell warmed up.
        "-XX:TrimNativeHeapInterval=10000",
        // The HTML tokenizer is one long method, and eight times slower if it is left uncompiled.
        "-XX:-DontCompileHugeMethods",
        // Standard output is the wire, so the JVM must keep off it.
        "-XX:+DisplayVMOutputToStderr",
        "-Xlog:disable",

        // Truffle would unpack a native library that only its compiler needs.
        "-Dpolyglotimpl.AttachLibraryFailureAction=ignore");
  }

  private static List<String> classpath() {
    return Splitter.on(File.pathSeparator)
        .omitEmptyStrings()
        .splitToStream(Jvm.sandboxClasspath())
        .filter(entry -> !entry.endsWith(".jar") || CELL_JARS.matcher(entry).find())
        .map(entry -> new File(entry).toPath().toAbsolutePath().normalize().toString())
        .toList();
  }
}

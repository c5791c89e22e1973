package dev.patchwright.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Remembers a child, so that the next start can end it if its parent was killed. */
final class PidFile {
  /** The system derives start times from its boot time, which clock corrections move a little. */
  private static final Duration CLOCK_SLACK = Duration.ofSeconds(2);

  private static final Pattern ENTRY = Pattern.compile("(\\d{1,18}) (\\d{1,18})\n");

  private final Path file;

  private PidFile(Path file) {
    this.file = file;
  }

  static PidFile of(String name, Path dataDir) {
    return new PidFile(dataDir.resolve("run", name + ".pid"));
  }

  void remember(ProcessHandle process) throws IOException {
    long started = process.info().startInstant().orElseGet(Instant::now).toEpochMilli();
    Files.createDirectories(file.getParent());
    Files.writeString(file, process.pid() + " " + started + "\n");
  }

  /** Pids are reused: a process that started at another time is somebody else's. */
  Optional<ProcessHandle> survivor() throws IOException {
    Matcher entry =
        ENTRY.matcher(Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "");
    if (!entry.matches()) {
      return Optional.empty();
    }
    Instant started = Instant.ofEpochMilli(Long.parseLong(entry.group(2)));
    return ProcessHandle.of(Long.parseLong(entry.group(1)))
        .filter(process -> !process.equals(ProcessHandle.current()))
        .filter(process ->
            process.info().startInstant().stream()
                .anyMatch(
                    start -> Duration.between(started, start).abs().compareTo(CLOCK_SLACK) < 0));
  }

  void forget() throws IOException {
    Files.deleteIfExists(file);
  }
}

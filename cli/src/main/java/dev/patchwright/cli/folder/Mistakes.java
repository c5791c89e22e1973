package dev.patchwright.cli.folder;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.patchwright.core.Refusal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Collects what is wrong with a folder's files, so that all of it is reported at once. */
final class Mistakes {
  private record Mistake(Path file, int line, String text) {}

  private final List<Mistake> found = new ArrayList<>();

  void add(Path file, int line, String text) {
    found.add(new Mistake(file, line, text));
  }

  int count() {
    return found.size();
  }

  void refuseIfAny() {
    if (!found.isEmpty()) {
      throw Refusal.badInput(
          found.stream()
              .sorted(comparing(Mistake::file).thenComparingInt(Mistake::line))
              .map(mistake -> "%s:%d: %s".formatted(mistake.file(), mistake.line(), mistake.text()))
              .collect(joining("\n", "Nothing was changed. Correct these:\n", "")));
    }
  }
}

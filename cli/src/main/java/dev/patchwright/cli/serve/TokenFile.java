package dev.patchwright.cli.serve;

import dev.patchwright.core.Ids;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;

/** The first operator's token: from the environment, or else made once and kept beside the data. */
public final class TokenFile {
  public static final String VARIABLE = "PATCHWRIGHT_TOKEN";

  private TokenFile() {}

  static Path in(Path data) {
    return data.resolve("token");
  }

  /** For a command that talks to the folder's server. */
  public static Optional<String> read(Path data) {
    try {
      return Optional.of(Files.readString(in(data)).strip());
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  static String token(Path data, Map<String, String> environment) {
    return given(environment).orElseGet(() -> kept(data));
  }

  static Optional<String> given(Map<String, String> environment) {
    return Optional.of(environment.getOrDefault(VARIABLE, "").strip())
        .filter(token -> !token.isEmpty());
  }

  static String fresh() {
    return Ids.next() + Ids.next() + Ids.next();
  }

  private static String kept(Path data) {
    Path file = in(data);
    try {
      if (!Files.exists(file) || Files.readString(file).isBlank()) {
        // A temporary file is readable by its owner only.
        Path fresh = Files.createTempFile(data, "token", "");
        Files.writeString(fresh, fresh() + "\n");
        Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
      }
      return Files.readString(file).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(
          "The token file %s can't be used (%s). Check its permissions, or set %s."
              .formatted(file, e, VARIABLE),
          e);
    }
  }
}

package dev.patchwright.cli.files;

import dev.patchwright.core.records.Key;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What identifies a record, where the user says so. */
public final class KeyOption {
  @Option(
      names = "--key",
      paramLabel = "FIELDS",
      description = "The fields that identify a record, with commas. Default: inferred.")
  private @Nullable String fields;

  public @Nullable String typed() {
    return fields;
  }

  @Nullable Key chosen() {
    return fields == null ? null : Key.parse(fields);
  }
}

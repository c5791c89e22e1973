package dev.patchwright.ui.repair;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.core.source.Incident;
import dev.patchwright.core.source.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The two ways to settle an alarm without a patch.
 *
 * @param check the one whose output is shown and can be accepted, if any
 * @param retirable the fields that can be given up
 */
public record Settlement(String source, @Nullable String check, List<String> retirable) {
  /** Only the output that is {@code shown} is offered for acceptance. */
  public static Settlement of(Source source, List<String> fields, Hash shown) {
    Incident incident = source.incident();
    Baseline output = incident == null ? null : incident.newest().output();
    Evidence evidence = source.evidence();
    return new Settlement(
        source.name(),
        incident != null && output != null && output.count() > 0 && output.rows().equals(shown)
            ? incident.newest().id()
            : null,
        fields.stream()
            .filter(field ->
                !evidence.retired().contains(field) && !evidence.key().fields().contains(field))
            .toList());
  }
}

package dev.patchwright.core.source;

import dev.patchwright.core.Refusal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A scraper that is watched.
 *
 * @param incident set from the first drifted check until the source is whole again; the evidence is
 *     frozen meanwhile
 */
public record Source(
    String name,
    Settings settings,
    Live live,
    Evidence evidence,
    Published published,
    Health health,
    @Nullable Incident incident) {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,99}");

  public static String checkName(String name) {
    if (!NAME.matcher(name).matches()) {
      throw Refusal.badInput(
          ("\"%s\" can't be a source's name. Use up to 100 letters, digits, dots, dashes and"
                  + " underscores, starting with a letter or a digit.")
              .formatted(name));
    }
    return name;
  }

  public @Nullable String openRepair() {
    return incident != null && incident.open() ? incident.repair() : null;
  }

  public Source with(Settings changed) {
    return new Source(name, changed, live, evidence, published, health, incident);
  }

  public Source with(Live changed) {
    return new Source(name, settings, changed, evidence, published, health, incident);
  }

  public Source with(Evidence changed) {
    return new Source(name, settings, live, changed, published, health, incident);
  }

  public Source with(Published changed) {
    return new Source(name, settings, live, evidence, changed, health, incident);
  }

  public Source with(Health changed) {
    return new Source(name, settings, live, evidence, published, changed, incident);
  }

  public Source withIncident(@Nullable Incident changed) {
    return new Source(name, settings, live, evidence, published, health, changed);
  }
}

package dev.patchwright.activities.model;

import java.util.Locale;

/** What a model does for us. Each role has the same settings, under its own name. */
public enum Role {
  AUTHOR("gemini-3.7-flash"),
  REVIEWER("gemma-4-31b-it");

  private final String usualModel;

  Role(String usualModel) {
    this.usualModel = usualModel;
  }

  String usualModel() {
    return usualModel;
  }

  String setting(String suffix) {
    return "PATCHWRIGHT_" + name() + "_" + suffix;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

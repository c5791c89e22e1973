package dev.patchwright.core.model;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Why a model is called. */
public enum Purpose {
  DIAGNOSIS,
  PATCH,
  SYNTAX,
  REVIEW,
  HEALING,
  DOCTOR;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

package dev.patchwright.engine.script;

import java.util.List;

/**
 * A function that a written parser may call.
 *
 * @param source holds {@code function NAME(}
 * @param needs the helpers that it calls by their own names
 */
public record Helper(String name, String source, List<Helper> needs) {
  public static Helper of(String name, String source, Helper... needs) {
    return new Helper(name, source.strip(), List.of(needs));
  }
}

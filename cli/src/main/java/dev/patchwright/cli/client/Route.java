package dev.patchwright.cli.client;

import com.google.common.collect.ImmutableMap;
import dev.patchwright.core.Refusal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A call's path below /api, and its query. Names are escaped when the address is built. */
public record Route(List<String> segments, Map<String, String> query) {
  public static Route to(String... segments) {
    if (Stream.of(segments).anyMatch(segment -> segment.matches("\\.{0,2}"))) {
      throw Refusal.badInput("A name can't be empty, or only dots. Check the command.");
    }
    return new Route(List.of(segments), Map.of());
  }

  /** A null value is left out. */
  public Route with(String name, @Nullable String value) {
    return value == null
        ? this
        : new Route(
            segments,
            ImmutableMap.<String, String>builder()
                .putAll(query)
                .put(name, value)
                .buildKeepingLast());
  }
}

package dev.patchwright.core.sandbox;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;

/** The text of a scraper: one JavaScript file that defines {@code parse($, page)}. */
public record Parser(@JsonValue String source) {
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Parser {
    requireNonNull(source);
  }

  public static Parser load(Blobs blobs, Hash hash) {
    return new Parser(blobs.get(hash).utf8());
  }

  /** Git and editors change line endings, which changes nothing that runs. */
  public boolean sameLinesAs(Parser other) {
    return source
        .stripTrailing()
        .lines()
        .toList()
        .equals(other.source.stripTrailing().lines().toList());
  }

  public Blob blob() {
    return Blob.of(source);
  }

  public Hash sha256() {
    return blob().hash();
  }
}

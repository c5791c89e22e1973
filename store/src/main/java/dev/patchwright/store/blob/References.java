package dev.patchwright.store.blob;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Hash;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.Consumer;

/** Finds the hashes in a document by writing it, so no field that is stored can be overlooked. */
public final class References {
  private final ObjectMapper mapper;

  public References(Consumer<Hash> found) {
    this.mapper =
        Json.MAPPER
            .copy()
            .registerModule(
                new SimpleModule()
                    .addSerializer(Hash.class, new Spy(found, false))
                    .addKeySerializer(Hash.class, new Spy(found, true)));
  }

  public void visit(Object document) {
    try {
      mapper.writeValue(Writer.nullWriter(), document);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Spy extends JsonSerializer<Hash> {
    private final Consumer<Hash> found;
    private final boolean key;

    Spy(Consumer<Hash> found, boolean key) {
      this.found = found;
      this.key = key;
    }

    @Override
    public void serialize(Hash hash, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      found.accept(hash);
      if (key) {
        out.writeFieldName(hash.hex());
      } else {
        out.writeString(hash.hex());
      }
    }
  }
}

package dev.patchwright.cli.files;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.page.TagLimit;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.file.ParserFile;
import dev.patchwright.core.records.file.RecordReader;
import dev.patchwright.core.records.file.TextFile;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.store.bundle.Bundle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Reads the files that a command is given. Every refusal names the file. */
public final class InputFiles {
  private InputFiles() {}

  public static Parser parser(Path file) {
    return read(file, SizeLimit.PARSER, ParserFile::read);
  }

  public static List<Row> examples(Path file) {
    return read(file, SizeLimit.EXAMPLES, RecordReader::read);
  }

  /** As they were saved, for a server that reads them itself. */
  public static Blob exampleBytes(Path file) {
    return read(file, SizeLimit.EXAMPLES, Blob::wrap);
  }

  public static String settings(Path file) {
    return read(
        file,
        SizeLimit.PARSER,
        bytes -> TextFile.decode(bytes, "source file", "Save it as plain text."));
  }

  public static Blob page(Path file) {
    return read(file, SizeLimit.PAGE, bytes -> TagLimit.check(Blob.wrap(bytes)));
  }

  public static Bundle bundle(Path file, Blobs blobs) {
    return open(file, in -> Bundle.unzip(in, blobs));
  }

  private static <T> T read(Path file, SizeLimit limit, Function<byte[], T> decode) {
    return open(
        file,
        in -> {
          // A pipe has no size to ask for.
          byte[] bytes = in.readNBytes(limit.bytes() + 1);
          limit.check(bytes.length);
          return decode.apply(bytes);
        });
  }

  private interface Reader<T> {
    T read(InputStream in) throws IOException;
  }

  private static <T> T open(Path file, Reader<T> reader) {
    try (InputStream in = Files.newInputStream(file)) {
      return reader.read(in);
    } catch (Refusal refusal) {
      throw new Refusal(refusal.kind(), "%s: %s".formatted(file, refusal.getMessage()));
    } catch (NoSuchFileException _) {
      throw Refusal.badInput("%s: There is no such file. Check the path.".formatted(file));
    } catch (AccessDeniedException _) {
      throw Refusal.badInput(
          "%s: You may not read this file. Check its permissions.".formatted(file));
    } catch (IOException e) {
      throw Refusal.badInput("%s: It can't be read: %s.".formatted(file, e.getMessage()));
    }
  }
}

package dev.patchwright.ui.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.net.MediaType;
import dev.patchwright.core.Flags;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.browse.Browsing;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.TagLimit;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.file.ParserFile;
import dev.patchwright.core.records.file.RecordReader;
import dev.patchwright.core.records.file.TextFile;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.ui.desk.PageInput;
import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a POST, each as the type that it stands for. A file part may also come as a field.
 */
public final class Parts {
  /** Room for the boundaries and the short fields. */
  private static final int ENVELOPE_BYTES = 64 << 10;

  public static final long LARGEST_REQUEST =
      ENVELOPE_BYTES + Stream.of(SizeLimit.values()).mapToLong(SizeLimit::bytes).sum();

  private final Context request;

  private Parts(Context request) {
    this.request = request;
  }

  /** Refuses a request that is larger than its files may be, before reading it. */
  public static Parts of(Context request, SizeLimit... files) {
    long limit = ENVELOPE_BYTES + Stream.of(files).mapToLong(SizeLimit::bytes).sum();
    if (request.req().getContentLengthLong() > limit) {
      String limits = Stream.of(files).map(SizeLimit::toString).collect(joining(", "));
      throw Refusal.tooLarge(
          "The request is too large: this call takes %s. Send less."
              .formatted(limits.isEmpty() ? "only short fields" : limits));
    }
    requireParts(request);
    return new Parts(request);
  }

  /** A body that went unread would pass for a call with no parts, which fetches the page. */
  private static void requireParts(Context request) {
    boolean hasBody =
        request.req().getContentLengthLong() > 0 || request.header("Transfer-Encoding") != null;
    if (hasBody && !request.isMultipartFormData() && !request.isFormUrlencoded()) {
      throw Refusal.badInput(
          "The request's body is not multipart/form-data. Send its parts as curl -F does.");
    }
  }

  public boolean has(String name) {
    return optionalText(name) != null || request.uploadedFile(name) != null;
  }

  public @Nullable String optionalText(String name) {
    String value = request.formParam(name);
    return value == null || value.isBlank() ? null : value.strip();
  }

  public String text(String name) {
    return required(optionalText(name), name, "VALUE");
  }

  public boolean flag(String name) {
    return Flags.parse('"' + name + '"', requireNonNullElse(optionalText(name), "false"));
  }

  public <T> @Nullable T optional(String name, Function<String, T> parse) {
    String text = optionalText(name);
    return text == null ? null : parse.apply(text);
  }

  public Parser parser() {
    return ParserFile.read(required(file("parser", SizeLimit.PARSER), "parser", "@parser.js"));
  }

  public @Nullable Parser optionalParser(String name) {
    byte[] bytes = file(name, SizeLimit.PARSER);
    return bytes == null ? null : ParserFile.read(bytes);
  }

  public @Nullable Browsing optionalSteps() {
    byte[] bytes = file("steps", SizeLimit.PARSER);
    try {
      return bytes == null
          ? null
          : Browsing.read(
              Json.MAPPER.readTree(TextFile.decode(bytes, "list of steps", "Send it as JSON.")));
    } catch (JsonProcessingException e) {
      throw Refusal.badInput(
          "The part \"steps\" is not JSON: %s. Send a list such as [{\"click\": \"#search\"}]."
              .formatted(e.getOriginalMessage()));
    }
  }

  /** An outside job's own rows. A job that has broken may well have none. */
  public @Nullable List<Row> optionalRows() {
    byte[] bytes = file("rows", SizeLimit.EXAMPLES);
    return bytes == null ? null : RecordReader.readPerhapsNone(bytes);
  }

  public List<Row> examples() {
    return required(optionalExamples(), "examples", "@rows.csv");
  }

  public @Nullable List<Row> optionalExamples() {
    byte[] bytes = file("examples", SizeLimit.EXAMPLES);
    return bytes == null ? null : RecordReader.read(bytes);
  }

  public PageInput page() {
    return new PageInput(text("url"), pushedPage(), charset());
  }

  public @Nullable String charset() {
    return optional("charset", Page::checkCharset);
  }

  public PageInput.@Nullable Upload pushedPage() {
    byte[] bytes = file("page", SizeLimit.PAGE);
    if (bytes == null
        && request.uploadedFile("page") == null
        && request.formParam("page") != null) {
      throw Refusal.badInput(
          "The part \"page\" is empty. Send the page's bytes, or leave it out to have it fetched.");
    }
    if (bytes == null) {
      return null;
    }
    UploadedFile upload = request.uploadedFile("page");
    if (upload == null) {
      String text =
          TextFile.decode(bytes, "page", "Send it as a file, as curl -F page=@FILE does.");
      return new PageInput.Upload(TagLimit.check(Blob.of(text)), "UTF-8");
    }
    return new PageInput.Upload(
        TagLimit.check(Blob.wrap(bytes)), has("charset") ? charset() : charset(upload));
  }

  private static @Nullable String charset(UploadedFile upload) {
    String type = upload.contentType();
    try {
      return type == null
          ? null
          : MediaType.parse(type).charset().transform(Charset::name).orNull();
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw Refusal.badInput(
          "The page's content type \"%s\" can't be read. Correct it, or leave it out."
              .formatted(type));
    }
  }

  private byte @Nullable [] file(String name, SizeLimit limit) {
    UploadedFile upload = request.uploadedFile(name);
    // A browser sends a nameless, empty file for a chooser that was left alone.
    if (upload == null || (upload.size() == 0 && upload.filename().isEmpty())) {
      String field = request.formParam(name);
      if (field == null || field.isBlank()) {
        return null;
      }
      byte[] bytes = request.isMultipartFormData() ? asSent(name) : field.getBytes(UTF_8);
      limit.check(bytes.length);
      return bytes;
    }
    limit.check(upload.size());
    try (InputStream content = upload.content()) {
      return content.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The server's own reading of a field hides the bytes that were not UTF-8. */
  private byte[] asSent(String name) {
    try (InputStream content = request.req().getPart(name).getInputStream()) {
      return content.readAllBytes();
    } catch (IOException | ServletException e) {
      throw new IllegalStateException("The part %s was there a moment ago".formatted(name), e);
    }
  }

  private static <T> T required(@Nullable T value, String name, String example) {
    if (value == null) {
      throw Refusal.badInput(
          "The part \"%s\" is missing. Send it as multipart/form-data, as curl -F %s=%s does."
              .formatted(name, name, example));
    }
    return value;
  }
}

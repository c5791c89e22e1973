package dev.patchwright.sandbox.cell;

import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What passes over a cell's standard input and output. The cell says {@code READY} once. Then, for
 * each job, it says {@code STARTED} when the page is parsed, and {@code FINISHED} before the run.
 */
public final class Wire {
  /** Room for the largest run that the output limits allow, with every character escaped. */
  private static final int MAX_FRAME_BYTES = 192 << 20;

  public enum Signal {
    READY('r'),
    STARTED('s'),
    FINISHED('f');

    private final char code;

    Signal(char code) {
      this.code = code;
    }
  }

  private record Header(
      String parser,
      String url,
      String fetchedAt,
      @Nullable String charset,
      boolean traceNodes,
      int seed,
      boolean bodyFollows) {}

  private final DataInputStream in;
  private final DataOutputStream out;

  /** Both ends remember it, so that jobs in a row on one page carry it once. */
  private Blob lastBody = Blob.of("");

  public Wire(InputStream in, OutputStream out) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = new DataOutputStream(new BufferedOutputStream(out));
  }

  public boolean holds(Page page) {
    return lastBody.equals(page.body());
  }

  public void send(Job job) throws IOException {
    Page page = job.page();
    Header header =
        new Header(
            job.parser().source(),
            page.url(),
            page.fetchedAt().toString(),
            page.charset(),
            job.traceNodes(),
            job.seed(),
            !holds(page));
    writeFrame(Json.MAPPER.writeValueAsBytes(header));
    if (header.bodyFollows()) {
      writeFrame(page.body().toByteArray());
      lastBody = page.body();
    }
    out.flush();
  }

  public void expect(Signal signal) throws IOException {
    byte code = in.readByte();
    if (code != signal.code) {
      throw new IOException("Expected %s from the cell, but got byte %d".formatted(signal, code));
    }
  }

  public Run receiveRun() throws IOException {
    return Json.MAPPER.readValue(readFrame(), Run.class);
  }

  Job receiveJob() throws IOException {
    Header header = Json.MAPPER.readValue(readFrame(), Header.class);
    if (header.bodyFollows()) {
      lastBody = Blob.wrap(readFrame());
    }
    Page page =
        new Page(header.url(), Instant.parse(header.fetchedAt()), lastBody, header.charset());
    return new Job(new Parser(header.parser()), page, header.traceNodes(), header.seed());
  }

  void say(Signal signal) {
    try {
      out.writeByte(signal.code);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void reply(Run run) throws IOException {
    say(Signal.FINISHED);
    writeFrame(Json.MAPPER.writeValueAsBytes(run));
    out.flush();
  }

  private void writeFrame(byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private byte[] readFrame() throws IOException {
    int length = in.readInt();
    if (length < 0 || length > MAX_FRAME_BYTES) {
      throw new IOException("A frame of %d bytes is out of bounds".formatted(length));
    }
    byte[] bytes = new byte[length];
    in.readFully(bytes);
    return bytes;
  }
}

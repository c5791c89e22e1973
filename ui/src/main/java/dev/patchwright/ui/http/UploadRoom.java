package dev.patchwright.ui.http;

import io.javalin.http.Context;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Makes large uploads take turns, so that no number of them at once can fill the heap. */
public final class UploadRoom {
  private static final int SMALL_BYTES = 1 << 20;
  private static final Duration RETRY_AFTER = Duration.ofSeconds(10);
  private static final String HELD = UploadRoom.class.getName();

  private final int bytes;
  private final Duration patience;
  private final Semaphore room;

  public UploadRoom() {
    this(Math.toIntExact(Parts.LARGEST_REQUEST), Duration.ofSeconds(30));
  }

  UploadRoom(int bytes, Duration patience) {
    this.bytes = bytes;
    this.patience = patience;
    this.room = new Semaphore(bytes, true);
  }

  /** One that states too great a size passes, since it is refused unread. */
  public void enter(Context request) throws InterruptedException {
    long size = request.req().getContentLengthLong();
    int needed =
        request.header("Transfer-Encoding") != null ? bytes / 8 : size > bytes ? 0 : (int) size;
    if (needed <= SMALL_BYTES) {
      return;
    }
    if (!room.tryAcquire(needed, patience.toMillis(), TimeUnit.MILLISECONDS)) {
      throw Busy.refusing(
          request,
          "The server works on %d MB of large uploads at a time, and has no room."
              .formatted(bytes >> 20),
          RETRY_AFTER);
    }
    request.attribute(HELD, needed);
  }

  public void leave(Context request) {
    Integer held = request.attribute(HELD);
    if (held != null) {
      room.release(held);
    }
  }
}

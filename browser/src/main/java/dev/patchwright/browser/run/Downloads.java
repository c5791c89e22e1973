package dev.patchwright.browser.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.Stopwatch;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.browse.Action;
import dev.patchwright.core.browse.BrowserRun;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gets a step's file, and judges it by its bytes. Any other download is cancelled. */
final class Downloads {
  private static final int TRIES = 3;
  private static final int LONGEST_NAME = 100;

  /** Chromium deletes what it has of a file that is cut off, and tells only those who wait. */
  private static final Duration VANISHED = Duration.ofSeconds(3);

  private final Stage stage;
  private final Clicks clicks;
  private final Path folder;
  private final Blobs blobs;
  private final List<BrowserRun.SavedFile> saved = new ArrayList<>();
  private boolean wanted;
  private @Nullable Download begun;

  Downloads(Stage stage, Clicks clicks, Path folder, Blobs blobs) {
    this.stage = stage;
    this.clicks = clicks;
    this.folder = folder;
    this.blobs = blobs;
  }

  void watch(Page page) {
    page.onDownload(download -> {
      if (wanted && begun == null) {
        begun = download;
      } else {
        stage.log.note("Cancelled a download that no step asked for.");
        discard(download);
      }
    });
  }

  List<BrowserRun.SavedFile> saved() {
    return List.copyOf(saved);
  }

  void download(Action.Download step, Runnable beginTry) {
    Page page = stage.page();
    String address = page.url();
    for (int attempt = 1; ; attempt++) {
      try {
        tryOnce(step);
        stage.windows.closeNewer();
        return;
      } catch (StepFailed failed) {
        if (failed.kind != StepFailed.Kind.SITE) {
          throw failed;
        }
        stage.log.note("Try %d: %s".formatted(attempt, failed.cause()));
        if (attempt == TRIES) {
          throw new StepFailed(
              failed.kind, "%s That was the last of %d tries.".formatted(failed.cause(), TRIES));
        }
      }
      beginTry.run();
      returnTo(page, address, step);
    }
  }

  private void returnTo(Page page, String address, Action.Download step) {
    stage.until(() -> !stage.traffic.isNavigating());
    boolean replaced = stage.traffic.pagesLoaded() > 0 && !stage.windows.moved();
    stage.windows.closeNewer();
    // A postback's error page has the form's own address.
    String start = requireNonNullElse(step.hover(), step.target());
    if (!page.url().equals(address) || (replaced && stage.visible(start).count() == 0)) {
      page.goBack(new Page.GoBackOptions().setTimeout(stage.deadline.millis()));
    }
  }

  private void tryOnce(Action.Download step) {
    wanted = true;
    try {
      clicks.press(step.target(), step.hover());
      // A page that loads meanwhile may be an error, or may say that the file is on its way.
      if (!stage.until(() -> begun != null)) {
        throw stage.traffic.pagesLoaded() > 0
            ? new StepFailed(StepFailed.Kind.SITE, "A web page came, and no file.")
            : new StepFailed(StepFailed.Kind.OTHER, "No file came within the step's timeout.");
      }
      Download download = requireNonNull(begun);
      awaitEnd(step.maxSize());
      keep(step, download.suggestedFilename(), Files.readAllBytes(download.path()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      wanted = false;
      Optional.ofNullable(begun).ifPresent(Downloads::discard);
      begun = null;
    }
  }

  /** Watches the folder, since Playwright's own wait has no limit of time or size. */
  private void awaitEnd(int mostBytes) {
    Stopwatch unseen = Stopwatch.createStarted();
    boolean ended =
        stage.until(() -> {
          List<File> files = List.of(requireNonNull(folder.toFile().listFiles()));
          if (files.stream().anyMatch(file -> file.length() > mostBytes)) {
            throw new StepFailed(
                StepFailed.Kind.OTHER,
                "The file is over the step's max_size of %d bytes.".formatted(mostBytes));
          }
          if (!files.isEmpty()) {
            unseen.reset().start();
          } else if (unseen.elapsed().compareTo(VANISHED) > 0) {
            throw new StepFailed(StepFailed.Kind.SITE, "The file was cut off.");
          }
          return files.stream().anyMatch(file -> file.exists() && !file.getName().contains("."));
        });
    if (!ended) {
      throw new StepFailed(
          StepFailed.Kind.OTHER, "The file did not arrive whole within the step's timeout.");
    }
  }

  private void keep(Action.Download step, String suggestedName, byte[] file) {
    Optional<String> objection = step.type().objection(file);
    if (objection.isPresent() || file.length < step.minSize()) {
      String tooSmall = "is under the step's min_size of %d bytes".formatted(step.minSize());
      throw new StepFailed(
          StepFailed.Kind.SITE, "The file %s.".formatted(objection.orElse(tooSmall)));
    }
    // The name is the site's, and goes into a header of ours.
    String name =
        Ascii.truncate(
            stage.log.shown(suggestedName).replaceAll("[^\\w.-]+", "_"), LONGEST_NAME, "");
    saved.add(
        new BrowserRun.SavedFile(stage.log.step(), name, file.length, blobs.put(Blob.wrap(file))));
    stage.log.note("Saved %s, %d bytes.".formatted(name, file.length));
  }

  private static void discard(Download download) {
    download.cancel();
    if (download.failure() == null) {
      download.delete();
    }
  }
}

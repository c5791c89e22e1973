package dev.patchwright.browser.run;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.patchwright.core.blob.Blob;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;

/** Takes the active window's picture, with secrets masked. */
final class Camera {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private Camera() {}

  /** Empty where the window is blank, gone or stuck. */
  static Optional<Blob> shoot(Stage stage) {
    stage.deadline.restart(TIMEOUT);
    try {
      Page page = stage.page();
      page.bringToFront();
      List<Locator> masks =
          stage.windows.frames().stream()
              .flatMap(frame -> stage.typing.masks(frame).stream())
              .toList();
      byte[] png =
          page.screenshot(
              new Page.ScreenshotOptions().setMask(masks).setTimeout(stage.deadline.millis()));
      return isBlank(png) ? Optional.empty() : Optional.of(Blob.wrap(png));
    } catch (PlaywrightException | StepFailed | IOException _) {
      return Optional.empty();
    }
  }

  private static boolean isBlank(byte[] png) throws IOException {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    return Arrays.stream(pixels).allMatch(pixel -> pixel == pixels[0]);
  }
}

package dev.patchwright.workflows.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.encoder.EncoderBase;
import dev.patchwright.core.Json;
import java.time.Instant;
import java.util.Map;

/**
 * One JSON object a line, with the fields that Google's Cloud Logging reserves used as it means
 * them.
 */
public final class CloudLogging extends EncoderBase<ILoggingEvent> {
  /**
   * @param message with the stack trace, which is where Error Reporting looks for one
   * @param context nested, so that no key of a library's can pass for a reserved one
   */
  private record Line(
      String severity,
      Instant time,
      String message,
      String logger,
      String thread,
      Map<String, String> context) {}

  @Override
  public byte[] encode(ILoggingEvent event) {
    IThrowableProxy failure = event.getThrowableProxy();
    String message =
        event.getFormattedMessage()
            + (failure == null ? "" : "\n" + ThrowableProxyUtil.asString(failure));
    Line line =
        new Line(
            severity(event.getLevel()),
            event.getInstant(),
            message,
            event.getLoggerName(),
            event.getThreadName(),
            event.getMDCPropertyMap());
    return (Json.write(line) + "\n").getBytes(UTF_8);
  }

  private static String severity(Level level) {
    return switch (level.toInt()) {
      case Level.ERROR_INT -> "ERROR";
      case Level.WARN_INT -> "WARNING";
      case Level.INFO_INT -> "INFO";
      default -> "DEBUG";
    };
  }

  @Override
  public byte[] headerBytes() {
    return new byte[0];
  }

  @Override
  public byte[] footerBytes() {
    return new byte[0];
  }
}

package dev.patchwright.workflows.client;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class JavaLoggingTest {
  @Test
  void aLibrarysWarningReachesOurLogAndItsChatterDoesNot() {
    ListAppender<ILoggingEvent> lines = new ListAppender<>();
    lines.start();
    ((Logger) LoggerFactory.getLogger("some.library")).addAppender(lines);

    var library = java.util.logging.Logger.getLogger("some.library");
    library.warning("The rollback failed");
    library.info("Connected");

    assertThat(lines.list).map(ILoggingEvent::getMessage).containsExactly("The rollback failed");
  }
}

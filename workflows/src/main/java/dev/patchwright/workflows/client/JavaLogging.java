package dev.patchwright.workflows.client;

import ch.qos.logback.classic.jul.LevelChangePropagator;
import org.slf4j.bridge.SLF4JBridgeHandler;

/** Brings into our log what gRPC and Google's clients write to {@code java.util.logging}. */
public final class JavaLogging extends LevelChangePropagator {
  @Override
  public void start() {
    SLF4JBridgeHandler.removeHandlersForRootLogger();
    SLF4JBridgeHandler.install();
    super.start();
  }
}

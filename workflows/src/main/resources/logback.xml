<configuration>
  <statusListener class="ch.qos.logback.core.status.NopStatusListener"/>
  <contextListener class="dev.patchwright.workflows.client.JavaLogging"/>
  <appender name="text" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <appender name="json" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder class="dev.patchwright.workflows.client.CloudLogging"/>
  </appender>
  <!-- It warns when a signal or a review crosses a workflow's end, which Temporal sorts out itself. -->
  <logger name="io.temporal.internal.worker.WorkflowWorker" level="ERROR"/>
  <logger name="io.temporal.internal.worker.ActivityWorker" level="ERROR"/>
  <!-- Meters made during start-up have counted nothing when the registry joins. -->
  <logger name="io.micrometer.core.instrument.composite" level="ERROR"/>
  <!-- A role says when it is ready. -->
  <logger name="dev.patchwright.cli.serve" level="INFO"/>
  <root level="${PATCHWRIGHT_LOG_LEVEL:-WARN}">
    <appender-ref ref="${PATCHWRIGHT_LOG_FORMAT:-text}"/>
  </root>
</configuration>

<configuration>
  <statusListener class="ch.qos.logback.core.status.NopStatusListener"/>
  <appender name="text" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <appender name="json" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder class="dev.patchwright.sandbox.worker.CloudLogging"/>
  </appender>
  <!-- It warns when a signal or a review crosses a workflow's end, which Temporal sorts out itself. -->
  <logger name="io.temporal.internal.worker.WorkflowWorker" level="ERROR"/>
  <logger name="io.temporal.internal.worker.ActivityWorker" level="ERROR"/>
  <!-- A role says when it is ready and when it stops. -->
  <logger name="dev.patchwright.cli.serve" level="INFO"/>
  <root level="${PATCHWRIGHT_LOG_LEVEL:-WARN}">
    <appender-ref ref="${PATCHWRIGHT_LOG_FORMAT:-text}"/>
  </root>
</configuration>

<configuration>
  <appender name="errors" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <!-- It warns when a signal or a review crosses a workflow's end, which Temporal sorts out itself. -->
  <logger name="io.temporal.internal.worker.WorkflowWorker" level="ERROR"/>
  <root level="${PATCHWRIGHT_LOG_LEVEL:-WARN}">
    <appender-ref ref="errors"/>
  </root>
</configuration>

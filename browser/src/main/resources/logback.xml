<configuration>
  <appender name="errors" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <root level="${PATCHWRIGHT_LOG_LEVEL:-WARN}">
    <appender-ref ref="errors"/>
  </root>
</configuration>

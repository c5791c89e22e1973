<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.patchwright</groupId>
    <artifactId>patchwright</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>patchwright-sandbox-runner</artifactId>
  <description>The sandbox worker and its cells</description>

  <dependencies>
    <dependency>
      <groupId>dev.patchwright</groupId>
      <artifactId>patchwright-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.patchwright</groupId>
      <artifactId>patchwright-dom</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.patchwright</groupId>
      <artifactId>patchwright-workflows</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.patchwright</groupId>
      <artifactId>patchwright-store</artifactId>
    </dependency>
    <dependency>
      <groupId>org.graalvm.polyglot</groupId>
      <artifactId>polyglot</artifactId>
    </dependency>
    <dependency>
      <groupId>org.graalvm.js</groupId>
      <artifactId>js-language</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The launcher puts the lib folder in place of each @. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <prefix>@</prefix>
              <outputFile>${project.build.directory}/sandbox.classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

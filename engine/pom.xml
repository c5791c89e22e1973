<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.patchwright</groupId>
    <artifactId>patchwright</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>patchwright-engine</artifactId>
  <description>Drift, repair and proof</description>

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
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.javascript</groupId>
      <artifactId>closure-compiler-unshaded</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.patchwright</groupId>
      <artifactId>patchwright-sandbox-runner</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.patchwright</groupId>
      <artifactId>patchwright-fauxpost</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

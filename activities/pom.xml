<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.patchwright</groupId>
    <artifactId>patchwright</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>patchwright-activities</artifactId>
  <description>Activities, and the clients that they use</description>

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
      <artifactId>patchwright-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.patchwright</groupId>
      <artifactId>patchwright-store</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.patchwright</groupId>
      <artifactId>patchwright-workflows</artifactId>
    </dependency>
    <dependency>
      <groupId>com.slack.api</groupId>
      <artifactId>slack-api-client</artifactId>
    </dependency>
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>okhttp-jvm</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.genai</groupId>
      <artifactId>google-genai</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.spullara.mustache.java</groupId>
      <artifactId>compiler</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.crawler-commons</groupId>
      <artifactId>crawler-commons</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>okhttp-tls</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

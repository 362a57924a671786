<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tinsel</groupId>
    <artifactId>tinsel</artifactId>
    <version>1.3.0</version>
  </parent>

  <artifactId>puzzle-donut</artifactId>
  <name>Donut Maze</name>

  <properties>
    <jmh.skip>false</jmh.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tinsel</groupId>
      <artifactId>framework-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
      <version>${auto-service.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>

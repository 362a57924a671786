<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tinsel</groupId>
    <artifactId>tinsel</artifactId>
    <version>1.2.0</version>
  </parent>

  <!-- Runs Checkstyle on all modules. As a module of its own, it does so while the runner compiles. -->
  <artifactId>style-check</artifactId>
  <packaging>pom</packaging>
  <name>Tinsel style check</name>

  <dependencies>
    <!-- Only to start when the runner does, whose compiler leaves a processor idle. -->
    <dependency>
      <groupId>dev.tinsel</groupId>
      <artifactId>puzzle-donut</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <configuration>
          <configLocation>checkstyle.xml</configLocation>
          <sourceDirectories>
            <directory>../framework-api/src/main/java</directory>
            <directory>../framework-api/src/test/java</directory>
            <directory>../framework-runner/src/main/java</directory>
            <directory>../framework-runner/src/test/java</directory>
            <directory>../puzzle-blizzard/src/main/java</directory>
            <directory>../puzzle-blizzard/src/test/java</directory>
            <directory>../puzzle-donut/src/main/java</directory>
            <directory>../puzzle-donut/src/test/java</directory>
            <directory>../docs/examples</directory>
          </sourceDirectories>
          <includeResources>false</includeResources>
          <includeTestResources>false</includeTestResources>
        </configuration>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>aoc</groupId>
  <artifactId>days</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- After you upgrade Tinsel, tinsel init refreshes this and lib/. -->
    <tinsel.version>1.2.0-a255551f</tinsel.version>
  </properties>

  <dependencies>
    <!-- Add your libraries here. The next run or save has them. -->

    <dependency>
      <groupId>dev.tinsel</groupId>
      <artifactId>framework-api</artifactId>
      <version>${tinsel.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tinsel</groupId>
      <artifactId>framework-runner</artifactId>
      <version>${tinsel.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <!-- Tinsel is in no public repository, so the project carries it. Commit lib/ with the rest. -->
  <repositories>
    <repository>
      <id>tinsel-lib</id>
      <url>file://${project.basedir}/lib</url>
      <releases>
        <checksumPolicy>ignore</checksumPolicy>
        <updatePolicy>always</updatePolicy>
      </releases>
    </repository>
  </repositories>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
    </plugins>
  </build>
</project>

package dev.tinsel.runner.adopt.init;

import static java.util.stream.Collectors.toMap;

import dev.tinsel.runner.adopt.project.ProjectClass;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes a pom for a project that imports well-known libraries and has no build file, since only its IDE knew them. */
final class ImportedLibraries {
    /** It lies in a folder of its own, so that no IDE takes it for the project's build. */
    static final String POM = "tinsel/pom.xml";

    /** @param imported matches the start of what is imported from it */
    private record Library(String imported, String group, String artifact, String version) {}

    private static final List<Library> KNOWN = List.of(
            new Library("org.junit.jupiter", "org.junit.jupiter", "junit-jupiter", "5.11.4"),
            new Library("org.junit.[A-Z*]", "junit", "junit", "4.13.2"),
            new Library("org.assertj", "org.assertj", "assertj-core", "3.27.3"),
            new Library("org.jetbrains.annotations", "org.jetbrains", "annotations", "24.1.0"),
            new Library("com.google.common", "com.google.guava", "guava", "33.4.0-jre"),
            new Library("com.google.gson", "com.google.code.gson", "gson", "2.11.0"),
            new Library("com.fasterxml.jackson", "com.fasterxml.jackson.core", "jackson-databind", "2.18.2"),
            new Library("org.json", "org.json", "json", "20250107"),
            new Library("javax.xml.bind", "javax.xml.bind", "jaxb-api", "2.3.1"),
            new Library("org.apache.commons.lang3", "org.apache.commons", "commons-lang3", "3.17.0"),
            new Library("org.apache.commons.codec", "commons-codec", "commons-codec", "1.17.1"),
            new Library("org.apache.commons.io", "commons-io", "commons-io", "2.18.0"),
            new Library("org.apache.logging.log4j", "org.apache.logging.log4j", "log4j-core", "2.24.3"),
            new Library("org.apache.commons.collections4", "org.apache.commons", "commons-collections4", "4.4"),
            new Library("org.apache.commons.math3", "org.apache.commons", "commons-math3", "3.6.1"),
            new Library("org.eclipse.collections", "org.eclipse.collections", "eclipse-collections", "11.1.0"),
            new Library("org.jgrapht", "org.jgrapht", "jgrapht-core", "1.5.2"),
            new Library("it.unimi.dsi.fastutil", "it.unimi.dsi", "fastutil", "8.5.15"),
            new Library("org.javatuples", "org.javatuples", "javatuples", "1.2"));

    private static final String PROJECT = """
            <!-- The libraries that the sources import. Tinsel asks Maven for them, and builds nothing with this file. -->
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>local</groupId>
              <artifactId>libraries</artifactId>
              <version>1</version>
              <dependencies>
            %s  </dependencies>
            </project>
            """;

    private static final String DEPENDENCY =
            "    <dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><scope>%s</scope></dependency>\n";

    private ImportedLibraries() {}

    /** Returns the pom's text, or nothing if the classes import no library that is known here. */
    static String pomFor(List<ProjectClass> classes) {
        Map<ProjectClass, String> texts = classes.stream().collect(toMap(type -> type, ProjectClass::content));
        StringBuilder dependencies = new StringBuilder();
        for (Library library : KNOWN) {
            Pattern line = Pattern.compile("(?m)^import (static )?" + library.imported());
            List<ProjectClass> users = classes.stream()
                    .filter(type -> line.matcher(texts.get(type)).find())
                    .toList();
            if (!users.isEmpty()) {
                String scope = users.stream().allMatch(ProjectClass::isTest) ? "test" : "compile";
                dependencies.append(
                        DEPENDENCY.formatted(library.group(), library.artifact(), library.version(), scope));
            }
        }
        return dependencies.isEmpty() ? "" : PROJECT.formatted(dependencies);
    }
}

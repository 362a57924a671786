package dev.tinsel.runner.adopt.init;

import dev.tinsel.runner.core.catalog.JarEngine;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes out what is proposed. */
final class SettingsText {
    private static final String GRADLE = """
            // Gathers the libraries for Tinsel: gradle -I tinsel.gradle classes tinselLibs
            allprojects {
                plugins.withId('java') {
                    tasks.register('tinselLibs', Sync) {
                        from configurations.runtimeClasspath, configurations.compileClasspath
                        from configurations.testCompileClasspath.incoming.artifactView { lenient = true }.files
                        include '*.jar'
                        duplicatesStrategy = 'exclude'
                        into layout.buildDirectory.dir('libs-all')
                    }
                }
            }
            """;

    private SettingsText() {}

    static Map<String, String> files(
            ProjectBuild build, Set<String> solutions, Set<String> inputs, Optional<String> newDay) {
        StringBuilder text = new StringBuilder();
        add(text, "Compiled by Tinsel, each day when it is run.", "sources", build.sources);
        String made = build.command().isEmpty() ? "Resources and libraries." : "Filled by: " + build.command();
        add(text, made, "classpath", build.classpath);
        add(
                text,
                "The days. With #? Tinsel chooses how to enter each; docs/your-project.md explains the notation.",
                "solutions",
                solutions);
        add(text, "Where the inputs are.", "inputs", inputs);
        add(
                text,
                "Where tinsel new and tinsel start write a day.",
                "new",
                newDay.stream().toList());
        add(text, "The two days that come with Tinsel.", "hide", JarEngine.BUNDLED);
        Map<String, String> files = new LinkedHashMap<>();
        files.put(Settings.FILE, text.toString());
        if (build.command().contains(ProjectBuild.GRADLE_SCRIPT)) {
            files.put(ProjectBuild.GRADLE_SCRIPT, GRADLE);
        }
        if (!build.importsPom().isEmpty()) {
            files.put(ImportedLibraries.POM, build.importsPom());
        }
        return files;
    }

    private static void add(StringBuilder text, String comment, String key, Collection<String> values) {
        if (!values.isEmpty()) {
            String between = String.join(", ", values).length() > 90 ? ", \\\n    " : ", ";
            text.append("# " + comment + "\n" + key + " = " + String.join(between, values) + "\n");
        }
    }
}

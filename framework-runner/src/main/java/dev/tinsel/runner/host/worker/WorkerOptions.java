package dev.tinsel.runner.host.worker;

import dev.tinsel.runner.host.Limits;
import dev.tinsel.runner.host.program.JdkPatcher;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * What must be decided before a worker's JVM starts.
 *
 * @param memory see {@link Limits#memory}
 * @param withAgent see {@link Limits#withAgent}
 */
public record WorkerOptions(String memory, boolean withAgent) {
    public static WorkerOptions of(Limits limits) {
        return new WorkerOptions(limits.memory(), limits.withAgent());
    }

    /** Written out because a record's own {@code equals} is linked on first use, which would slow every start. */
    boolean isSame(WorkerOptions other) {
        return memory.equals(other.memory) && withAgent == other.withAgent;
    }

    /** Returns the options for the JVM, given the worker's own folder. */
    List<String> flags(Path folder) throws IOException {
        List<String> flags = new ArrayList<>();
        if (!memory.isEmpty()) {
            flags.add("-Xmx" + memory);
        }
        if (withAgent) {
            flags.add("-javaagent:" + agentJar(folder));
        }
        return flags;
    }

    /** The agent's class is on the worker's class path already, so its jar needs only a manifest. */
    private static Path agentJar(Path folder) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", JdkPatcher.Agent.class.getName());
        manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
        Path jar = folder.resolve("agent.jar");
        try (OutputStream file = Files.newOutputStream(jar)) {
            new JarOutputStream(file, manifest).close();
        }
        return jar;
    }
}

package dev.tinsel.runner.core.worker;

import dev.tinsel.runner.core.host.HostOptions;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * What must be decided before a worker's JVM starts.
 *
 * @param memory see {@link HostOptions#memory}
 * @param agent see {@link Loadable#agent}
 */
record WorkerOptions(String memory, Optional<String> agent) {

    /** Tells whether a JVM with these options will do where others are wanted. An agent is in nobody's way. */
    boolean serves(WorkerOptions wanted) {
        return memory.equals(wanted.memory) && (wanted.agent.isEmpty() || wanted.agent.equals(agent));
    }

    /** Returns the options for the JVM, given the worker's own folder. */
    List<String> flags(Path folder) throws IOException {
        List<String> flags = new ArrayList<>();
        if (!memory.isEmpty()) {
            flags.add("-Xmx" + memory);
        }
        if (agent.isPresent()) {
            flags.add("-javaagent:" + agentJar(folder, agent.get()));
        }
        return flags;
    }

    /** The agent's class is on the worker's class path already, so its jar needs only a manifest. */
    private static Path agentJar(Path folder, String className) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", className);
        manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
        Path jar = folder.resolve("agent.jar");
        try (OutputStream file = Files.newOutputStream(jar)) {
            new JarOutputStream(file, manifest).close();
        }
        return jar;
    }
}

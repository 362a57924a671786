package dev.tinsel.runner.core.loading;

import dev.tinsel.api.Puzzle;
import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;
import org.jspecify.annotations.Nullable;

/**
 * The parent of every plugin's loader. It shows the JDK, the API and SLF4J, which therefore win over bundled copies, and
 * hides the runner's other libraries and all of its resources.
 */
final class SharedClasses extends ClassLoader {
    static final SharedClasses INSTANCE = new SharedClasses();

    /** {@code ServiceLoader} finds modules by way of parents, and some of the JDK's belong to the system loader. */
    private SharedClasses() {
        super(getSystemClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        boolean shared = name.startsWith("dev.tinsel.api.") || name.startsWith("org.slf4j.");
        return (shared ? Puzzle.class.getClassLoader() : getPlatformClassLoader()).loadClass(name);
    }

    @Override
    public @Nullable URL getResource(String name) {
        return getPlatformClassLoader().getResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        return getPlatformClassLoader().getResources(name);
    }
}

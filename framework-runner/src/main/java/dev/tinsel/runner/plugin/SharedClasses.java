package dev.tinsel.runner.plugin;

import dev.tinsel.api.Puzzle;

/**
 * The parent of every plugin's loader. It shows the JDK, the API and SLF4J, which therefore win over bundled copies, and
 * hides the runner's other libraries and all of its resources.
 */
final class SharedClasses extends ClassLoader {
    static final SharedClasses INSTANCE = new SharedClasses();

    private SharedClasses() {
        super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith("dev.tinsel.api.") || name.startsWith("org.slf4j.")) {
            return Puzzle.class.getClassLoader().loadClass(name);
        }
        throw new ClassNotFoundException(name);
    }
}

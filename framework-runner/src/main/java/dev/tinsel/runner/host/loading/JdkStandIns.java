package dev.tinsel.runner.host.loading;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Enumeration;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the methods of the JDK that take a program to have its JVM to itself. {@link PluginLoader} points a
 * project's calls here.
 */
public final class JdkStandIns {
    /** Unwinds a program that has asked to end. It is an error, so that a handler of exceptions lets it pass. */
    public static final class Exit extends Error {
        public final int status;

        Exit(int status) {
            super("System.exit(" + status + ")");
            this.status = status;
        }
    }

    private JdkStandIns() {}

    static boolean replaces(ConstantPool.Member member) {
        return switch (member.owner()) {
            case "java/lang/System" -> member.name().equals("exit");
            case "java/lang/ClassLoader", "java/net/URLClassLoader" ->
                member.name().startsWith("getSystem");
            default -> false;
        };
    }

    @SuppressWarnings("DoNotCallSuggester")
    public static void exit(int status) {
        throw new Exit(status);
    }

    public static ClassLoader getSystemClassLoader() {
        return ContextLoader.current();
    }

    public static @Nullable URL getSystemResource(String name) {
        return getSystemClassLoader().getResource(name);
    }

    public static @Nullable InputStream getSystemResourceAsStream(String name) {
        return getSystemClassLoader().getResourceAsStream(name);
    }

    public static Enumeration<URL> getSystemResources(String name) throws IOException {
        return getSystemClassLoader().getResources(name);
    }
}

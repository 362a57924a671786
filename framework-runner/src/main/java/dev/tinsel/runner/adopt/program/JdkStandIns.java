package dev.tinsel.runner.adopt.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.loading.ContextLoader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Enumeration;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the methods of the JDK that assume a program has its JVM to itself. A project's calls are pointed here as it is loaded.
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

    private static @Nullable InputStream readlnSource;
    private static @Nullable BufferedReader readlnReader;

    private JdkStandIns() {}

    /** The JDK's own keeps reading the first standard input that it met, which would be another day's. */
    @SuppressWarnings("ReferenceEquality")
    public static synchronized @Nullable String readln() {
        if (readlnReader == null || readlnSource != System.in) {
            readlnSource = System.in;
            readlnReader = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        }
        try {
            return readlnReader.readLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static @Nullable String readln(@Nullable String prompt) {
        System.out.print(prompt);
        return readln();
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

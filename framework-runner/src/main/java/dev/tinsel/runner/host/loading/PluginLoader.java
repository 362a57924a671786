package dev.tinsel.runner.host.loading;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads a project as {@code java -cp} would, with {@link JdkStandIns}, and with another file for its input. */
public final class PluginLoader extends URLClassLoader {
    private final Supplier<@Nullable WorkingCopy> stage;

    /** Takes what gives the working copy, once it is known that the day runs in one. */
    public PluginLoader(List<String> classpath, Supplier<@Nullable WorkingCopy> stage) {
        super(urls(classpath), SharedClasses.INSTANCE);
        this.stage = stage;
    }

    public static URL[] urls(List<String> paths) {
        URL[] urls = new URL[paths.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = url(Path.of(paths.get(i)));
        }
        return urls;
    }

    public static void release(URLClassLoader loader) {
        try {
            loader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public @Nullable URL findResource(String name) {
        WorkingCopy copy = stage.get();
        Path replacement = copy == null ? null : copy.replacing(name);
        return replacement == null ? super.findResource(name) : url(replacement);
    }

    /** A day that prints may do so through its own logging, which then wins over Tinsel's. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("org.slf4j.")
                || stage.get() == null
                || super.findResource("org/slf4j/Logger.class") == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(JdkStandIns.class.getName())) {
            return JdkStandIns.class;
        }
        String file = name.replace('.', '/') + ".class";
        try (InputStream in = getResourceAsStream(file)) {
            byte[] changed = in == null
                    ? null
                    : new ConstantPool(in.readAllBytes())
                            .redirected(JdkStandIns::replaces, JdkStandIns.class)
                            .orElse(null);
            if (changed != null) {
                return defineClass(name, changed, 0, changed.length);
            }
        } catch (IOException | IndexOutOfBoundsException corrupt) {
            // The JDK says what is wrong with the file.
        }
        return super.findClass(name);
    }

    private static URL url(Path path) {
        try {
            return path.toUri().toURL();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.tinsel.runner.host.loading;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Loads a project as {@code java -cp} would, with {@link AsUnderJava}, and with another file for its input. */
final class ProjectLoader extends URLClassLoader {
    private final Function<String, @Nullable Path> replacements;

    /** Takes a function from the name of a resource to the file that stands in for it, if any does. */
    ProjectLoader(List<String> classpath, Function<String, @Nullable Path> replacements) {
        super(urls(classpath), SharedClasses.INSTANCE);
        this.replacements = replacements;
    }

    static URL[] urls(List<String> paths) {
        URL[] urls = new URL[paths.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = url(Path.of(paths.get(i)));
        }
        return urls;
    }

    static void release(URLClassLoader loader) {
        try {
            loader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public @Nullable URL findResource(String name) {
        URL found = super.findResource(name);
        Path replacement = replacements.apply(name);
        return replacement == null ? found : url(replacement);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(AsUnderJava.class.getName())) {
            return AsUnderJava.class;
        }
        String file = name.replace('.', '/') + ".class";
        try (InputStream in = getResourceAsStream(file)) {
            byte[] changed = in == null
                    ? null
                    : new ConstantPool(in.readAllBytes())
                            .redirected(AsUnderJava::replaces, AsUnderJava.class)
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

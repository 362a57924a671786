package dev.tinsel.runner.source.methods;

import java.io.IOException;
import java.io.InputStream;

/** Loads another loader's classes once more, so that their static fields are fresh. It shares the JDK, the API and logging. */
final class CopyingLoader extends ClassLoader {
    CopyingLoader(ClassLoader original) {
        super(original);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            Class<?> original = getParent().loadClass(name);
            boolean shared = !getParent().equals(original.getClassLoader())
                    || name.startsWith("dev.tinsel.api.")
                    || name.startsWith("org.slf4j.");
            return shared ? original : copy(original);
        }
    }

    private Class<?> copy(Class<?> original) throws ClassNotFoundException {
        String name = original.getName();
        try (InputStream in = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (in == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length, original.getProtectionDomain());
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}

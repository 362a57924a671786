package dev.tinsel.runner.core.loading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.support.bytecode.ClassFile;
import dev.tinsel.runner.support.bytecode.Rewriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Loads a class path as {@code java -cp} would, apart from the runner's own, and has some {@link Rewriter}s change its classes. */
public class PluginLoader extends URLClassLoader {

    /** A plugin's own jar, if it is one. A new JVM reads its classes much sooner from here than by their URLs. */
    private final @Nullable JarFile ownJar;

    private final List<Rewriter> rewriters = new ArrayList<>();
    private final List<Class<?>> loaded = new CopyOnWriteArrayList<>();

    /** Makes a loader that rewrites what the probes need, and some more. */
    public PluginLoader(List<String> classpath, List<Probe> probes, List<Rewriter> more) {
        this(null, classpath, probes);
        rewriters.addAll(more);
    }

    private PluginLoader(@Nullable JarFile ownJar, List<String> classpath, List<Probe> probes) {
        super(urlsOf(classpath), SharedClasses.INSTANCE);
        this.ownJar = ownJar;
        // Only a probe switches assert on, so that -ea cannot change an answer.
        clearAssertionStatus();
        for (Probe probe : probes) {
            rewriters.addAll(probe.rewriters());
        }
        rewriters.add(NativeLibraries.NOTICE_LOADS);
    }

    static PluginLoader ofJar(Path jar, List<String> libraries, List<Probe> probes) {
        List<String> classpath = new ArrayList<>(libraries);
        classpath.add(0, jar.toString());
        try {
            return new PluginLoader(
                    new JarFile(jar.toFile(), true, ZipFile.OPEN_READ, JarFile.runtimeVersion()), classpath, probes);
        } catch (IOException e) {
            throw PluginJar.corrupt();
        }
    }

    public static URL urlOf(Path path) {
        try {
            return path.toUri().toURL();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Tells the user's code from libraries: it lies in a folder, or in the first entry of the class path. */
    public boolean isOwn(String className) {
        URL file = findResource(className.replace('.', '/') + ".class");
        return file != null
                && (file.getProtocol().equals("file") || file.toString().startsWith("jar:" + getURLs()[0] + "!"));
    }

    public List<Class<?>> loadedClasses() {
        return loaded;
    }

    /** Makes it the context loader, before its code is called on the current thread. */
    public void enter() {
        NativeLibraries.requireNoneBesides(this);
        ContextLoader.set(this);
    }

    @Override
    public void close() {
        try (ownJar) {
            super.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Looks here first, since the parent would search each module of the JDK. */
    @Override
    public @Nullable URL getResource(String name) {
        URL own = findResource(name);
        return own != null ? own : SharedClasses.INSTANCE.getResource(name);
    }

    /** Only a security manager would ask for them, and the usual ones have the JDK read its security settings, which is slow. */
    @Override
    protected PermissionCollection getPermissions(CodeSource source) {
        return new Permissions();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        for (Rewriter rewriter : rewriters) {
            for (Class<?> called : rewriter.calledClasses()) {
                if (called.getName().equals(name)) {
                    return called;
                }
            }
        }

        String file = name.replace('.', '/') + ".class";
        try {
            JarEntry entry = ownJar == null ? null : ownJar.getJarEntry(file);
            Class<?> found =
                    ownJar == null || entry == null ? findByUrl(name, file) : findInOwnJar(name, ownJar, entry);
            loaded.add(found);
            return found;
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private Class<?> findInOwnJar(String name, JarFile jar, JarEntry entry) throws IOException {
        try (InputStream in = jar.getInputStream(entry)) {
            byte[] bytes = in.readAllBytes();
            return define(name, Objects.requireNonNullElse(rewrite(name, bytes), bytes), jar, entry, getURLs()[0]);
        }
    }

    private Class<?> findByUrl(String name, String file) throws ClassNotFoundException, IOException {
        try (InputStream in = getResourceAsStream(file)) {
            byte[] rewritten = in == null ? null : rewrite(name, in.readAllBytes());
            return rewritten == null
                    ? super.findClass(name)
                    : define(name, rewritten, Objects.requireNonNull(findResource(file)));
        }
    }

    /** Returns the class rewritten, or null if it can stay as it is. */
    private byte @Nullable [] rewrite(String name, byte[] bytes) {
        String raw = new String(bytes, ISO_8859_1);
        List<Rewriter> due = new ArrayList<>();
        for (Rewriter rewriter : rewriters) {
            if (rewriter.mayChange(raw, () -> isOwn(name))) {
                due.add(rewriter);
            }
        }
        if (due.isEmpty()) {
            return null;
        }
        ClassFile type = ClassFile.read(bytes).orElse(null);
        if (type == null) {
            System.err.println("warning: Tinsel cannot read the class file of " + name + ", and loads it unchecked.");
            return null;
        }
        boolean changed = false;
        for (Rewriter rewriter : due) {
            changed |= rewriter.rewrite(type);
        }
        return changed ? type.toBytes() : null;
    }

    private static URL[] urlsOf(List<String> classpath) {
        URL[] urls = new URL[classpath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = urlOf(Path.of(classpath.get(i)));
        }
        return urls;
    }

    /** Gives a rewritten class the code source and the package that it would have had. */
    private Class<?> define(String name, byte[] bytes, URL classFile) throws IOException {
        if (classFile.openConnection() instanceof JarURLConnection jar) {
            return define(name, bytes, jar.getJarFile(), jar.getJarEntry(), jar.getJarFileURL());
        }
        URL folder = new URL(
                classFile, "./" + "../".repeat(name.replaceAll("[^.]", "").length()));
        return defineClass(name, bytes, 0, bytes.length, new CodeSource(folder, (CodeSigner[]) null));
    }

    private Class<?> define(String name, byte[] bytes, JarFile jar, JarEntry entry, URL location) throws IOException {
        String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        if (getDefinedPackage(packageName) == null && jar.getManifest() != null) {
            definePackage(packageName, jar.getManifest(), location);
        }
        return defineClass(name, bytes, 0, bytes.length, new CodeSource(location, entry.getCodeSigners()));
    }
}

package dev.tinsel.runner.host.loading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.runner.host.Probe;
import java.io.File;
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
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Loads a plugin's jar or the user's project, as {@code java -cp} would. A project's calls go to {@link JdkStandIns}. */
public final class PluginLoader extends URLClassLoader {
    /** Sees the resources that a day which finds its own input asks for. */
    public interface ResourceHook {
        /** Returns what the day gets, given what its class path has. */
        @Nullable
        URL resolve(String name, @Nullable URL found);
    }

    /** A plugin's own jar, or null for a project. A new JVM reads its classes much sooner from here than by their URLs. */
    private final @Nullable JarFile ownJar;

    private final Supplier<@Nullable ResourceHook> hook;
    private List<Probe> probes = List.of();

    private PluginLoader(List<String> classpath, @Nullable JarFile ownJar, Supplier<@Nullable ResourceHook> hook) {
        super(new URL[0], SharedClasses.INSTANCE);
        this.ownJar = ownJar;
        this.hook = hook;
        for (String entry : classpath) {
            addURL(urlOf(Path.of(entry)));
        }
    }

    /** Makes the loader of a plugin, whose class path starts with its own jar. */
    public static PluginLoader ofJar(List<String> classpath) {
        try {
            JarFile jar = new JarFile(new File(classpath.get(0)), true, ZipFile.OPEN_READ, JarFile.runtimeVersion());
            return new PluginLoader(classpath, jar, () -> null);
        } catch (IOException e) {
            throw PluginJar.corrupt();
        }
    }

    /**
     * Makes the loader of the user's project.
     *
     * @param hook gives null until it is known that the day prints or finds its own input
     */
    public static PluginLoader ofProject(List<String> classpath, Supplier<@Nullable ResourceHook> hook) {
        return new PluginLoader(classpath, null, hook);
    }

    public static URL urlOf(Path path) {
        try {
            return path.toUri().toURL();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Has the user's own classes checked. It must come before the first is loaded. */
    public void probe(List<Probe> wanted) {
        probes = wanted;
    }

    /** Tells the user's code from libraries: it lies in a folder, or in the first entry of the class path. */
    public boolean isOwn(String className) {
        URL file = super.findResource(className.replace('.', '/') + ".class");
        return file != null
                && (file.getProtocol().equals("file") || file.toString().startsWith("jar:" + getURLs()[0] + "!"));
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
    public @Nullable URL findResource(String name) {
        ResourceHook resources = name.endsWith(".class") ? null : hook.get();
        return resources == null ? super.findResource(name) : resources.resolve(name, super.findResource(name));
    }

    /** A day that prints may do so through its own logging, which then wins over Tinsel's. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("org.slf4j.") || hook.get() == null || findResource("org/slf4j/Logger.class") == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        // Rewritten classes call these.
        if (name.equals(JdkStandIns.class.getName())
                || name.equals(NativeLibraries.class.getName())
                || name.equals(Checks.class.getName())) {
            return PluginLoader.class.getClassLoader().loadClass(name);
        }

        String file = name.replace('.', '/') + ".class";
        try {
            JarEntry entry = ownJar == null ? null : ownJar.getJarEntry(file);
            return ownJar == null || entry == null ? findByUrl(name, file) : findInOwnJar(name, ownJar, entry);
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

    /** Returns the class rewritten, or null if it can stay as it is. Parsing is slow, so it first looks for the names. */
    private byte @Nullable [] rewrite(String name, byte[] bytes) {
        String raw = new String(bytes, ISO_8859_1);
        boolean isProject = ownJar == null;
        boolean checked = (probes.contains(Probe.OVERFLOW) || probes.contains(Probe.ASSERT)) && isOwn(name);
        boolean isTest = isProject && raw.contains(ComputedValues.MARK);
        boolean namesCallToRewrite =
                mentions(raw, NativeLibraries.NAMES) || (isProject && mentions(raw, JdkStandIns.NAMES));
        if (!checked && !isTest && !namesCallToRewrite) {
            return null;
        }
        ClassFile type = ClassFile.read(bytes).orElse(null);
        if (type == null) {
            System.err.println("warning: Tinsel cannot read the class file of " + name + ", and loads it unchecked.");
            return null;
        }
        if (checked) {
            CheckedCode.rewrite(type, probes);
        }
        if (isTest) {
            ComputedValues.print(type);
        }
        boolean changed = NativeLibraries.addCalls(type) || checked || isTest;
        if (isProject && type.usedMembers().stream().anyMatch(JdkStandIns::replaces)) {
            String standIns = Type.getInternalName(JdkStandIns.class);
            type.replaceOwners(member -> JdkStandIns.replaces(member) ? standIns : member.owner());
            changed = true;
        }
        return changed ? type.toBytes() : null;
    }

    private static boolean mentions(String raw, List<String> names) {
        for (String name : names) {
            if (raw.contains(name)) {
                return true;
            }
        }
        return false;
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

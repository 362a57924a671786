package dev.tinsel.runner.source.compile;

import dev.tinsel.runner.support.workspace.Install;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** The files of one compilation: it reads helpers from a {@link SourcePath}, and writes classes to memory. */
final class UnitFiles extends ForwardingJavaFileManager<JavaFileManager> {
    private static final String RUNNER = "dev.tinsel.runner";

    private final SourcePath helpers;
    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    UnitFiles(JavaFileManager libraries, SourcePath helpers) {
        super(libraries);
        this.helpers = helpers;
    }

    Map<String, ByteArrayOutputStream> classes() {
        return classes;
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location == StandardLocation.SOURCE_PATH) {
            return helpers.filesIn(packageName);
        }
        return location == StandardLocation.CLASS_PATH && packageName.equals(RUNNER)
                ? List.of(new Entrance())
                : super.list(location, packageName, kinds, recurse);
    }

    @Override
    public @Nullable JavaFileObject getJavaFileForInput(Location location, String className, JavaFileObject.Kind kind)
            throws IOException {
        return location == StandardLocation.SOURCE_PATH ? null : super.getJavaFileForInput(location, className, kind);
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        if (file instanceof JavaText helper) {
            return helper.className();
        }
        return file instanceof Entrance ? RUNNER + ".Tinsel" : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, @Nullable FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return classes.computeIfAbsent(className, name -> new ByteArrayOutputStream());
            }
        };
    }

    /** The runner's one public class, for a {@code main} that stays in a day. Its jar would bring all its libraries. */
    private static final class Entrance extends SimpleJavaFileObject {
        Entrance() {
            super(URI.create("memory:/Tinsel.class"), Kind.CLASS);
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(Install.resource(UnitFiles.class, "/dev/tinsel/runner/Tinsel.class"));
        }
    }
}

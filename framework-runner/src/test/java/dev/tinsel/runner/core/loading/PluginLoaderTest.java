package dev.tinsel.runner.core.loading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.adopt.program.JdkStandIns;
import dev.tinsel.runner.adopt.program.ProjectClasses;
import dev.tinsel.runner.support.workspace.Install;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PluginLoaderTest {
    /** Its class is rewritten, since it names System.exit. */
    public static final class Quitter {
        public static void quit() {
            IntConsumer exit = System::exit;
            exit.accept(3);
        }
    }

    @Test
    void aRewrittenClassKeepsItsFolderAsItsCodeSource() throws Exception {
        Path folder = Install.locationOf(Quitter.class);
        try (PluginLoader loader = ofProject(folder)) {
            Class<?> type = loader.loadClass(Quitter.class.getName());

            assertThat(type.getClassLoader()).isSameAs(loader);
            assertThat(Install.locationOf(type)).isEqualTo(folder);
            assertThatThrownBy(() -> type.getMethod("quit").invoke(null)).hasCauseInstanceOf(JdkStandIns.Exit.class);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aClassKeepsItsJarAndItsManifest(boolean ofProject, @TempDir Path folder) throws Exception {
        Path jar = folder.resolve("days.jar");
        String entry = Quitter.class.getName().replace('.', '/') + ".class";
        Manifest manifest = new Manifest(
                new ByteArrayInputStream("Manifest-Version: 1.0\nImplementation-Version: 7\n".getBytes(UTF_8)));
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            out.putNextEntry(new JarEntry(entry));
            out.write(Install.resource(Quitter.class, "/" + entry));
        }

        try (PluginLoader loader = ofProject ? ofProject(jar) : PluginLoader.ofJar(jar, List.of(), List.of())) {
            Class<?> type = loader.loadClass(Quitter.class.getName());

            assertThat(Install.locationOf(type)).isEqualTo(jar);
            assertThat(type.getPackage().getImplementationVersion()).isEqualTo("7");
        }
    }

    private static PluginLoader ofProject(Path root) {
        return new ProjectClasses("project", List.of(root.toString()), false).newLoader(List.of());
    }
}

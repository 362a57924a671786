package dev.tinsel.runner.core.loading;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.support.bytecode.ClassFile;
import dev.tinsel.runner.support.workspace.Install;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds out at discovery that a jar was built for a newer API, and not in the middle of a run. The manifest's
 * {@code Tinsel-Api-Version} settles it; without one, the provider's package is searched for what this API lacks.
 */
final class ApiCheck {
    private static final String API = "dev/tinsel/api/";

    private ApiCheck() {}

    static void requireKnownApi(Path jar, String className) {
        try (JarFile file = new JarFile(jar.toFile(), false)) {
            Manifest manifest = file.getManifest();
            String version =
                    manifest == null ? null : manifest.getMainAttributes().getValue(PluginJar.API_VERSION);
            if (version == null) {
                scan(
                        file,
                        className.substring(0, className.lastIndexOf('.') + 1).replace('.', '/'));
            } else if (!version.equals(Install.version()) && rank(version) > rank(Install.version())) {
                throw newerApi("version " + version);
            }
        } catch (IOException e) {
            throw PluginJar.corrupt();
        }
    }

    /** Only the major and minor number count: a patch adds nothing. */
    private static long rank(String version) {
        Matcher numbers = Pattern.compile("(\\d{1,6})(?:\\.(\\d{1,6}))?").matcher(version);
        if (!numbers.lookingAt()) {
            return 0;
        }
        return Long.parseLong(numbers.group(1)) << 32
                | (numbers.group(2) == null ? 0 : Long.parseLong(numbers.group(2)));
    }

    private static void scan(JarFile file, String folder) throws IOException {
        String ownClass = Pattern.quote(folder) + "[^/]+\\.class";
        for (JarEntry entry : Collections.list(file.entries())) {
            if (entry.getName().startsWith(folder) && entry.getName().matches(ownClass)) {
                Optional<ClassFile> type =
                        ClassFile.read(file.getInputStream(entry).readAllBytes());
                for (ClassFile.Member member : type.map(ClassFile::usedMembers).orElse(List.of())) {
                    if (member.owner().startsWith(API) && !exists(member)) {
                        throw newerApi("it uses " + member.owner().substring(API.length()) + "." + member.name());
                    }
                }
            }
        }
    }

    private static boolean exists(ClassFile.Member member) {
        try {
            Class<?> owner = Class.forName(member.owner().replace('/', '.'), false, Puzzle.class.getClassLoader());
            if (member.name().equals("<init>")) {
                return owner.getConstructors().length > 0;
            }
            if (!member.descriptor().startsWith("(")) {
                return Arrays.stream(owner.getFields())
                        .anyMatch(field -> field.getName().equals(member.name()));
            }
            return Stream.concat(Arrays.stream(owner.getMethods()), Arrays.stream(Object.class.getMethods()))
                    .filter(method -> method.getName().equals(member.name()))
                    .map(method -> MethodType.methodType(method.getReturnType(), method.getParameterTypes()))
                    .anyMatch(type -> type.toMethodDescriptorString().equals(member.descriptor()));
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    private static PluginException newerApi(String evidence) {
        return new PluginException("The jar was built for a newer Tinsel API (" + evidence + ") than this one, "
                + Install.version() + ". Upgrade Tinsel, or build the plugin against this version.");
    }
}

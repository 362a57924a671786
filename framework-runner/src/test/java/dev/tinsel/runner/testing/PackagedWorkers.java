package dev.tinsel.runner.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Makes the workers of this JVM start as the launcher's do: from the packaged jar and its class-data archive.
 * That is quicker than from the class path of the tests.
 */
public final class PackagedWorkers {
    private static boolean inUse;

    private PackagedWorkers() {}

    /** Returns the path of the launcher's archive. */
    public static String archive() throws Exception {
        use();
        return System.getProperty("tinsel.archive");
    }

    public static synchronized void use() throws Exception {
        if (inUse) {
            return;
        }
        Shell shell = new Shell(Path.of("target"));
        // The first start makes the archive, and the second shows where it is.
        shell.tinsel("--version");
        shell.environment.put("TINSEL_OPTS", "-XshowSettings:properties");
        String properties = shell.tinsel("--version").err();
        for (String name : List.of("java.class.path", "tinsel.archive")) {
            Pattern.compile(Pattern.quote(name) + " = (.*)")
                    .matcher(properties)
                    .results()
                    .forEach(value -> System.setProperty(name, value.group(1)));
        }
        inUse = true;
    }
}

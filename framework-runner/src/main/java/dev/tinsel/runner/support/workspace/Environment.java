package dev.tinsel.runner.support.workspace;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The environment's variables, and the folders that follow from them. */
public final class Environment {
    /** Where other tools keep the site's token. No plugin's process gets these. */
    public static final List<String> TOKEN_VARIABLES = List.of("AOC_SESSION", "ADVENT_OF_CODE_SESSION");

    private final Map<String, String> variables;

    public Environment(Map<String, String> variables) {
        this.variables = variables;
    }

    /** Returns a variable that is set and not blank. */
    public Optional<String> get(String name) {
        String value = variables.get(name);
        return value == null || value.isBlank() ? Optional.empty() : Optional.of(value.strip());
    }

    public Path home() {
        return Path.of(get("HOME").orElse(System.getProperty("user.home")));
    }

    /** Returns the folder for what can be made again. The launcher works out the same one. */
    public Path cache() {
        for (String name : List.of("XDG_CACHE_HOME", "LOCALAPPDATA")) {
            Optional<String> base = get(name);
            // A relative one would put a cache into every workspace.
            if (base.isPresent() && new File(base.get()).isAbsolute()) {
                return Path.of(base.get(), "tinsel");
            }
        }
        return home().resolve(".cache").resolve("tinsel");
    }
}

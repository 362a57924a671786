package dev.tinsel.runner.workspace;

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
        Optional<String> base = get("XDG_CACHE_HOME").isPresent() ? get("XDG_CACHE_HOME") : get("LOCALAPPDATA");
        return (base.isPresent() ? Path.of(base.get()) : home().resolve(".cache")).resolve("tinsel");
    }
}

package dev.tinsel.runner.support.workspace;

import dev.tinsel.runner.support.base.UserError;
import java.io.File;
import java.util.Optional;

/** Paths as people type them, also on another system, and with placeholders such as <code>{dd}</code> or a star. */
final class TypedPaths {
    private final Workspace workspace;
    private final Environment environment;

    TypedPaths(Workspace workspace, Environment environment) {
        this.workspace = workspace;
        this.environment = environment;
    }

    /** Returns a path with this system's separators, and the home folder in place of a tilde. */
    String plain(String typed) {
        String path = typed.replace("\\:", ":").replace("\\ ", " ");
        if (File.separatorChar == '/') {
            path = path.replace("\\\\", "/").replace('\\', '/');
        }
        return path.startsWith("~/") || path.startsWith("~\\") ? environment.home() + path.substring(1) : path;
    }

    /** Tells whether a plain path starts with a drive on a system that has none. */
    boolean isForeign(String path) {
        return File.separatorChar == '/' && path.startsWith(":/", 1) && !exists(path.substring(0, 1));
    }

    /** Returns why a plain path cannot be what its writer meant. */
    Optional<String> flaw(String path) {
        String end = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('}')) + 1);
        String flaw = null;
        if (TypedValues.hasLoneQuote(path)) {
            flaw = "has a quote that does not enclose it. Leave the quotes out.";
        } else if (path.startsWith("~") || path.startsWith("$") || path.startsWith("%") || path.contains("${")) {
            flaw = "has a variable or a user's name, which is not expanded. Write the path out, or start it with ~/.";
        } else if (end.contains("#") || end.contains(" !") || path.contains(" //")) {
            flaw = "seems to end in a comment. Start a comment with a space and #.";
        }
        return flaw == null || exists(path) ? Optional.empty() : Optional.of(path + " " + flaw);
    }

    /** Tells whether some file has this path, whatever stands for its placeholders. */
    boolean exists(String path) {
        try {
            return !Globs.expand(workspace, path).isEmpty();
        } catch (UserError noFileCanHaveThisName) {
            return false;
        }
    }
}

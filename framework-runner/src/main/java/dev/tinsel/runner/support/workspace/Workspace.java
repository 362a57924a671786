package dev.tinsel.runner.support.workspace;

import dev.tinsel.runner.support.base.UserError;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The user's folder of plugins, inputs, answers and settings. */
public record Workspace(Path root) {
    public Path resolve(String path) {
        try {
            return root.resolve(path);
        } catch (InvalidPathException e) {
            throw new UserError("\"" + path + "\" cannot be a file's name here. If it is one, use a UTF-8 locale.");
        }
    }

    public Path plugins() {
        return root.resolve("plugins");
    }

    /** Returns a path as the user would write it from the workspace. */
    public String display(Path path) {
        return (path.startsWith(root) ? root.relativize(path) : path).toString();
    }
}

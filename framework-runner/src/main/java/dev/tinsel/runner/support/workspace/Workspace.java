package dev.tinsel.runner.support.workspace;

import dev.tinsel.runner.support.base.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/**
 * The user's folder of plugins, inputs, answers and settings.
 *
 * @param here where the user is: the root, or a folder below it
 */
public record Workspace(Path root, Path here) {
    private static final List<String> OWN_FOLDERS = List.of("plugins", "inputs");

    /** Makes one whose user is at its root. */
    public Workspace(Path root) {
        this(root, root);
    }

    /**
     * Finds the workspace that a folder lies in, or else takes that folder for one. The search goes up as far as the root of a
     * git repository, and ends below the home folder.
     */
    public static Workspace around(Path here, Environment environment) {
        Path folder = here;
        while (!isRoot(folder, here)) {
            Path parent = folder.getParent();
            if (parent == null || Files.exists(folder.resolve(".git"))) {
                return new Workspace(here);
            }
            folder = parent;
        }
        return folder.equals(here) || isOutOfBounds(folder, here, environment)
                ? new Workspace(here)
                : new Workspace(folder, here);
    }

    /** Returns the file of a path from the root. */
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

    public boolean isUserAtRoot() {
        return here.equals(root);
    }

    /** Turns a path that was typed where the user is into one from the root. */
    public String fromRoot(String typed) {
        if (isUserAtRoot()) {
            return typed;
        }
        Path file = new Workspace(here).resolve(typed).normalize();
        return file.equals(root) ? "." : display(file);
    }

    /** Turns a path from the root into one for a command that the user is to type. */
    public String fromHere(String path) {
        return isUserAtRoot() ? path : here.relativize(resolve(path)).toString();
    }

    /**
     * Settings mark a workspace. Folders such as {@code inputs/} are common in other projects too, so they mark one only
     * for a user who is beside them, in them, or among its examples.
     */
    private static boolean isRoot(Path folder, Path here) {
        if (Files.exists(folder.resolve(Settings.FILE))) {
            return true;
        }
        for (String name : OWN_FOLDERS) {
            Path own = folder.resolve(name);
            if (Files.isDirectory(own)
                    && (here.equals(folder) || here.startsWith(own) || here.startsWith(folder.resolve("examples")))) {
                return true;
            }
        }
        return false;
    }

    /** Besides home and what is above it, that is another user's folder, such as {@code /tmp}: a workspace holds code to run. */
    private static boolean isOutOfBounds(Path folder, Path here, Environment environment) {
        try {
            Path home = environment.home();
            return (Files.exists(home) ? home.toRealPath() : home).startsWith(folder.toRealPath())
                    || !Files.getOwner(folder).equals(Files.getOwner(here));
        } catch (IOException | InvalidPathException unreadable) {
            return true;
        }
    }
}

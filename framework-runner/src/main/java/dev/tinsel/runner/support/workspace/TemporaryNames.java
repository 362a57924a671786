package dev.tinsel.runner.support.workspace;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Temporary files and folders carry the id of their process, so that those which a kill left behind can be told later. */
final class TemporaryNames {
    private TemporaryNames() {}

    /** Returns this process's name for something. */
    static String name(String start) {
        return start + "." + ProcessHandle.current().pid() + ".tmp";
    }

    /** Removes what this user's ended processes left in a folder, among the names that start with some text. */
    static void sweep(Path folder, String start) {
        String[] names = folder.toFile().list();
        for (String name : names == null ? new String[0] : names) {
            if (name.startsWith(start) && name.endsWith(".tmp") && hasEnded(name) && isOwn(folder.resolve(name))) {
                Scratch.remove(folder.resolve(name));
            }
        }
    }

    private static boolean hasEnded(String name) {
        String stem = name.substring(0, name.lastIndexOf('.'));
        try {
            return ProcessHandle.of(Long.parseUnsignedLong(stem.substring(stem.lastIndexOf('.') + 1)))
                    .isEmpty();
        } catch (NumberFormatException notOurs) {
            return false;
        }
    }

    /** The system's temporary folder is shared, except on Windows. A user without a name there goes by its number. */
    private static boolean isOwn(Path path) {
        try {
            Path self = Path.of("/proc/self");
            String user = Files.exists(self) ? Files.getOwner(self).getName() : System.getProperty("user.name");
            return File.separatorChar != '/'
                    || Files.getOwner(path, LinkOption.NOFOLLOW_LINKS).getName().equals(user);
        } catch (IOException gone) {
            return false;
        }
    }
}

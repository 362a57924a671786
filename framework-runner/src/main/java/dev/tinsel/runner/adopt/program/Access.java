package dev.tinsel.runner.adopt.program;

import java.nio.file.StandardOpenOption;
import java.util.Set;

/** What a method of the JDK is about to do with a path or an address. */
enum Access {
    /** It only makes the path absolute. */
    LOCATE,

    /** It asks about the file. */
    LOOK,
    /** It lists the folder. */
    LIST,

    READ,

    /** It opens the file both to read and to write. */
    UPDATE,

    /** It changes the file, but not its content. */
    ALTER,

    /** It writes, deletes or moves the file. */
    WRITE,

    /** The method's next argument says whether it reads or writes. */
    OPEN,

    /** It connects or sends to the address. */
    CONNECT;

    /** Reads what a hook was given: the name of a constant, or for {@link #OPEN} the method's mode or options. */
    static Access of(Object detail) {
        if (detail instanceof Set<?> options) {
            if (options.contains(StandardOpenOption.WRITE) || options.contains(StandardOpenOption.APPEND)) {
                return options.contains(StandardOpenOption.READ)
                                && !options.contains(StandardOpenOption.TRUNCATE_EXISTING)
                        ? UPDATE
                        : WRITE;
            }
            return options.contains(StandardOpenOption.DELETE_ON_CLOSE) ? UPDATE : READ;
        }
        String word = detail.toString();
        return word.startsWith("rw") ? UPDATE : word.equals("r") ? READ : valueOf(word);
    }

    boolean reads() {
        return this == READ || this == UPDATE;
    }

    boolean changes() {
        return this == UPDATE || this == ALTER || this == WRITE;
    }
}

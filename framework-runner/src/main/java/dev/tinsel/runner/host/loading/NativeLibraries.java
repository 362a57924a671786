package dev.tinsel.runner.host.loading;

import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PluginException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Notices code that loads a native library. A JVM gives such a library to one class loader only, and keeps its state, so
 * after that no other loader can count as fresh.
 */
public final class NativeLibraries {
    /** The names of the methods that load one, as a class file spells them: after their length, which is two bytes. */
    static final List<String> NAMES = List.of("\0\4load", "loadLibrary", "libraryLookup");

    private static volatile boolean jvmIsReplaceable;
    private static volatile @Nullable ClassLoader owner;

    private NativeLibraries() {}

    /** Says that this JVM is a worker. Any other must go on, and a second load fails there as it does under {@code java}. */
    public static void askForFreshJvms() {
        jvmIsReplaceable = true;
    }

    static void inspect(ClassFile type, ClassLoader loader) {
        for (ClassFile.Member used : type.usedMembers()) {
            if ((used.owner() + "." + used.name())
                    .matches("java/lang/((System|Runtime)\\.load.*|foreign/.*\\.libraryLookup)")) {
                owner = loader;
            }
        }
    }

    /** @throws PluginException if another loader has such a library */
    static void requireNoneBesides(ClassLoader loader) {
        ClassLoader other = owner;
        if (jvmIsReplaceable && other != null && !other.equals(loader)) {
            throw new PluginException(Failure.of(
                    Failure.Kind.NEEDS_FRESH_JVM,
                    "It uses a native library, which a JVM loads only once, so its classes cannot be loaded anew."));
        }
    }
}

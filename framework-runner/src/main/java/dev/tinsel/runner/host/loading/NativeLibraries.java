package dev.tinsel.runner.host.loading;

import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PluginException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Notices code that loads a native library. A JVM gives such a library to one class loader only, and keeps its state, so
 * after that no other loader can count as fresh.
 */
public final class NativeLibraries {
    /** The names of the methods that load one, as a class file spells them: after their length, which is two bytes. */
    static final List<String> NAMES = List.of("\0\4load", "loadLibrary", "libraryLookup");

    private static final String LOADING_METHODS = "java/lang/((System|Runtime)\\.load.*|foreign/.*\\.libraryLookup)";

    private static volatile boolean jvmIsReplaceable;

    /** The loader that has a library. */
    private static volatile @Nullable ClassLoader owner;

    private NativeLibraries() {}

    /** Says that this JVM is a worker. Any other must go on, and a second load fails there as it does under {@code java}. */
    public static void askForFreshJvms() {
        jvmIsReplaceable = true;
    }

    /** Is called by a plugin's class just before it loads a library. */
    public static void beforeLoad() {
        owner = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .getCallerClass()
                .getClassLoader();
    }

    /** Has a class call {@link #beforeLoad}, and tells whether it has any need to. */
    static boolean addCalls(ClassFile type) {
        boolean added = false;
        for (MethodNode method : type.node().methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call
                        && (call.owner + "." + call.name).matches(LOADING_METHODS)) {
                    String self = Type.getInternalName(NativeLibraries.class);
                    method.instructions.insertBefore(
                            call, new MethodInsnNode(Opcodes.INVOKESTATIC, self, "beforeLoad", "()V"));
                    added = true;
                }
            }
        }
        return added;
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

package dev.tinsel.runner.core.loading;

import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.support.bytecode.ClassFile;
import dev.tinsel.runner.support.bytecode.Rewriter;
import java.util.List;
import java.util.function.BooleanSupplier;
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
public enum NativeLibraries implements Rewriter {
    NOTICE_LOADS;

    private static final String LOADING_METHODS = "java/lang/((System|Runtime)\\.load.*|foreign/.*\\.libraryLookup)";

    private static volatile boolean jvmIsReplaceable;

    /** The loader that has a library. */
    private static volatile @Nullable ClassLoader owner;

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

    /** A class file spells a name after its length, which is two bytes. */
    @Override
    public boolean mayChange(String bytes, BooleanSupplier isUsersOwn) {
        return bytes.contains("\0\4load") || bytes.contains("loadLibrary") || bytes.contains("libraryLookup");
    }

    @Override
    public List<Class<?>> calledClasses() {
        return List.of(NativeLibraries.class);
    }

    /** Has a class call {@link #beforeLoad}. */
    @Override
    public boolean rewrite(ClassFile type) {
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

package dev.tinsel.runner.core.loading;

import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.support.bytecode.ClassFile;
import dev.tinsel.runner.support.bytecode.Rewriter;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The probe that switches {@code assert} on in the user's classes, and notes whether any was evaluated. */
public enum AssertProbe implements Probe, Rewriter {
    ON;

    private static boolean evaluated;

    /** Rewritten code calls this in place of the field that each {@code assert} reads first. */
    public static boolean areDisabled() {
        evaluated = true;
        return false;
    }

    public static boolean wereEvaluated() {
        return evaluated;
    }

    @Override
    public void reset() {
        evaluated = false;
    }

    @Override
    public List<Rewriter> rewriters() {
        return List.of(this);
    }

    @Override
    public boolean mayChange(String bytes, BooleanSupplier isUsersOwn) {
        return bytes.contains("$assertionsDisabled") && isUsersOwn.getAsBoolean();
    }

    @Override
    public boolean rewrite(ClassFile type) {
        String self = Type.getInternalName(AssertProbe.class);
        for (MethodNode method : type.node().methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof FieldInsnNode field
                        && field.getOpcode() == Opcodes.GETSTATIC
                        && field.name.equals("$assertionsDisabled")) {
                    method.instructions.set(
                            field, new MethodInsnNode(Opcodes.INVOKESTATIC, self, "areDisabled", "()Z"));
                }
            }
        }
        return true;
    }

    @Override
    public List<Class<?>> calledClasses() {
        return List.of(AssertProbe.class);
    }
}

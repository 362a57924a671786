package dev.tinsel.runner.source.overflow;

import dev.tinsel.runner.support.bytecode.ClassFile;
import dev.tinsel.runner.support.bytecode.Rewriter;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites a class so that its arithmetic goes through {@link CheckedArithmetic}. */
public final class ArithmeticRewriter implements Rewriter {
    private record Call(String name, String descriptor) {}

    private static final Map<Integer, Call> ARITHMETIC = Map.of(
            Opcodes.IADD, new Call("iadd", "(II)I"),
            Opcodes.ISUB, new Call("isub", "(II)I"),
            Opcodes.IMUL, new Call("imul", "(II)I"),
            Opcodes.LADD, new Call("ladd", "(JJ)J"),
            Opcodes.LSUB, new Call("lsub", "(JJ)J"),
            Opcodes.LMUL, new Call("lmul", "(JJ)J"),
            Opcodes.L2I, new Call("l2i", "(J)I"));

    /** Above this many instructions, the longer calls might take a method beyond the size that the JVM allows. */
    private static final int LONGEST_METHOD = 10_000;

    @Override
    public boolean mayChange(String bytes, BooleanSupplier isUsersOwn) {
        return isUsersOwn.getAsBoolean();
    }

    @Override
    public List<Class<?>> calledClasses() {
        return List.of(CheckedArithmetic.class);
    }

    /** A {@code hashCode} is meant to wrap, so its arithmetic stays. */
    @Override
    public boolean rewrite(ClassFile type) {
        for (MethodNode method : type.node().methods) {
            boolean notesOverflow = !method.name.equals("hashCode") && method.instructions.size() <= LONGEST_METHOD;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                Call call = notesOverflow ? ARITHMETIC.get(instruction.getOpcode()) : null;

                if (call != null) {
                    String owner = Type.getInternalName(CheckedArithmetic.class);
                    method.instructions.set(
                            instruction,
                            new MethodInsnNode(Opcodes.INVOKESTATIC, owner, call.name(), call.descriptor()));
                }
            }
        }
        return true;
    }
}

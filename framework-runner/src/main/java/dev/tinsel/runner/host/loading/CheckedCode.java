package dev.tinsel.runner.host.loading;

import dev.tinsel.runner.host.Probe;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites a class so that its arithmetic and its assertions go through {@link Checks}. */
final class CheckedCode {
    private record Call(String name, String descriptor) {}

    private static final Map<Integer, Call> ARITHMETIC = Map.of(
            Opcodes.IADD, new Call("iadd", "(II)I"),
            Opcodes.ISUB, new Call("isub", "(II)I"),
            Opcodes.IMUL, new Call("imul", "(II)I"),
            Opcodes.LADD, new Call("ladd", "(JJ)J"),
            Opcodes.LSUB, new Call("lsub", "(JJ)J"),
            Opcodes.LMUL, new Call("lmul", "(JJ)J"),
            Opcodes.L2I, new Call("l2i", "(J)I"));
    private static final Call ASSERTION = new Call("assertionsDisabled", "()Z");

    /** Above this many instructions, the longer calls might take a method beyond the size that the JVM allows. */
    private static final int LONGEST_METHOD = 10_000;

    private CheckedCode() {}

    /** A {@code hashCode} is meant to wrap, so its arithmetic stays. */
    static void rewrite(ClassFile type, List<Probe> probes) {
        for (MethodNode method : type.node().methods) {
            boolean notesOverflow = probes.contains(Probe.OVERFLOW)
                    && !method.name.equals("hashCode")
                    && method.instructions.size() <= LONGEST_METHOD;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                Call call = notesOverflow ? ARITHMETIC.get(instruction.getOpcode()) : null;
                if (probes.contains(Probe.ASSERT) && startsAssertion(instruction)) {
                    call = ASSERTION;
                }
                if (call != null) {
                    String owner = Type.getInternalName(Checks.class);
                    method.instructions.set(
                            instruction,
                            new MethodInsnNode(Opcodes.INVOKESTATIC, owner, call.name(), call.descriptor()));
                }
            }
        }
    }

    private static boolean startsAssertion(AbstractInsnNode instruction) {
        return instruction instanceof FieldInsnNode field
                && field.getOpcode() == Opcodes.GETSTATIC
                && field.name.equals("$assertionsDisabled");
    }
}

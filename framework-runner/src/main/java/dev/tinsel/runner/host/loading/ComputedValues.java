package dev.tinsel.runner.host.loading;

import java.util.Arrays;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes a JUnit test print each value that it has computed and is about to check. What it expects is not printed. */
final class ComputedValues {
    /** How the annotation of a test ends. A class file without it needs no closer look. */
    static final String MARK = "/Test;";

    private ComputedValues() {}

    static void print(ClassFile test) {
        for (MethodNode method : test.node().methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call && call.name.matches("assert(Equals|That)")) {
                    method.instructions.insertBefore(call, printing(call));
                }
            }
        }
    }

    /** Returns code that leaves the stack as it is. It can reach only the last two arguments. */
    private static InsnList printing(MethodInsnNode call) {
        Type[] arguments = Type.getArgumentTypes(call.desc);
        boolean startsWithMessage = arguments.length == 3 && !call.owner.contains("jupiter");
        int actual = (call.name.equals("assertThat") ? 0 : 1) + (startsWithMessage ? 1 : 0);
        int above = arguments.length - 1 - actual;
        MethodNode code = new MethodNode();
        if (above < 0 || above > 1 || (above == 1 && arguments[actual + 1].getSize() > 1)) {
            return code.instructions;
        }
        Type type = arguments[actual];
        int[] copying = type.getSize() == 1
                ? above == 0 ? new int[] {Opcodes.DUP} : new int[] {Opcodes.DUP2, Opcodes.POP}
                : above == 0 ? new int[] {Opcodes.DUP2} : new int[] {Opcodes.DUP_X2, Opcodes.POP, Opcodes.DUP2_X1};
        Arrays.stream(copying).forEach(code::visitInsn);
        String printed = type.getDescriptor()
                .replaceFirst("^[L\\[].*", "Ljava/lang/Object;")
                .replaceFirst("^[BS]$", "I");
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC, "java/lang/String", "valueOf", "(" + printed + ")Ljava/lang/String;", false);
        code.visitFieldInsn(Opcodes.GETSTATIC, "java/lang/System", "out", "Ljava/io/PrintStream;");
        code.visitInsn(Opcodes.SWAP);
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, "java/io/PrintStream", "println", "(Ljava/lang/String;)V", false);
        return code.instructions;
    }
}

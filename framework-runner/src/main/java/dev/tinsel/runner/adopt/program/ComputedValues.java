package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.support.bytecode.ClassFile;
import dev.tinsel.runner.support.bytecode.Rewriter;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes a JUnit test print each value that it has computed and is about to check. What it expects is not printed. */
final class ComputedValues implements Rewriter {

    /** Looks for the end of the annotation of a test. */
    @Override
    public boolean mayChange(String bytes, BooleanSupplier isUsersOwn) {
        return bytes.contains("/Test;");
    }

    @Override
    public List<Class<?>> calledClasses() {
        return List.of();
    }

    @Override
    public boolean rewrite(ClassFile test) {
        for (MethodNode method : test.node().methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call && call.name.matches("assert(Equals|That)")) {
                    method.instructions.insertBefore(call, printing(call));
                }
            }
        }
        return true;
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

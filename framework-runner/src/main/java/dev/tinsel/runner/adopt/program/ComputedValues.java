package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.support.bytecode.ClassFile;
import dev.tinsel.runner.support.bytecode.Instructions;
import dev.tinsel.runner.support.bytecode.Rewriter;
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
    /** What copies the top of the stack to below the next value, by whether each of the two is wide. */
    private static final int[][] COPY_BELOW = {{Opcodes.DUP_X1, Opcodes.DUP_X2}, {Opcodes.DUP2_X1, Opcodes.DUP2_X2}};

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
        // Many write what they expect last.
        boolean actualFirst =
                call.name.equals("assertThat") || (arguments.length == 2 && isConstant(Instructions.before(call)));
        int actual = (actualFirst ? 0 : 1) + (startsWithMessage ? 1 : 0);
        int above = arguments.length - 1 - actual;
        MethodNode code = new MethodNode();
        if (above < 0 || above > 1) {
            return code.instructions;
        }
        Type type = arguments[actual];
        int size = type.getSize() - 1;
        if (above == 0) {
            code.visitInsn(size == 0 ? Opcodes.DUP : Opcodes.DUP2);
        } else {
            // Swap the two, and copy the new top to below the other.
            int other = arguments[actual + 1].getSize() - 1;
            code.visitInsn(COPY_BELOW[other][size]);
            code.visitInsn(other == 0 ? Opcodes.POP : Opcodes.POP2);
            code.visitInsn(COPY_BELOW[size][other]);
        }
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

    /** Tells whether an instruction gives a constant, or boxes one. */
    private static boolean isConstant(AbstractInsnNode instruction) {
        boolean boxes = instruction instanceof MethodInsnNode call && call.name.equals("valueOf");
        int opcode = (boxes ? Instructions.before(instruction) : instruction).getOpcode();
        return opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.LDC;
    }
}

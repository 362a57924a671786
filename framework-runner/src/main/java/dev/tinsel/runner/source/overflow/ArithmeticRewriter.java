package dev.tinsel.runner.source.overflow;

import dev.tinsel.runner.support.bytecode.ClassFile;
import dev.tinsel.runner.support.bytecode.Rewriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Rewrites a class so that its arithmetic goes through {@link CheckedArithmetic} and {@link CheckedSums}. */
final class ArithmeticRewriter implements Rewriter {
    /** Above this many instructions, the longer calls might take a method beyond the size that the JVM allows. */
    private static final int LONGEST_METHOD = 10_000;

    @Override
    public boolean mayChange(String bytes, BooleanSupplier isUsersOwn) {
        return isUsersOwn.getAsBoolean();
    }

    @Override
    public List<Class<?>> calledClasses() {
        return List.of(CheckedArithmetic.class, CheckedSums.class);
    }

    /** A {@code hashCode} is meant to wrap, so its arithmetic stays. */
    @Override
    public boolean rewrite(ClassFile type) {
        for (MethodNode method : new ArrayList<>(type.node().methods)) {
            if (!method.name.equals("hashCode") && method.instructions.size() <= LONGEST_METHOD) {
                rewrite(type.node(), method.instructions);
            }
        }
        return true;
    }

    private static void rewrite(ClassNode type, InsnList code) {
        Set<AbstractInsnNode> meant = BitIdioms.in(code);
        int line = 0;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof IincInsnNode increment && !LoopCounters.isBounded(increment, code)) {
                checkBefore(increment, code);
            } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
                redirect(lambda, type, line);
            } else if (!meant.contains(instruction)) {
                MethodInsnNode checked = instruction instanceof MethodInsnNode call
                        ? CheckedCalls.forMethod(call.owner, call.name, call.desc)
                        : CheckedCalls.forOpcode(instruction.getOpcode());
                if (checked != null) {
                    code.set(instruction, checked);
                }
            }
        }
    }

    /** The increment itself stays, so that the JIT can still tell a loop's counter. */
    private static void checkBefore(IincInsnNode increment, InsnList code) {
        code.insertBefore(increment, new VarInsnNode(Opcodes.ILOAD, increment.var));
        code.insertBefore(increment, new LdcInsnNode(increment.incr));
        code.insertBefore(increment, CheckedCalls.arithmetic("iinc", "(II)V"));
    }

    /**
     * Turns a reference such as {@code Integer::sum} into a lambda, as the compiler would have written it. That puts the
     * user's line on the stack, whatever library or thread calls it. A serializable one must keep its target.
     */
    private static void redirect(InvokeDynamicInsnNode lambda, ClassNode type, int line) {
        if (!lambda.bsm.getName().equals("metafactory") || !(lambda.bsmArgs[1] instanceof Handle target)) {
            return;
        }
        MethodInsnNode checked = CheckedCalls.forMethod(target.getOwner(), target.getName(), target.getDesc());
        // A static method cannot be bound to an object of a subclass.
        boolean fits = lambda.desc.startsWith("()") || lambda.desc.startsWith("(L" + target.getOwner() + ";)");
        if (checked != null && fits) {
            MethodNode body = lambdaBody("lambda$checked$" + type.methods.size(), checked, line);
            type.methods.add(body);
            boolean inInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
            lambda.bsmArgs[1] = new Handle(Opcodes.H_INVOKESTATIC, type.name, body.name, body.desc, inInterface);
        }
    }

    private static MethodNode lambdaBody(String name, MethodInsnNode call, int line) {
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        MethodNode body = new MethodNode(access, name, call.desc, null, null);
        Label start = new Label();
        body.visitLabel(start);
        body.visitLineNumber(line, start);
        int slot = 0;
        for (Type parameter : Type.getArgumentTypes(call.desc)) {
            body.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
            slot += parameter.getSize();
        }
        body.instructions.add(call);
        body.visitInsn(Type.getReturnType(call.desc).getOpcode(Opcodes.IRETURN));
        return body;
    }
}

package dev.tinsel.runner.source.overflow;

import dev.tinsel.runner.support.bytecode.Instructions;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Knows the counter of an ordinary loop, which its limit stops. To check it could double the time of a tight loop. */
final class LoopCounters {
    private LoopCounters() {}

    /** Tells whether an increment is that of {@code for (...; i < limit; i++)} or its mirror image, with an int limit. */
    static boolean isBounded(IincInsnNode increment, InsnList code) {
        if (!(Instructions.after(increment) instanceof JumpInsnNode back && back.getOpcode() == Opcodes.GOTO)
                || !(Instructions.after(back.label) instanceof VarInsnNode counter && counter.var == increment.var)) {
            return false;
        }
        AbstractInsnNode test = counter;
        while (test != null && !(test instanceof JumpInsnNode)) {
            test = test.getNext();
        }
        return test instanceof JumpInsnNode exit
                && code.indexOf(exit) < code.indexOf(increment)
                && code.indexOf(exit.label) > code.indexOf(back)
                && stops(exit, increment.incr);
    }

    /** A limit that is a {@code long}, or {@code i <= Integer.MAX_VALUE}, stops nothing. */
    private static boolean stops(JumpInsnNode exit, int step) {
        AbstractInsnNode limit = exit.getPrevious();
        return switch (exit.getOpcode()) {
            case Opcodes.IF_ICMPGE -> step == 1;
            case Opcodes.IF_ICMPGT ->
                step == 1 && !(limit instanceof LdcInsnNode constant && constant.cst.equals(Integer.MAX_VALUE));
            case Opcodes.IF_ICMPLE, Opcodes.IF_ICMPLT -> step == -1;
            case Opcodes.IFLE, Opcodes.IFLT -> step == -1 && limit.getOpcode() == Opcodes.ILOAD;
            default -> false;
        };
    }
}

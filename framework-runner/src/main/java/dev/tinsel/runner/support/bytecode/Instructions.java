package dev.tinsel.runner.support.bytecode;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Small questions about one instruction. Labels, line numbers and frames have no opcode, and are passed over. */
public final class Instructions {
    private Instructions() {}

    /** Returns the instruction before another, or that one itself if it is the first. */
    public static AbstractInsnNode before(AbstractInsnNode instruction) {
        AbstractInsnNode before = instruction.getPrevious();
        while (before != null && before.getOpcode() < 0) {
            before = before.getPrevious();
        }
        return before == null ? instruction : before;
    }

    /** Returns the instruction after another, which must not be the last. */
    public static AbstractInsnNode after(AbstractInsnNode instruction) {
        AbstractInsnNode next = instruction.getNext();
        while (next.getOpcode() < 0) {
            next = next.getNext();
        }
        return next;
    }

    public static boolean storesInArray(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IASTORE && instruction.getOpcode() <= Opcodes.SASTORE;
    }
}

package dev.tinsel.runner.support.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;

/** Small questions about instructions. Labels, line numbers and frames have no opcode, and are passed over. */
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

    /** Returns those among some instructions that read or assign a field. */
    public static List<FieldInsnNode> fieldUses(List<AbstractInsnNode> instructions) {
        List<FieldInsnNode> uses = new ArrayList<>();
        for (AbstractInsnNode instruction : instructions) {
            if (instruction instanceof FieldInsnNode use) {
                uses.add(use);
            }
        }
        return uses;
    }

    public static boolean assigns(FieldInsnNode use) {
        return use.getOpcode() == Opcodes.PUTFIELD || use.getOpcode() == Opcodes.PUTSTATIC;
    }

    public static boolean storesInArray(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IASTORE && instruction.getOpcode() <= Opcodes.SASTORE;
    }
}

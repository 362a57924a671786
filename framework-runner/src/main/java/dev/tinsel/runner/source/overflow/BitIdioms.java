package dev.tinsel.runner.source.overflow;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the instructions that look like an overflow when they run, but whose code shows that it is meant. */
final class BitIdioms {
    private BitIdioms() {}

    /** Returns each cast of masked bits, as in {@code (short) (n & 0xFFFF)}, and each shift to a bit of a bit set. */
    static Set<AbstractInsnNode> in(InsnList code) {
        Set<AbstractInsnNode> meant = new HashSet<>();
        for (AbstractInsnNode instruction : code) {
            AbstractInsnNode before = instruction.getPrevious();
            boolean isMeant = switch (instruction.getOpcode()) {
                case Opcodes.I2S -> before.getOpcode() == Opcodes.IAND;
                case Opcodes.L2I -> before.getOpcode() == Opcodes.LAND;
                case Opcodes.ISHL, Opcodes.ISHR, Opcodes.IUSHR -> picksAWord(before, Integer.SIZE, code);
                case Opcodes.LSHL, Opcodes.LSHR, Opcodes.LUSHR -> picksAWord(before, Long.SIZE, code);
                default -> false;
            };
            if (isMeant) {
                meant.add(instruction);
            }
        }
        return meant;
    }

    /** Tells whether a shift's distance is a variable that also picks a word, as in {@code words[i >> 6] |= 1L << i}. */
    private static boolean picksAWord(AbstractInsnNode distance, int width, InsnList code) {
        if (!(distance instanceof VarInsnNode variable)) {
            return false;
        }
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof VarInsnNode load
                    && load.getOpcode() == Opcodes.ILOAD
                    && load.var == variable.var
                    && dividesBy(load.getNext(), width)) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether an instruction and the next divide by a power of two, be it with a shift. */
    private static boolean dividesBy(AbstractInsnNode constant, int divisor) {
        if (constant.getOpcode() != Opcodes.BIPUSH && constant.getOpcode() != Opcodes.ICONST_5) {
            return false;
        }
        int value = constant instanceof IntInsnNode pushed ? pushed.operand : 5;
        return switch (constant.getNext().getOpcode()) {
            case Opcodes.IDIV -> value == divisor;
            case Opcodes.ISHR, Opcodes.IUSHR -> value == Integer.numberOfTrailingZeros(divisor);
            default -> false;
        };
    }
}

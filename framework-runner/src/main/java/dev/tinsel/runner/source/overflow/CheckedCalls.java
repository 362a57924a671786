package dev.tinsel.runner.source.overflow;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** The call that takes the place of each instruction, and of each method of the JDK, that may overflow. */
final class CheckedCalls {
    private CheckedCalls() {}

    /** Casts to {@code byte} and {@code char} have none, since those are nearly always meant to drop bits. */
    static @Nullable MethodInsnNode forOpcode(int opcode) {
        return switch (opcode) {
            case Opcodes.IADD -> arithmetic("iadd", "(II)I");
            case Opcodes.ISUB -> arithmetic("isub", "(II)I");
            case Opcodes.IMUL -> arithmetic("imul", "(II)I");
            case Opcodes.ISHL -> arithmetic("ishl", "(II)I");
            case Opcodes.ISHR -> arithmetic("ishr", "(II)I");
            case Opcodes.IUSHR -> arithmetic("iushr", "(II)I");
            case Opcodes.LADD -> arithmetic("ladd", "(JJ)J");
            case Opcodes.LSUB -> arithmetic("lsub", "(JJ)J");
            case Opcodes.LMUL -> arithmetic("lmul", "(JJ)J");
            case Opcodes.LSHL -> arithmetic("lshl", "(JI)J");
            case Opcodes.LSHR -> arithmetic("lshr", "(JI)J");
            case Opcodes.LUSHR -> arithmetic("lushr", "(JI)J");
            case Opcodes.I2S -> arithmetic("i2s", "(I)S");
            case Opcodes.L2I -> arithmetic("l2i", "(J)I");
            case Opcodes.F2I -> arithmetic("f2i", "(F)I");
            case Opcodes.F2L -> arithmetic("f2l", "(F)J");
            case Opcodes.D2I -> arithmetic("d2i", "(D)I");
            case Opcodes.D2L -> arithmetic("d2l", "(D)J");
            default -> null;
        };
    }

    static @Nullable MethodInsnNode forMethod(String owner, String name, String descriptor) {
        return switch (owner + "." + name) {
            case "java/lang/Integer.sum" -> arithmetic("iadd", descriptor);
            case "java/lang/Long.sum" -> arithmetic("ladd", descriptor);
            case "java/util/stream/Collectors.summingInt", "java/util/stream/Collectors.summingLong" ->
                call(CheckedSums.class, name, descriptor);
            // The object that was called becomes the first argument.
            case "java/util/stream/IntStream.sum",
                    "java/util/stream/LongStream.sum",
                    "java/util/concurrent/atomic/AtomicInteger.addAndGet" ->
                call(CheckedSums.class, name, "(L" + owner + ";" + descriptor.substring(1));
            default -> null;
        };
    }

    static MethodInsnNode arithmetic(String name, String descriptor) {
        return call(CheckedArithmetic.class, name, descriptor);
    }

    private static MethodInsnNode call(Class<?> owner, String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor);
    }
}

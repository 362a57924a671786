package dev.tinsel.runner.source.methods;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.support.bytecode.ClassFile;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Tells the methods that a base class offers to the days that have not written their own. */
public final class Stubs {
    /** Enough instructions to load a constant, box it and return it. */
    private static final int LONGEST_STUB = 3;

    private Stubs() {}

    static boolean isInherited(EntryPoint entry) {
        return entry.code().code().getDeclaringClass() != entry.type();
    }

    /** An inherited method may also do real work, or pass on a stub's result, so both its code and its result count. */
    static @Nullable Doubt doubt(EntryPoint entry, Answer answer) {
        String text = answer.text().orElse(null);
        if (text == null || !isInherited(entry) || !(isPlaceholder(text) || isConstant(entry))) {
            return null;
        }
        return new Doubt(reason(entry), List.of(), List.of(new Doubt.Value(text, text)));
    }

    private static String reason(EntryPoint entry) {
        return entry.name() + " is inherited from "
                + entry.code().code().getDeclaringClass().getSimpleName() + ", and looks like a stub.";
    }

    /** Tells whether a text is one that stubs return. */
    public static boolean isPlaceholder(String text) {
        return text.matches(
                "(?i)-1|0|\\W*|todo\\W*|part\\W*(1|2|one|two)|tbd|n/a|null|none|un(known|solved|implemented)|(not|no) .*");
    }

    static boolean isConstant(EntryPoint entry) {
        Executable method = entry.code().code();
        Class<?> owner = method.getDeclaringClass();
        String descriptor = MethodType.methodType(entry.returnType(), method.getParameterTypes())
                .toMethodDescriptorString();
        return ClassFile.beside(owner, owner.getName().replace('.', '/')).stream()
                .flatMap(file -> file.node().methods.stream())
                .anyMatch(code -> code.name.equals(entry.name()) && code.desc.equals(descriptor) && isConstant(code));
    }

    /** Labels and line numbers have no opcode. A variable is the instance or a parameter, which a constant does not use. */
    private static boolean isConstant(MethodNode code) {
        List<AbstractInsnNode> instructions = Stream.of(code.instructions.toArray())
                .filter(instruction -> instruction.getOpcode() >= 0)
                .toList();
        return instructions.size() <= LONGEST_STUB && instructions.stream().noneMatch(VarInsnNode.class::isInstance);
    }
}

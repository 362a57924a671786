package dev.tinsel.runner.host.methods;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.host.Doubt;
import dev.tinsel.runner.host.loading.ConstantPool;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the methods that a base class offers to the days that have not written their own. */
public final class Stubs {
    /** Room to load a constant, box it and return it. */
    private static final int LONGEST_STUB = 8;

    private static final byte LOAD_FIRST = 0x2a;
    private static final byte LOAD_SECOND = 0x2b;

    private Stubs() {}

    static boolean isInherited(EntryPoint entry) {
        return entry.code().code().getDeclaringClass() != entry.type();
    }

    /** An inherited method may also do real work, or pass on a stub's result, so both its code and its result count. */
    public static @Nullable Doubt doubt(EntryPoint entry, Answer answer) {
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

    private static boolean isPlaceholder(String text) {
        return text.matches("(?i)-1|0|\\W*|todo\\W*|tbd|n/a|null|none|un(known|solved|implemented)|(not|no) .*");
    }

    private static boolean isConstant(EntryPoint entry) {
        Executable method = entry.code().code();
        Class<?> owner = method.getDeclaringClass();
        try (InputStream in = owner.getResourceAsStream("/" + owner.getName().replace('.', '/') + ".class")) {
            String descriptor = MethodType.methodType(entry.returnType(), method.getParameterTypes())
                    .toMethodDescriptorString();
            return in != null
                    && new ConstantPool(in.readAllBytes())
                            .methods().stream()
                                    .filter(code -> code.name().equals(entry.name())
                                            && code.descriptor().equals(descriptor))
                                    .anyMatch(code -> code.length() <= LONGEST_STUB
                                            && code.first() != LOAD_FIRST
                                            && code.first() != LOAD_SECOND);
        } catch (IOException unreadable) {
            return false;
        }
    }
}

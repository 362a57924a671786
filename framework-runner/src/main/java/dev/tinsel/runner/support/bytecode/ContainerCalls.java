package dev.tinsel.runner.support.bytecode;

import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells by its name what a call does to a collection or an array. */
public final class ContainerCalls {
    private static final Pattern FILLS = Pattern.compile("(add|put|push|offer|merge|compute|append|set).*");
    private static final Pattern REARRANGES =
            Pattern.compile("clear|fill|sort|reverse|swap|shuffle|rotate|set|(remove|replace|retain).*");
    private static final Pattern OF_LISTS = Pattern.compile("java/util/(\\w*List|Iterator|Collections|Arrays)");

    private ContainerCalls() {}

    /** The container may be of any class, also one of the project's. */
    public static boolean fills(MethodInsnNode call) {
        return FILLS.matcher(call.name).matches();
    }

    /** Tells whether it moves, replaces or removes what a list or an array holds. */
    public static boolean rearrangesList(MethodInsnNode call) {
        return OF_LISTS.matcher(call.owner).matches()
                && REARRANGES.matcher(call.name).matches();
    }

    /** Tells whether it does any of that to any of the JDK's containers. */
    public static boolean changes(MethodInsnNode call) {
        return call.owner.startsWith("java/util/")
                && (fills(call) || REARRANGES.matcher(call.name).matches());
    }
}

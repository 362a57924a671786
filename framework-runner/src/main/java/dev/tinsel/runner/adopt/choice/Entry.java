package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.adopt.code.ReachableCode;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.ReturnValues;
import dev.tinsel.runner.support.bytecode.CallGraph;
import dev.tinsel.runner.support.bytecode.ClassFile;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A method that can be called and does not submit.
 *
 * @param body what the method itself leads to
 * @param whole the same, with what makes its class and its instance
 */
record Entry(DayClass owner, Call call, EntryPoint point, ReachableCode body, ReachableCode whole) {
    private static final Pattern SPLITS = Pattern.compile(".*\\.split.*|java/util/Scanner\\.next\\(.*");

    String name() {
        return call.method();
    }

    String label() {
        return point.type().getSimpleName() + "." + name();
    }

    /** A function that is local to Kotlin's {@code main} is private only in the class file. */
    boolean isPrivate() {
        return Modifier.isPrivate(point.method().getModifiers()) && !name().startsWith("main$");
    }

    /** Tells whether it runs any code of the day's own class, which the stub of a base class does not. */
    boolean runsOwnCode() {
        return body.methods().stream().anyMatch(owner::declares);
    }

    /** Tells whether it returns a type of the project's own, such as {@code Result}, in which an answer may stand. */
    boolean wrapsAnswer() {
        Class<?> returned = point.returnType();
        return !returned.isPrimitive()
                && !returned.isArray()
                && !EntryPoint.isOfJdk(returned)
                && !ReturnValues.mayAnswer(returned);
    }

    boolean isHandedInput() {
        return point.takesInput() || point.takesFile();
    }

    boolean hasInput() {
        return isHandedInput() || whole.opensFiles() || whole.readsStandardInput();
    }

    boolean findsItsInput() {
        return !isHandedInput() && (whole.opensFiles() || !whole.readsStandardInput());
    }

    boolean mayPrompt() {
        return whole.readsStandardInput() && (isHandedInput() || whole.opensFiles());
    }

    /** Goes by names, since each class has a graph of its own. */
    boolean calls(Entry other) {
        return whole.methods().stream().anyMatch(code -> code.node().name.equals(other.name()));
    }

    /** Tells whether its own class hands it pieces of the input: it calls it from a lambda, or splits a text first. */
    boolean takesPieces(ReachableCode parts) {
        if (!point.methodTakesInput() || !point.makers().isEmpty()) {
            return false;
        }
        boolean takesText = List.of(point.method().getParameterTypes()).contains(String.class);
        for (CallGraph.Code caller : owner.graph.methods()) {
            if (!parts.methods().contains(caller) && mentions(caller.node())) {
                boolean byEach = caller.node().name.startsWith("lambda$") || !callsOutsideLoops(caller.node());
                if ((takesText && byEach)
                        || ReachableCode.from(owner.graph, List.of(caller))
                                .without(parts)
                                .uses(SPLITS)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean mentions(MethodNode caller) {
        return ClassFile.membersUsedBy(caller).stream()
                .anyMatch(used -> used.name().equals(name()));
    }

    /** A call lies in a loop if a later jump leads back to before it. A method reference is no call. */
    private boolean callsOutsideLoops(MethodNode caller) {
        int callAt = -1;
        for (AbstractInsnNode instruction : caller.instructions) {
            if (instruction instanceof MethodInsnNode made && made.name.equals(name())) {
                callAt = caller.instructions.indexOf(instruction);
            } else if (instruction instanceof JumpInsnNode jump && caller.instructions.indexOf(jump.label) < callAt) {
                return false;
            }
        }
        return callAt >= 0;
    }
}

package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.adopt.code.ReachableCode;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.ReturnValues;
import dev.tinsel.runner.support.bytecode.CallGraph;
import dev.tinsel.runner.support.bytecode.ClassFile;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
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
    /** A method that calls another reaches more code. */
    static final Comparator<Entry> OUTERMOST_FIRST =
            Comparator.comparingInt(entry -> -entry.body.methods().size());

    private static final Pattern SPLITS = Pattern.compile(".*\\.split.*|java/util/Scanner\\.next\\(.*");

    /** Throws if the call does not fit. */
    static Entry of(DayClass owner, Call call) {
        EntryPoint point = Objects.requireNonNull(EntryPoint.find(owner.type(), call));
        return new Entry(
                owner,
                call,
                point,
                owner.reachOf(point.method()),
                ReachableCode.ofCalls(owner.graph(), point.allCode()));
    }

    /** Returns it with another method called first. */
    Stream<Entry> after(Entry setup) {
        String words = (setup.name() + " " + String.join(" ", setup.call.arguments())).strip();
        return owner.entry(call.after(List.of(words))).stream();
    }

    String name() {
        return call.method();
    }

    String className() {
        return call.className();
    }

    int part() {
        return PartName.partOf(name());
    }

    boolean isMain() {
        return name().equals("main");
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

    boolean returnsAnswer() {
        return ReturnValues.mayAnswer(point.returnType());
    }

    /** Tells whether it returns a type of the project's own, such as {@code Result}, in which an answer may stand. */
    boolean wrapsAnswer() {
        Class<?> returned = point.returnType();
        return !returned.isPrimitive() && !returned.isArray() && !EntryPoint.isOfJdk(returned) && !returnsAnswer();
    }

    /** Tells whether it neither returns nor prints anything. */
    boolean isSilent() {
        return point.prints() && !whole.prints();
    }

    /** Tells whether it does nothing but return a field. */
    boolean isAccessor() {
        return CallGraph.instructionsOf(body.methods()).stream()
                .map(AbstractInsnNode::getOpcode)
                .filter(opcode -> opcode >= 0 && (opcode < Opcodes.IRETURN || opcode > Opcodes.ARETURN))
                .toList()
                .equals(List.of(Opcodes.ALOAD, Opcodes.GETFIELD));
    }

    boolean hasMakers() {
        return !point.makers().isEmpty();
    }

    private boolean isHandedInput() {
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

    boolean namesOnlyPart1() {
        Stream<String> names = body.methods().stream().filter(owner::declares).map(code -> code.node().name);
        return PartName.surePartsOf(names).equals(Set.of(1));
    }

    /** Goes by names, since each class has a graph of its own. */
    boolean calls(Entry other) {
        return whole.methods().stream().anyMatch(code -> code.node().name.equals(other.name()));
    }

    /** Tells whether its own class hands it pieces of the input: it calls it from a lambda, or splits a text first. */
    boolean takesPieces(ReachableCode parts) {
        if (!point.methodTakesInput() || hasMakers()) {
            return false;
        }
        boolean takesText = List.of(point.method().getParameterTypes()).contains(String.class);
        for (CallGraph.Code caller : owner.graph().methods()) {
            if (!parts.methods().contains(caller) && mentions(caller.node())) {
                boolean byEach = caller.node().name.startsWith("lambda$") || !callsOutsideLoops(caller.node());
                ReachableCode around = ReachableCode.from(owner.graph(), List.of(caller));
                if ((takesText && byEach) || around.without(parts).uses(SPLITS)) {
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

package dev.tinsel.runner.adopt.code;

import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.FieldUse;
import dev.tinsel.runner.support.bytecode.CallGraph;
import dev.tinsel.runner.support.bytecode.ContainerCalls;
import dev.tinsel.runner.support.bytecode.Instructions;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The method in which an adopted day calls both of its parts itself, and what its code does around those calls.
 *
 * @param code the instructions of the method that makes both calls, which may be one that {@code main} calls
 * @param firstCall the place of part 1's call among those
 */
public record OwnMain(
        String name,
        EntryPoint part1,
        FieldUse use,
        ReachableCode reach,
        List<AbstractInsnNode> code,
        int firstCall,
        int secondCall) {
    private static final Pattern STARTS_PROCESS = Pattern.compile("java/lang/(ProcessBuilder\\.|Runtime\\.exec).*");

    /**
     * Finds the day's {@code main}, or else a method such as {@code run()}, if that calls part 1 and then part 2.
     *
     * @param fields is asked only if the day has such a method
     */
    public static Optional<OwnMain> of(EntryPoint part1, EntryPoint part2, Supplier<FieldUse> fields) {
        List<Method> methods = EntryPoint.methodsOf(part1.type());
        methods.removeIf(method ->
                !mayRunDay(method, part1.type()) || method.equals(part1.method()) || method.equals(part2.method()));
        methods.sort(Comparator.comparing(method -> !method.getName().equals("main")));
        return methods.stream()
                .flatMap(method -> through(method, part1, part2, fields.get()).stream())
                .findFirst();
    }

    /** Tells whether it neither submits nor starts a program that might. */
    public boolean isSafeToRun() {
        ReachableCode whole = ReachableCode.ofCalls(
                        use.graph(), part1.constructor().stream().toList())
                .and(reach);
        return !whole.submits() && !whole.uses(STARTS_PROCESS);
    }

    /** Tells whether it calls both parts on one object. */
    public boolean sharesInstance() {
        return constructions().size() < 2;
    }

    /** Tells whether it keeps the input that it gives to part 1, and does not hand over what a method has just returned. */
    public boolean sharesArguments() {
        List<AbstractInsnNode> made = constructions();
        AbstractInsnNode taker = part1.methodTakesInput() || made.isEmpty() ? code.get(firstCall) : made.get(0);
        return !(Instructions.before(taker) instanceof MethodInsnNode);
    }

    /** Returns what it changes between its two calls that may matter to part 2, such as {@code the field total}. */
    public Optional<String> changeBetweenCalls() {
        List<AbstractInsnNode> between = code.subList(firstCall + 1, secondCall);
        List<CallGraph.Code> called = between.stream()
                .flatMap(one -> use.graph().targetsOf(one).stream())
                .filter(target -> !target.node().name.startsWith("<"))
                .toList();
        return Stream.concat(
                        Stream.of(between), use.graph().from(called).stream().map(CallGraph.Code::instructions))
                .flatMap(instructions -> changedField(instructions).stream())
                .findFirst()
                .map(name -> "the field " + name)
                .or(() -> Optional.of("a list or an array")
                        .filter(what -> changesContainer(between) || passesOnToChange(between)));
    }

    private Optional<String> changedField(List<AbstractInsnNode> instructions) {
        boolean changesContainer = changesContainer(instructions);
        return Instructions.fieldUses(instructions).stream()
                .filter(field ->
                        Instructions.assigns(field) || (changesContainer && field.desc.matches("\\[.*|Ljava/util/.*")))
                .filter(use::part2Reads)
                .map(field -> field.name)
                .findFirst();
    }

    /** Tells whether a list or an array is handed to a method of the project that returns nothing and changes one. */
    private boolean passesOnToChange(List<AbstractInsnNode> instructions) {
        return instructions.stream()
                .filter(one -> one instanceof MethodInsnNode call
                        && call.desc.matches("\\(.*(\\[|Ljava/util/).*\\)V")
                        && !call.name.equals("<init>"))
                .flatMap(call -> use.graph().from(use.graph().targetsOf(call)).stream())
                .anyMatch(callee -> changesContainer(callee.instructions()));
    }

    /** Storing in an array of objects does not count where one is made, as it is for each {@code printf}. */
    private boolean changesContainer(List<AbstractInsnNode> instructions) {
        boolean makesArray = Stream.concat(code.stream(), instructions.stream())
                .anyMatch(one -> one.getOpcode() == Opcodes.ANEWARRAY);
        return instructions.stream()
                .anyMatch(one -> one instanceof MethodInsnNode call
                        ? ContainerCalls.changes(call)
                        : Instructions.storesInArray(one) && !(makesArray && one.getOpcode() == Opcodes.AASTORE));
    }

    private List<AbstractInsnNode> constructions() {
        String day = Type.getInternalName(part1.type());
        return code.stream()
                .filter(one ->
                        one instanceof MethodInsnNode call && call.name.equals("<init>") && call.owner.equals(day))
                .toList();
    }

    /** Such a method cannot know which day it was called for. */
    public static boolean isInheritedStatic(Executable method, Class<?> day) {
        return Modifier.isStatic(method.getModifiers()) && method.getDeclaringClass() != day;
    }

    private static boolean mayRunDay(Method method, Class<?> day) {
        boolean callable = method.getName().equals("main")
                || (method.getParameterCount() == 0
                        && method.getReturnType() == void.class
                        && !Modifier.isPrivate(method.getModifiers()));
        return callable && !EntryPoint.isOfJdk(method.getDeclaringClass()) && !isInheritedStatic(method, day);
    }

    /** Of several calls, as on a sample and then on the input, the last count. */
    private static Optional<OwnMain> through(Method method, EntryPoint part1, EntryPoint part2, FieldUse use) {
        CallGraph graph = use.graph();
        CallGraph.Code first = graph.codeOf(part1.method()).orElse(null);
        CallGraph.Code second = graph.codeOf(part2.method()).orElse(null);
        Set<CallGraph.Code> reach = graph.withOverrides(graph.codeOf(List.of(method)), Set.of());
        if (first == null || second == null || !reach.contains(first) || !reach.contains(second)) {
            return Optional.empty();
        }
        for (CallGraph.Code caller : reach) {
            List<AbstractInsnNode> code = caller.instructions();
            int secondCall = lastCall(graph, code, second);
            int firstCall = lastCall(graph, code.subList(0, Math.max(0, secondCall)), first);
            if (firstCall >= 0) {
                return Optional.of(new OwnMain(
                        method.getName(), part1, use, new ReachableCode(graph, reach), code, firstCall, secondCall));
            }
        }
        return Optional.empty();
    }

    /** Returns the place of the last instruction that leads to a part, or -1. */
    private static int lastCall(CallGraph graph, List<AbstractInsnNode> code, CallGraph.Code part) {
        for (int i = code.size() - 1; i >= 0; i--) {
            if (graph.from(graph.targetsOf(code.get(i))).contains(part)) {
                return i;
            }
        }
        return -1;
    }
}

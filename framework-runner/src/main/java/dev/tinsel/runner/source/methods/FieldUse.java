package dev.tinsel.runner.source.methods;

import dev.tinsel.api.Context;
import dev.tinsel.runner.support.bytecode.CallGraph;
import dev.tinsel.runner.support.bytecode.ContainerCalls;
import dev.tinsel.runner.support.bytecode.Instructions;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** What a day's code shows of the fields that its constructor and its two parts use. Code that cannot be read may use any. */
public final class FieldUse {

    private final Class<?> type;
    private final Executable secondMethod;
    private final CallGraph graph;
    private final Set<CallGraph.Code> constructor;
    private final Set<CallGraph.Code> part1;
    private final Set<CallGraph.Code> part2;

    FieldUse(EntryPoint first, EntryPoint second) {
        type = first.type();
        secondMethod = second.method();
        graph = new CallGraph(type);
        List<Executable> making = new ArrayList<>();
        if (first.creator() != null) {
            making.add(first.creator().code());
        }
        for (EntryPoint.Invocable setup : first.before()) {
            making.add(setup.code());
        }
        constructor = graph.withOverrides(graph.codeOf(making), Set.of());
        part1 = reachOf(first);
        part2 = reachOf(second);
    }

    public CallGraph graph() {
        return graph;
    }

    /** Tells whether part 2 reads the field that an instruction uses. */
    public boolean part2Reads(FieldInsnNode field) {
        return isRead(part2, keyOf(field));
    }

    boolean constructorReads(Field field) {
        return !graph.isReadable() || isRead(constructor, keyOf(field));
    }

    /** A helper that both parts call may assign the field for part 1 alone, so only part 2's own code counts. */
    boolean part2OnlyReads(Field field) {
        return !graph.isReadable() || part2OnlyReads(keyOf(field));
    }

    /** Tells whether part 2 may go on from what it finds in a field: it does not start it afresh, and it is no mere memo. */
    boolean part2GoesOnFrom(Field field) {
        String key = keyOf(field);
        boolean isMemo = !Values.isImmutable(field.getType()) && startsEmpty(key) && !isRead(constructor, key);
        boolean isReset = assignments(part2, key).stream().anyMatch(FieldUse::assignsConstant);
        return isRead(part2, key) && !isMemo && !isReset;
    }

    boolean part2UpdatesResultIn(Field field) {
        return part2UpdatesResultIn(keyOf(field));
    }

    /** Tells whether part 2 uses neither a parameter that holds the input, nor a static field in which part 1 might have left it. */
    boolean part2IgnoresInput() {
        Class<?>[] parameters = secondMethod.getParameterTypes();
        for (AbstractInsnNode one : CallGraph.instructionsOf(graph.codeOf(List.of(secondMethod)))) {
            if (one instanceof VarInsnNode load
                    && load.var >= 1
                    && load.var <= parameters.length
                    && parameters[load.var - 1] != Context.class) {
                return false;
            }
        }
        return graph.isReadable()
                && fieldUses(part2).stream()
                        .noneMatch(use -> use.getOpcode() == Opcodes.GETSTATIC
                                && graph.isOfProject(use.owner)
                                && uses(part1, keyOf(use)).findAny().isPresent());
    }

    boolean part1MayChange(Field field) {
        String key = keyOf(field);
        return isAssigned(part1, key) || (isRead(part1, key) && part1MayChange(field.getType()));
    }

    /** Tells whether part 1 may leave something in a field that part 2 needs. */
    boolean mayPass(Field field) {
        return !graph.isReadable() || uses(part2, keyOf(field)).anyMatch(this::mayPass);
    }

    boolean mayPassAnyField() {
        return !graph.isReadable()
                || fieldUses(part2).stream()
                        .filter(use -> use.getOpcode() == Opcodes.GETFIELD)
                        .anyMatch(this::mayPass);
    }

    boolean startsAsConstant(Field field) {
        return assignments(constructor, keyOf(field)).stream().allMatch(FieldUse::assignsConstant);
    }

    /** Tells whether part 1 has code that could change an array or a collection of some type. */
    boolean part1MayChange(Class<?> container) {
        if (!container.isArray() && !List.class.isAssignableFrom(container)) {
            return Collection.class.isAssignableFrom(container) || Map.class.isAssignableFrom(container);
        }
        return CallGraph.instructionsOf(part1).stream()
                .anyMatch(one -> one instanceof MethodInsnNode call
                        ? ContainerCalls.rearrangesList(call)
                        : (container.isArray() && Instructions.storesInArray(one)));
    }

    /** Returns the static fields of the project that the constructor reads, but no constants. */
    List<Field> staticsOfConstructor() {
        List<FieldInsnNode> reads = fieldUses(constructor).stream()
                .filter(use -> use.getOpcode() == Opcodes.GETSTATIC)
                .toList();
        Set<String> keys = reads.stream().map(this::keyOf).collect(Collectors.toSet());
        return reads.stream()
                .flatMap(use -> graph.declarerOf(use).stream())
                .distinct()
                .flatMap(owner -> Values.fieldsOf(Reflection.beside(type, owner.replace('/', '.')), true).stream())
                .filter(field -> keys.contains(keyOf(field)))
                .toList();
    }

    /** An object of the day's own class is not filled itself: its fields are. */
    private boolean mayPass(FieldInsnNode use) {
        String key = keyOf(use);
        Type held = Type.getType(use.desc);
        boolean fillable = held.getSort() == Type.ARRAY
                || (held.getSort() == Type.OBJECT
                        && !graph.isOfProject(held.getInternalName())
                        && !StaticState.isImmutable(use.desc));
        return part2UpdatesResultIn(key)
                || (part2OnlyReads(key)
                        && (isAssigned(part1, key) || (fillable && isRead(part1, key) && startsEmpty(key))));
    }

    /** Tells whether part 1 assigns something that it has computed, and part 2 only updates that, as {@code total *= 10} does. */
    private boolean part2UpdatesResultIn(String key) {
        boolean isResult = false;
        for (FieldInsnNode assignment : assignments(part1, key)) {
            isResult |= !isUpdate(assignment) && !assignsConstant(assignment);
        }
        return isResult
                && isAssigned(part2, key)
                && assignments(part2, key).stream().allMatch(FieldUse::isUpdate);
    }

    /** Tells whether the line that assigns a field has read it before. */
    private static boolean isUpdate(FieldInsnNode assignment) {
        for (AbstractInsnNode one = assignment.getPrevious();
                one != null && !(one instanceof LineNumberNode);
                one = one.getPrevious()) {
            if (one instanceof FieldInsnNode use && use.name.equals(assignment.name)) {
                return use.getOpcode() == Opcodes.GETFIELD;
            }
        }
        return false;
    }

    private boolean part2OnlyReads(String key) {
        if (!isRead(part2, key)) {
            return false;
        }
        Set<CallGraph.Code> own = new HashSet<>(part2);
        own.removeAll(part1);
        return !isAssigned(own, key);
    }

    /** Tells whether the constructor gives the field a new array, or an object that is made from no data. */
    private boolean startsEmpty(String key) {
        List<FieldInsnNode> assignments = assignments(constructor, key);
        return !assignments.isEmpty()
                && assignments.stream().map(Instructions::before).allMatch(last -> switch (last.getOpcode()) {
                    case Opcodes.NEWARRAY, Opcodes.ANEWARRAY, Opcodes.MULTIANEWARRAY -> true;
                    case Opcodes.INVOKESPECIAL ->
                        !((MethodInsnNode) last).desc.matches(".*(\\[|/(Collection|List|Map|String|Input|Grid);).*");
                    case Opcodes.INVOKESTATIC -> ((MethodInsnNode) last).desc.startsWith("()");
                    default -> false;
                });
    }

    /** A constant may be boxed, or be all that a new array or object is made from. */
    private static boolean assignsConstant(FieldInsnNode assignment) {
        AbstractInsnNode last = Instructions.before(assignment);
        boolean makes = last instanceof MethodInsnNode call
                ? call.name.matches("<init>|valueOf") && Type.getArgumentTypes(call.desc).length <= 1
                : last.getOpcode() == Opcodes.NEWARRAY;
        int opcode = (makes ? Instructions.before(last) : last).getOpcode();
        return (opcode >= Opcodes.ACONST_NULL && opcode <= Opcodes.LDC)
                || opcode == Opcodes.GETSTATIC
                || (makes && opcode == Opcodes.DUP);
    }

    /** A lambda that the constructor keeps in a field counts for a part that reads the field. */
    private Set<CallGraph.Code> reachOf(EntryPoint part) {
        Set<CallGraph.Code> reached = graph.withOverrides(graph.codeOf(List.of(part.method())), constructor);
        boolean grew = true;
        while (grew) {
            List<CallGraph.Code> starts = new ArrayList<>(reached);
            for (AbstractInsnNode one : CallGraph.instructionsOf(constructor)) {
                if (one instanceof InvokeDynamicInsnNode lambda && mayBeCalled(lambda, reached)) {
                    starts.addAll(graph.targetsOf(lambda));
                }
            }
            grew = starts.size() > reached.size() && reached.addAll(graph.withOverrides(starts, constructor));
        }
        return reached;
    }

    private boolean mayBeCalled(InvokeDynamicInsnNode lambda, Set<CallGraph.Code> caller) {
        for (AbstractInsnNode next = lambda; next != null && !(next instanceof LineNumberNode); next = next.getNext()) {
            if (next instanceof FieldInsnNode keeping && keeping.getOpcode() == Opcodes.PUTFIELD) {
                return isRead(caller, keyOf(keeping));
            }
        }
        // It was handed on, so whoever calls a method of its name may call it.

        return CallGraph.instructionsOf(caller).stream()
                .anyMatch(one -> one instanceof MethodInsnNode call && call.name.equals(lambda.name));
    }

    private boolean isRead(Set<CallGraph.Code> code, String key) {
        for (FieldInsnNode use : fieldUses(code)) {
            if (!Instructions.assigns(use) && keyOf(use).equals(key)) {
                return true;
            }
        }
        return false;
    }

    /** What a constructor assigns is in a new object, which the other part does not have. */
    private boolean isAssigned(Set<CallGraph.Code> code, String key) {
        Set<CallGraph.Code> methods = new HashSet<>(code);
        methods.removeIf(one -> one.node().name.equals("<init>"));
        return !assignments(methods, key).isEmpty();
    }

    private List<FieldInsnNode> assignments(Set<CallGraph.Code> code, String key) {
        List<FieldInsnNode> found = new ArrayList<>();
        for (FieldInsnNode use : fieldUses(code)) {
            if (use.getOpcode() == Opcodes.PUTFIELD && keyOf(use).equals(key)) {
                found.add(use);
            }
        }
        return found;
    }

    private Stream<FieldInsnNode> uses(Set<CallGraph.Code> code, String key) {
        return fieldUses(code).stream().filter(use -> keyOf(use).equals(key));
    }

    private static List<FieldInsnNode> fieldUses(Set<CallGraph.Code> code) {
        return Instructions.fieldUses(CallGraph.instructionsOf(code));
    }

    private String keyOf(FieldInsnNode use) {
        return graph.declarerOf(use).orElse(use.owner) + "." + use.name;
    }

    private static String keyOf(Field field) {
        return Type.getInternalName(field.getDeclaringClass()) + "." + field.getName();
    }
}

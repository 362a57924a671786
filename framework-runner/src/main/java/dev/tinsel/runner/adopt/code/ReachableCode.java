package dev.tinsel.runner.adopt.code;

import dev.tinsel.runner.support.bytecode.CallGraph;
import dev.tinsel.runner.support.bytecode.ClassFile;
import dev.tinsel.runner.support.bytecode.ContainerCalls;
import dev.tinsel.runner.support.bytecode.Instructions;
import java.lang.reflect.Executable;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Some methods with all of the project's that they call, and what their code shows. It errs towards "may". */
public record ReachableCode(CallGraph graph, Set<CallGraph.Code> methods) {
    private static final Pattern SUBMITS = Pattern.compile("(?i)(?!java/|.*(Executor|Pool)).*\\..*"
            + "(submit(?!ted|task|job)|(post|send|upload)(answer|solution)).*|java/net/.*\\.(POST|setDoOutput)");
    private static final Pattern OPENS = Pattern.compile(
            "java/io/(FileReader|FileInputStream|RandomAccessFile)\\..*"
                    + "|java/util/Scanner\\.<init>\\(Ljava/(io/File|nio/file/Path);.*|.*\\.get(System)?Resource.*"
                    + "|.*/File(s|sKt|Utils)\\.(read|lines|newBufferedReader|newInputStream|asCharSource|useLines|forEachLine).*");
    private static final Pattern STANDARD_INPUT = Pattern.compile("java/lang/System\\.inL.*|.*\\.readln.*");
    private static final Pattern PRINTS =
            Pattern.compile("java/(io/PrintStream|lang/IO)\\.(print|format).*|.*Logger\\.info.*");

    public static ReachableCode from(CallGraph graph, Collection<CallGraph.Code> starts) {
        return new ReachableCode(graph, graph.from(starts));
    }

    /** Returns what some calls run, with what runs when their class is first used. */
    public static ReachableCode ofCalls(CallGraph graph, List<Executable> calls) {
        return from(graph, graph.codeOf(calls)).and(from(graph, graph.named("<clinit>")));
    }

    public ReachableCode and(ReachableCode other) {
        Set<CallGraph.Code> all = new HashSet<>(methods);
        all.addAll(other.methods);
        return new ReachableCode(graph, all);
    }

    /** Returns what is left without another's methods. */
    public ReachableCode without(ReachableCode other) {
        Set<CallGraph.Code> rest = new HashSet<>(methods);
        rest.removeAll(other.methods);
        return new ReachableCode(graph, rest);
    }

    /** Tells whether it holds a method that is named after submitting, calls one, or posts to a site. */
    public boolean submits() {
        return Stream.concat(
                                methods.stream().map(code -> code.owner() + "." + code.node().name),
                                used().map(member -> member.owner() + "." + member.name()))
                        .anyMatch(SUBMITS.asMatchPredicate())
                || texts().anyMatch(text -> text.endsWith("/answer"));
    }

    public boolean opensFiles() {
        return uses(OPENS);
    }

    public boolean readsStandardInput() {
        return uses(STANDARD_INPUT);
    }

    public boolean prints() {
        return uses(PRINTS);
    }

    /** Tells whether it uses a member whose owner, a dot, name and descriptor match. */
    public boolean uses(Pattern member) {
        return used().map(one -> one.owner() + "." + one.name() + one.descriptor())
                .anyMatch(member.asMatchPredicate());
    }

    /** Returns the constant texts that end like the name of a data file. */
    public Set<String> fileNames() {
        return texts().filter(text -> text.matches("(?i).*\\.(txt|in|input|dat|csv)"))
                .collect(Collectors.toSet());
    }

    /** Returns the fields of the day's class that it reads. */
    public Set<String> fieldsRead() {
        return fields(field -> !Instructions.assigns(field));
    }

    /** Returns the fields of the day's class that it assigns or fills. */
    public Set<String> fieldsSet() {
        return fields(field -> Instructions.assigns(field) || isFilled(field));
    }

    public Stream<String> texts() {
        return CallGraph.instructionsOf(methods).stream()
                .flatMap(instruction -> instruction instanceof LdcInsnNode constant
                        ? Stream.of(constant.cst)
                        : instruction instanceof InvokeDynamicInsnNode joining
                                ? Stream.of(joining.bsmArgs)
                                : Stream.empty())
                .filter(String.class::isInstance)
                .map(String.class::cast);
    }

    private Stream<ClassFile.Member> used() {
        return methods.stream().flatMap(code -> ClassFile.membersUsedBy(code.node()).stream());
    }

    private Set<String> fields(Predicate<FieldInsnNode> wanted) {
        return Instructions.fieldUses(CallGraph.instructionsOf(methods)).stream()
                .filter(field -> graph.isInLineage(field.owner) && wanted.test(field))
                .map(field -> field.name)
                .collect(Collectors.toSet());
    }

    /** Tells whether a line starts with a field and fills it, as {@code lines.add(x)} and {@code grid[i] = x} do. */
    private static boolean isFilled(FieldInsnNode field) {
        AbstractInsnNode before = field.getPrevious();
        if (before != null && field.getOpcode() == Opcodes.GETFIELD) {
            before = before.getPrevious();
        }
        boolean fills = false;
        for (AbstractInsnNode next = field; next != null && next.getOpcode() >= 0; next = next.getNext()) {
            fills |= Instructions.storesInArray(next)
                    || (next instanceof MethodInsnNode call && ContainerCalls.fills(call));
        }
        return fills && (before == null || before.getOpcode() < 0) && !field.desc.equals("Ljava/lang/String;");
    }
}

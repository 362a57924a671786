package dev.tinsel.runner.support.bytecode;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.net.URL;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Follows calls through the class files of the user's project, as they would go for an instance of one class. Ordinary days need this, so it uses loops: streams are slow on first use. */
public final class CallGraph {
    /** A method of the project. The names of classes have slashes. */
    public record Code(ClassFile file, MethodNode node) {
        public String owner() {
            return file.node().name;
        }

        public List<AbstractInsnNode> instructions() {
            return List.of(node.instructions.toArray());
        }

        // Written out, since a record's own are slow on first use.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Code code && node.equals(code.node);
        }

        @Override
        public int hashCode() {
            return node.hashCode();
        }
    }

    private static final Set<String> CALLED_BY_THE_JDK =
            Set.of("toString", "hashCode", "equals", "compareTo", "compare", "run", "call", "apply", "accept", "test");

    private final Class<?> type;
    private final Map<String, Optional<ClassFile>> files = new HashMap<>();

    /** The class and the project's types that it extends or implements, the nearest first. */
    private final List<ClassFile> lineage;

    public CallGraph(Class<?> type) {
        this.type = type;
        lineage = lineageOf(Type.getInternalName(type));
    }

    public static List<AbstractInsnNode> instructionsOf(Collection<Code> methods) {
        List<AbstractInsnNode> all = new ArrayList<>();
        for (Code method : methods) {
            all.addAll(method.instructions());
        }
        return all;
    }

    /** Tells whether the class can be read, which it cannot if it is newer than ASM. */
    public boolean isReadable() {
        return !lineage.isEmpty();
    }

    /** Returns the methods and constructors that the class declares or inherits. */
    public List<Code> methods() {
        return lineage.stream()
                .flatMap(file -> file.node().methods.stream().map(node -> new Code(file, node)))
                .toList();
    }

    /** Returns the fields that bear an annotation, as those do that a framework fills. */
    public Set<String> annotatedFields() {
        return lineage.stream()
                .flatMap(file -> file.node().fields.stream())
                .filter(field -> field.visibleAnnotations != null)
                .map(field -> field.name)
                .collect(Collectors.toCollection(HashSet::new));
    }

    public boolean isInLineage(String owner) {
        return lineage.contains(fileOf(owner).orElse(null));
    }

    public Optional<Code> codeOf(Executable code) {
        String owner = Type.getInternalName(code.getDeclaringClass());
        List<Code> found = code instanceof Method method
                ? find(lineageOf(owner), method.getName(), Type.getMethodDescriptor(method))
                : find(lineageOf(owner), "<init>", Type.getConstructorDescriptor((Constructor<?>) code));
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
    }

    /** Returns the code of those among some methods that are the project's. */
    public List<Code> codeOf(List<? extends Executable> methods) {
        List<Code> found = new ArrayList<>();
        for (Executable method : methods) {
            codeOf(method).ifPresent(found::add);
        }
        return found;
    }

    /** Returns its {@link #methods()} of one name, such as {@code <init>}. */
    public List<Code> named(String name) {
        return methods().stream().filter(code -> code.node().name.equals(name)).toList();
    }

    /** Returns some methods with all that they call. */
    public Set<Code> from(Collection<Code> starts) {
        Set<Code> reached = new LinkedHashSet<>(starts);
        for (Deque<Code> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
            for (ClassFile.Member used : ClassFile.membersUsedBy(open.remove().node())) {
                for (Code target : targetsOf(used)) {
                    if (reached.add(target)) {
                        open.add(target);
                    }
                }
            }
        }
        return reached;
    }

    /**
     * Returns the same as {@link #from}, and the methods that those may call through an interface or a base class.
     *
     * @param earlier code that has run before, and may have made the objects that are called
     */
    public Set<Code> withOverrides(Collection<Code> starts, Set<Code> earlier) {
        Set<Code> reached = from(starts);
        for (List<Code> more = overridesCalledBy(reached, earlier);
                !more.isEmpty();
                more = overridesCalledBy(reached, earlier)) {
            reached.addAll(from(more));
        }
        return reached;
    }

    private List<Code> overridesCalledBy(Set<Code> callers, Set<Code> earlier) {
        Set<String> called = new HashSet<>();
        for (Code caller : callers) {
            for (ClassFile.Member used : ClassFile.membersUsedBy(caller.node())) {
                called.add(used.name().concat(used.descriptor()));
            }
        }
        List<Code> all = new ArrayList<>(callers);
        all.addAll(earlier);
        List<Code> overrides = new ArrayList<>();
        for (Code made : all) {
            boolean makesHelper = made.node().name.equals("<init>") && !isInLineage(made.owner());
            for (MethodNode node : makesHelper ? made.file().node().methods : List.<MethodNode>of()) {
                boolean isCalled =
                        called.contains(node.name.concat(node.desc)) || CALLED_BY_THE_JDK.contains(node.name);
                if (isCalled && !node.name.startsWith("<") && !callers.contains(new Code(made.file(), node))) {
                    overrides.add(new Code(made.file(), node));
                }
            }
        }
        return overrides;
    }

    /** Returns the project's methods that an instruction calls, or makes a lambda of. */
    public List<Code> targetsOf(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return targetsOf(new ClassFile.Member(call.owner, call.name, call.desc));
        }
        return instruction instanceof InvokeDynamicInsnNode lambda
                        && lambda.bsmArgs.length > 1
                        && lambda.bsmArgs[1] instanceof Handle body
                ? targetsOf(new ClassFile.Member(body.getOwner(), body.getName(), body.getDesc()))
                : List.of();
    }

    /** Returns the project's class that declares a field, which code may name by a subclass. */
    public Optional<String> declarerOf(FieldInsnNode field) {
        for (ClassFile owner : lineageOf(field.owner)) {
            for (FieldNode declared : owner.node().fields) {
                if (declared.name.equals(field.name)) {
                    return Optional.of(owner.node().name);
                }
            }
        }
        return Optional.empty();
    }

    public boolean isOfProject(String name) {
        return !lineageOf(name).isEmpty();
    }

    private List<Code> targetsOf(ClassFile.Member used) {
        List<ClassFile> named = lineageOf(used.owner());
        List<Code> targets = new ArrayList<>(find(named, used.name(), used.descriptor()));
        if (!isInLineage(used.owner())) {
            targets.addAll(find(named, "<clinit>", "()V"));
        } else if (!used.name().equals("<init>")) {
            // The call is to the override, unless it is made through super.
            targets.addAll(find(lineage, used.name(), used.descriptor()));
        }
        return targets;
    }

    /** Returns the nearest such method, or none. */
    private static List<Code> find(List<ClassFile> owners, String name, String descriptor) {
        for (ClassFile file : owners) {
            for (MethodNode node : file.node().methods) {
                if (node.name.equals(name) && node.desc.equals(descriptor)) {
                    return List.of(new Code(file, node));
                }
            }
        }
        return List.of();
    }

    private List<ClassFile> lineageOf(String name) {
        List<ClassFile> found = new ArrayList<>();
        for (Deque<String> open = new ArrayDeque<>(List.of(name)); !open.isEmpty(); ) {
            ClassFile file = fileOf(open.remove()).orElse(null);
            if (file != null && !found.contains(file)) {
                found.add(file);
                open.add(file.node().superName);
                open.addAll(file.node().interfaces);
            }
        }
        return found;
    }

    private Optional<ClassFile> fileOf(String name) {
        Optional<ClassFile> file = files.get(name);
        if (file == null) {
            file = read(name);
            files.put(name, file);
        }
        return file;
    }

    /** The project's classes lie in the same jar as this one, or in none. */
    private Optional<ClassFile> read(String name) {
        URL url = name.startsWith("java/") || name.startsWith("dev/tinsel/api/")
                ? null
                : type.getResource("/" + name + ".class");
        String jar = "jar:" + type.getProtectionDomain().getCodeSource().getLocation();
        return url != null
                        && (!List.of("jar", "jrt").contains(url.getProtocol())
                                || url.toString().startsWith(jar))
                ? ClassFile.beside(type, name)
                : Optional.empty();
    }
}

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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Follows calls through the class files of the user's project, as they would go for an instance of one class. */
public final class CallGraph {
    /** A method of the project. The names of classes have slashes. */
    public record Code(ClassFile file, MethodNode node) {
        public String owner() {
            return file.node().name;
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
        return lineage.stream().anyMatch(file -> file.node().name.equals(owner));
    }

    public Optional<Code> codeOf(Executable code) {
        String owner = Type.getInternalName(code.getDeclaringClass());
        return code instanceof Method method
                ? find(lineageOf(owner), method.getName(), Type.getMethodDescriptor(method))
                : find(lineageOf(owner), "<init>", Type.getConstructorDescriptor((Constructor<?>) code));
    }

    /** Returns what runs when the class is first used. */
    public List<Code> initialisers() {
        return methods().stream()
                .filter(code -> code.node().name.equals("<clinit>"))
                .toList();
    }

    /** Returns some methods with all that they call. */
    public Set<Code> from(Collection<Code> starts) {
        Set<Code> reached = new LinkedHashSet<>(starts);
        for (Deque<Code> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
            for (ClassFile.Member used : ClassFile.membersUsedBy(open.remove().node())) {
                targetsOf(used).filter(reached::add).forEach(open::add);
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
        while (true) {
            Set<String> called = new HashSet<>();
            reached.forEach(code ->
                    ClassFile.membersUsedBy(code.node()).forEach(used -> called.add(used.name() + used.descriptor())));
            List<Code> more = Stream.concat(reached.stream(), earlier.stream())
                    .filter(code -> code.node().name.equals("<init>") && !isInLineage(code.owner()))
                    .flatMap(made -> made.file().node().methods.stream().map(node -> new Code(made.file(), node)))
                    .filter(code -> !code.node().name.startsWith("<") && !reached.contains(code))
                    .filter(code -> called.contains(code.node().name + code.node().desc)
                            || CALLED_BY_THE_JDK.contains(code.node().name))
                    .toList();
            if (more.isEmpty()) {
                return reached;
            }
            reached.addAll(from(more));
        }
    }

    /** Returns the project's methods that an instruction calls, or makes a lambda of. */
    public List<Code> targetsOf(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return targetsOf(new ClassFile.Member(call.owner, call.name, call.desc))
                    .toList();
        }
        return instruction instanceof InvokeDynamicInsnNode lambda
                        && lambda.bsmArgs.length > 1
                        && lambda.bsmArgs[1] instanceof Handle body
                ? targetsOf(new ClassFile.Member(body.getOwner(), body.getName(), body.getDesc()))
                        .toList()
                : List.of();
    }

    /** Returns the project's class that declares a field, which code may name by a subclass. */
    public Optional<String> declarerOf(FieldInsnNode field) {
        return lineageOf(field.owner).stream()
                .map(ClassFile::node)
                .filter(owner -> owner.fields.stream().anyMatch(declared -> declared.name.equals(field.name)))
                .map(owner -> owner.name)
                .findFirst();
    }

    public boolean isOfProject(String name) {
        return !lineageOf(name).isEmpty();
    }

    private Stream<Code> targetsOf(ClassFile.Member used) {
        List<ClassFile> named = lineageOf(used.owner());
        Stream<Code> literal = find(named, used.name(), used.descriptor()).stream();
        if (!isInLineage(used.owner())) {
            return Stream.concat(literal, find(named, "<clinit>", "()V").stream());
        }
        // The call is to the override, unless it is made through super.
        return used.name().equals("<init>")
                ? literal
                : Stream.concat(literal, find(lineage, used.name(), used.descriptor()).stream());
    }

    private static Optional<Code> find(List<ClassFile> owners, String name, String descriptor) {
        return owners.stream()
                .flatMap(file -> file.node().methods.stream()
                        .filter(node -> node.name.equals(name) && node.desc.equals(descriptor))
                        .map(node -> new Code(file, node)))
                .findFirst();
    }

    private List<ClassFile> lineageOf(String name) {
        List<ClassFile> found =
                new ArrayList<>(files.computeIfAbsent(name, this::read).stream().toList());
        for (int i = 0; i < found.size(); i++) {
            ClassNode node = found.get(i).node();
            Stream.concat(Stream.ofNullable(node.superName), node.interfaces.stream())
                    .flatMap(parent -> files.computeIfAbsent(parent, this::read).stream())
                    .filter(parent -> !found.contains(parent))
                    .forEach(found::add);
        }
        return found;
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

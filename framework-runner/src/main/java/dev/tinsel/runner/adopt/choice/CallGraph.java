package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.support.bytecode.ClassFile;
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
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Follows calls through the class files of the user's project, as they would go for an instance of one class. */
final class CallGraph {
    /** A method of the project. The names of classes have slashes. */
    record Code(ClassFile file, MethodNode node) {
        String owner() {
            return file.node().name;
        }
    }

    private final Class<?> type;
    private final Map<String, Optional<ClassFile>> files = new HashMap<>();

    /** The class and the project's types that it extends or implements, the nearest first. */
    private final List<ClassFile> lineage;

    CallGraph(Class<?> type) {
        this.type = type;
        lineage = lineageOf(Type.getInternalName(type));
    }

    /** Tells whether the class can be read, which it cannot if it is newer than ASM. */
    boolean isReadable() {
        return !lineage.isEmpty();
    }

    /** Returns the methods and constructors that the class declares or inherits. */
    List<Code> methods() {
        return lineage.stream()
                .flatMap(file -> file.node().methods.stream().map(node -> new Code(file, node)))
                .toList();
    }

    /** Returns the fields that bear an annotation, as those do that a framework fills. */
    Set<String> annotatedFields() {
        return lineage.stream()
                .flatMap(file -> file.node().fields.stream())
                .filter(field -> field.visibleAnnotations != null)
                .map(field -> field.name)
                .collect(Collectors.toCollection(HashSet::new));
    }

    boolean isInLineage(String owner) {
        return lineage.stream().anyMatch(file -> file.node().name.equals(owner));
    }

    Optional<Code> codeOf(Executable code) {
        String owner = Type.getInternalName(code.getDeclaringClass());
        return code instanceof Method method
                ? find(lineageOf(owner), method.getName(), Type.getMethodDescriptor(method))
                : find(lineageOf(owner), "<init>", Type.getConstructorDescriptor((Constructor<?>) code));
    }

    /** Returns what runs when the class is first used. */
    List<Code> initialisers() {
        return methods().stream()
                .filter(code -> code.node().name.equals("<clinit>"))
                .toList();
    }

    /** Returns some methods with all that they call. */
    ReachableCode from(Collection<Code> starts) {
        Set<Code> reached = new LinkedHashSet<>(starts);
        for (Deque<Code> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
            for (ClassFile.Member used : ClassFile.membersUsedBy(open.remove().node())) {
                targetsOf(used).filter(reached::add).forEach(open::add);
            }
        }
        return new ReachableCode(this, reached);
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

    /** The project's classes lie in a folder, or in the same jar as this one. */
    private Optional<ClassFile> read(String name) {
        URL url = name.startsWith("java/") ? null : type.getResource("/" + name + ".class");
        String jar = "jar:" + type.getProtectionDomain().getCodeSource().getLocation();
        return url != null
                        && (url.getProtocol().equals("file") || url.toString().startsWith(jar))
                ? ClassFile.beside(type, name)
                : Optional.empty();
    }
}

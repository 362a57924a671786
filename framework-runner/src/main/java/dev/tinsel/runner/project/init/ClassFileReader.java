package dev.tinsel.runner.project.init;

import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.loading.ClassFile;
import java.io.IOException;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads a class file, for a project without sources. Each method is taken to do all that its class does. */
final class ClassFileReader {
    private ClassFileReader() {}

    /** Returns nothing for a file that cannot be read. */
    static List<Declared> read(String file, Path path) {
        try {
            return ClassFile.read(Files.readAllBytes(path)).map(type -> declared(file, type)).stream()
                    .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    private static Declared declared(String file, ClassFile type) {
        Set<String> mentions = new HashSet<>();
        for (ClassFile.Member used : type.usedMembers()) {
            String owner = ProjectTree.nameOf(used.owner());
            mentions.addAll(List.of(owner, used.name(), owner + "." + used.name()));
        }
        Set<String> literals = new LinkedHashSet<>();
        for (AbstractInsnNode instruction : type.instructions()) {
            if (instruction instanceof LdcInsnNode constant && constant.cst instanceof String text) {
                literals.add(text);
            } else if (instruction instanceof InvokeDynamicInsnNode concatenation) {
                Stream.of(concatenation.bsmArgs)
                        .filter(String.class::isInstance)
                        .forEach(text -> literals.add((String) text));
            }
        }
        ClassNode node = type.node();
        return new Declared(
                file,
                node.name.replace('/', '.'),
                Modifier.isAbstract(node.access),
                Stream.concat(Stream.ofNullable(node.superName), node.interfaces.stream())
                        .map(ProjectTree::nameOf)
                        .toList(),
                List.of(),
                Set.of(),
                node.methods.stream()
                        .filter(code ->
                                code.instructions.size() > 0 && !code.name.matches("<clinit>|(lambda|access)\\$.*"))
                        .map(code -> memberOf(code, mentions, literals))
                        .toList());
    }

    private static Declared.Member memberOf(MethodNode code, Set<String> mentions, Set<String> literals) {
        MethodTypeDesc type = MethodTypeDesc.ofDescriptor(code.desc);
        return new Declared.Member(
                code.name.equals("<init>") ? Recipe.CONSTRUCTOR : code.name,
                Modifier.isStatic(code.access),
                type.returnType().displayName(),
                type.parameterList().stream()
                        .map(ClassDesc::displayName)
                        .map(name -> new Declared.Variable(name, ""))
                        .toList(),
                mentions,
                literals,
                Set.of());
    }
}

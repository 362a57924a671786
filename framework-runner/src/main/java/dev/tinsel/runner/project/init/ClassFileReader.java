package dev.tinsel.runner.project.init;

import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.loading.ConstantPool;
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

/** Reads a class file, for a project without sources. Each method is taken to do all that its class does. */
final class ClassFileReader {
    private ClassFileReader() {}

    /** Returns nothing for a file that cannot be read. */
    static List<Declared> read(String file, Path path) {
        try {
            ConstantPool pool = new ConstantPool(Files.readAllBytes(path));
            Set<String> mentions = new HashSet<>();
            for (ConstantPool.Member used : pool.members()) {
                String owner = ProjectTree.nameOf(used.owner());
                mentions.addAll(List.of(owner, used.name(), owner + "." + used.name()));
            }
            List<Declared.Member> members = pool.methods().stream()
                    .filter(code -> !code.name().matches("<clinit>|(lambda|access)\\$.*"))
                    .map(code -> memberOf(code, mentions, new LinkedHashSet<>(pool.strings())))
                    .toList();
            List<String> lineage = pool.lineage();
            return List.of(new Declared(
                    file,
                    lineage.get(0).replace('/', '.'),
                    Modifier.isAbstract(pool.modifiers()),
                    lineage.stream().skip(1).map(ProjectTree::nameOf).toList(),
                    List.of(),
                    Set.of(),
                    members));
        } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException unreadable) {
            return List.of();
        }
    }

    private static Declared.Member memberOf(ConstantPool.Code code, Set<String> mentions, Set<String> literals) {
        MethodTypeDesc type = MethodTypeDesc.ofDescriptor(code.descriptor());
        return new Declared.Member(
                code.name().equals("<init>") ? Recipe.CONSTRUCTOR : code.name(),
                Modifier.isStatic(code.modifiers()),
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

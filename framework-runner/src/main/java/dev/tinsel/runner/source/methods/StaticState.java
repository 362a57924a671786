package dev.tinsel.runner.source.methods;

import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.support.bytecode.ClassFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Looks for a place where one instance of a class could leave something for the next. */
final class StaticState {
    private static final Pattern IMMUTABLE_TYPE = Pattern.compile(
            "[ZBCSIJFD]|Ljava/(lang/(String|Long|Integer|Double|Character|Boolean)|math/Big(Integer|Decimal)|util/regex/Pattern);");

    /** The JDK's ways to keep something, or to reach a class that the code does not name. */
    private static final Pattern WAY_OUT =
            Pattern.compile("java/lang/(reflect/|invoke/|Class\\.forName|ClassLoader|Process|Runtime\\.exec"
                    + "|System\\.(set|getProperties)).*|java/(io/(File|RandomAccessFile|PrintWriter|PrintStream\\.<init>)|nio/file/|net/"
                    + "|util/(prefs/|ServiceLoader|\\w+\\.setDefault)).*");

    private StaticState() {}

    /** Tells whether the class, and all of the loader's classes that it can reach, surely have no such place. */
    static boolean isAbsent(PluginLoader loader, String className) {
        Set<String> seen = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(className.replace('.', '/')));
        while (!open.isEmpty()) {
            String name = open.remove();
            if (!seen.add(name) || name.startsWith("dev/tinsel/api/") || loader.findResource(name + ".class") == null) {
                continue;
            }
            ClassFile type = read(loader, name).orElse(null);
            if (type == null || !type.node().fields.stream().allMatch(field -> keepsNothing(type.node(), field))) {
                return false;
            }
            for (ClassFile.Member member : type.usedMembers()) {
                if (WAY_OUT.matcher(member.owner() + "." + member.name()).matches()) {
                    return false;
                }
                open.add(member.owner());
            }
            open.add(type.node().superName);
            open.addAll(type.node().interfaces);
        }
        return true;
    }

    /** An enum's constants outlive a part, so its instance fields count too. The compiler's own tables never change. */
    private static boolean keepsNothing(ClassNode owner, FieldNode field) {
        boolean outlivesPart = has(field.access, Opcodes.ACC_STATIC) || has(owner.access, Opcodes.ACC_ENUM);
        return !outlivesPart
                || has(field.access, Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ENUM)
                || (has(field.access, Opcodes.ACC_FINAL) && isImmutable(field.desc));
    }

    static boolean isImmutable(String descriptor) {
        return IMMUTABLE_TYPE.matcher(descriptor).matches();
    }

    private static boolean has(int access, int anyOf) {
        return (access & anyOf) != 0;
    }

    private static Optional<ClassFile> read(PluginLoader loader, String name) {
        try (InputStream in = loader.getResourceAsStream(name + ".class")) {
            return in == null ? Optional.empty() : ClassFile.read(in.readAllBytes());
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}

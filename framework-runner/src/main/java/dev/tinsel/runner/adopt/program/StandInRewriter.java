package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.support.bytecode.ClassFile;
import dev.tinsel.runner.support.bytecode.Rewriter;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.objectweb.asm.Type;

/** Points a class's calls at {@link JdkStandIns}. */
final class StandInRewriter implements Rewriter {
    @Override
    public boolean mayChange(String bytes, BooleanSupplier isUsersOwn) {
        return bytes.contains("exit") || bytes.contains("getSystem") || bytes.contains("readln");
    }

    @Override
    public boolean rewrite(ClassFile type) {
        boolean changes = type.usedMembers().stream().anyMatch(StandInRewriter::replaces);
        String standIns = Type.getInternalName(JdkStandIns.class);
        type.replaceOwners(member -> replaces(member) ? standIns : member.owner());
        return changes;
    }

    @Override
    public List<Class<?>> calledClasses() {
        return List.of(JdkStandIns.class);
    }

    private static boolean replaces(ClassFile.Member member) {
        return switch (member.owner()) {
            case "java/lang/System" -> member.name().equals("exit");
            case "java/lang/ClassLoader", "java/net/URLClassLoader" ->
                member.name().startsWith("getSystem");
            case "java/lang/IO" -> member.name().equals("readln");
            default -> false;
        };
    }
}

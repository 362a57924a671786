package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.support.bytecode.ClassFile;
import java.io.File;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.invoke.MethodHandles;
import java.net.InetAddress;
import java.net.SocketAddress;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/**
 * The worker's Java agent. It puts a line at the top of each method that has a {@link Hook}:
 *
 * <pre>{@code path = (Path) TinselHooks.handler.apply(path, "READ");}</pre>
 *
 * The JDK's classes cannot see Tinsel's, so {@code TinselHooks} is made here, as a class of {@code java.io} with one field.
 */
public final class JdkPatcher implements ClassFileTransformer {
    private static final String HOLDER = "java/io/TinselHooks";
    private static final String FIELD = "handler";
    private static final Type HANDLER = Type.getType(BiFunction.class);
    private static final Set<Type> SUBJECTS = Stream.of(File.class, Path.class, InetAddress.class, SocketAddress.class)
            .map(Type::getType)
            .collect(Collectors.toSet());

    private final List<Hook> hooks;
    private final Set<Class<?>> patched = new HashSet<>();

    private JdkPatcher(List<Hook> hooks) {
        this.hooks = hooks;
    }

    /** The entry point of the agent. It is a class of its own, so that a worker without such days never loads ASM. */
    public static final class Agent {
        private static volatile @Nullable Instrumentation instrumentation;

        private Agent() {}

        public static void premain(@Nullable String arguments, Instrumentation given) {
            instrumentation = given;
        }

        static boolean isPresent() {
            return instrumentation != null;
        }
    }

    /** Installs the hooks for good, and tells whether the classes that matter have them. The agent must be present. */
    static boolean install(List<Hook> hooks, BiFunction<Object, Object, Object> handler)
            throws ReflectiveOperationException, UnmodifiableClassException {
        Instrumentation jvm = Objects.requireNonNull(Agent.instrumentation);
        Map<String, Set<Module>> opens = Map.of("java.io", Set.of(JdkPatcher.class.getModule()));
        jvm.redefineModule(File.class.getModule(), Set.of(), Map.of(), opens, Set.of(), Map.of());
        MethodHandles.privateLookupIn(File.class, MethodHandles.lookup())
                .defineClass(holderClass())
                .getField(FIELD)
                .set(null, handler);

        JdkPatcher patcher = new JdkPatcher(hooks);
        jvm.addTransformer(patcher, true);
        try {
            jvm.retransformClasses(hooks.stream().map(Hook::owner).distinct().toArray(Class<?>[]::new));
        } finally {
            jvm.removeTransformer(patcher);
        }
        return hooks.stream()
                .allMatch(hook -> hook.access() != Access.CONNECT || patcher.patched.contains(hook.owner()));
    }

    private static byte[] holderClass() {
        ClassWriter holder = new ClassWriter(0);
        holder.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, HOLDER, null, "java/lang/Object", null);
        holder.visitField(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, FIELD, HANDLER.getDescriptor(), null, null);
        return holder.toByteArray();
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            String name,
            @Nullable Class<?> redefined,
            ProtectionDomain domain,
            byte[] bytes) {
        ClassFile type = redefined == null ? null : ClassFile.read(bytes).orElse(null);
        if (type == null) {
            return null;
        }
        for (Hook hook : hooks) {
            for (MethodNode method : type.node().methods) {
                if (hook.owner() == redefined && hook.method().equals(method.name) && method.instructions.size() > 0) {
                    patch(method, hook);
                }
            }
        }
        return type.toBytes();
    }

    private void patch(MethodNode method, Hook hook) {
        if (hook.argument() == Hook.RECEIVER) {
            insertCall(method, hook, 0, Type.getType(hook.owner()));
            return;
        }
        int variable = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        int subjects = 0;
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
            if (SUBJECTS.contains(parameter) && subjects++ == hook.argument()) {
                insertCall(method, hook, variable, parameter);
            }
            variable += parameter.getSize();
        }
    }

    private void insertCall(MethodNode method, Hook hook, int variable, Type type) {
        MethodNode line = new MethodNode();
        line.visitFieldInsn(Opcodes.GETSTATIC, HOLDER, FIELD, HANDLER.getDescriptor());
        line.visitVarInsn(Opcodes.ALOAD, variable);
        if (hook.access() == Access.OPEN) {
            line.visitVarInsn(Opcodes.ALOAD, variable + 1);
        } else {
            line.visitLdcInsn(hook.access().name());
        }
        String apply = "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;";
        line.visitMethodInsn(Opcodes.INVOKEINTERFACE, HANDLER.getInternalName(), "apply", apply, true);
        line.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
        line.visitVarInsn(Opcodes.ASTORE, variable);
        method.instructions.insert(line.instructions);
        patched.add(hook.owner());
    }
}

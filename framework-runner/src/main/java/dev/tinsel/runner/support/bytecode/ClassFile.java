package dev.tinsel.runner.support.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A class file, read with ASM. */
public final class ClassFile {
    /** A field or method that is referred to. Names of classes have slashes. */
    public record Member(String owner, String name, String descriptor) {}

    private final ClassNode node;

    private ClassFile(ClassNode node) {
        this.node = node;
    }

    /** Returns nothing for a file that is corrupt, or newer than ASM knows. Loading the class will tell which. */
    public static Optional<ClassFile> read(byte[] bytes) {
        try {
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, 0);
            return Optional.of(new ClassFile(node));
        } catch (RuntimeException unreadable) {
            return Optional.empty();
        }
    }

    /**
     * Reads the class file that a class would load by some name.
     *
     * @param name with slashes
     */
    public static Optional<ClassFile> beside(Class<?> other, String name) {
        try (InputStream in = other.getResourceAsStream("/" + name + ".class")) {
            return in == null ? Optional.empty() : read(in.readAllBytes());
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Returns ASM's tree of the class, which may be changed. */
    public ClassNode node() {
        return node;
    }

    /** Writes the class. Its stack frames stay as they are, so a change must add no jump and no variable. */
    public byte[] toBytes() {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        node.accept(writer);
        return writer.toByteArray();
    }

    /** Returns the instructions of all its methods. */
    public List<AbstractInsnNode> instructions() {
        List<AbstractInsnNode> instructions = new ArrayList<>();
        for (MethodNode method : node.methods) {
            instructions.addAll(List.of(method.instructions.toArray()));
        }
        return instructions;
    }

    /** Returns the fields and methods that its code uses, method references included. */
    public List<Member> usedMembers() {
        return membersUsedBy(instructions());
    }

    public static List<Member> membersUsedBy(MethodNode method) {
        return membersUsedBy(method.instructions);
    }

    private static List<Member> membersUsedBy(Iterable<AbstractInsnNode> code) {
        List<Member> members = new ArrayList<>();
        replaceOwners(code, member -> {
            members.add(member);
            return member.owner();
        });
        return members;
    }

    /** Has each field and method that its code uses looked for in the class that a function gives. */
    public void replaceOwners(Function<Member, String> newOwner) {
        replaceOwners(instructions(), newOwner);
    }

    private static void replaceOwners(Iterable<AbstractInsnNode> code, Function<Member, String> newOwner) {
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof MethodInsnNode call) {
                call.owner = newOwner.apply(new Member(call.owner, call.name, call.desc));
            } else if (instruction instanceof FieldInsnNode field) {
                field.owner = newOwner.apply(new Member(field.owner, field.name, field.desc));
            } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
                for (int i = 0; i < lambda.bsmArgs.length; i++) {
                    if (lambda.bsmArgs[i] instanceof Handle old) {
                        String owner = newOwner.apply(new Member(old.getOwner(), old.getName(), old.getDesc()));
                        lambda.bsmArgs[i] =
                                new Handle(old.getTag(), owner, old.getName(), old.getDesc(), old.isInterface());
                    }
                }
            }
        }
    }
}

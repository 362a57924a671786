package dev.tinsel.runner.host.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The constants of a class file, and the little else that is read of one. See the JVM specification, chapter 4. */
public final class ConstantPool {
    private static final int COUNT_AT = 8;
    private static final int UTF8 = 1;
    private static final int CLASS = 7;
    private static final int STRING = 8;

    /** A field or method that is referred to. */
    public record Member(String owner, String name, String descriptor) {}

    /** A method that has a body, with the length of that and its first instruction. */
    public record Code(String name, String descriptor, int modifiers, int length, byte first) {}

    private final byte[] bytes;
    private final ByteBuffer in;

    /** Where each constant starts, after its tag. */
    private final int[] offsets;

    private final List<Integer> references = new ArrayList<>();
    private final int end;

    /** Finds no members if there are constants that are newer than this code; loading the class will tell more. */
    public ConstantPool(byte[] classFile) {
        bytes = classFile;
        in = ByteBuffer.wrap(classFile);
        offsets = new int[in.getChar(COUNT_AT)];
        int at = COUNT_AT + 2;
        for (int i = 1; i < offsets.length && at > 0; i++) {
            int tag = in.get(at++);
            offsets[i] = at;
            if (tag >= 9 && tag <= 11) {
                references.add(at);
            }
            i += tag == 5 || tag == 6 ? 1 : 0;
            at = switch (tag) {
                case UTF8 -> at + 2 + in.getChar(at);
                case CLASS, STRING, 16, 19, 20 -> at + 2;
                case 15 -> at + 3;
                case 3, 4, 9, 10, 11, 12, 17, 18 -> at + 4;
                case 5, 6 -> at + 8;
                default -> -1;
            };
        }
        end = at;
        if (end < 0) {
            references.clear();
        }
    }

    /** Returns the fields and methods that the class refers to. */
    public List<Member> members() {
        return references.stream().map(this::memberAt).toList();
    }

    /** Returns the class file with some members looked for in another class, unless it uses none of them. */
    Optional<byte[]> redirected(Predicate<Member> wanted, Class<?> owner) {
        byte[] name = owner.getName().replace('.', '/').getBytes(UTF_8);
        ByteBuffer out = null;
        for (int reference : references) {
            if (wanted.test(memberAt(reference))) {
                if (out == null) {
                    out = ByteBuffer.allocate(bytes.length + name.length + 6).put(bytes, 0, end);
                    out.put((byte) UTF8).putChar((char) name.length).put(name);
                    out.put((byte) CLASS).putChar((char) offsets.length);
                    out.put(bytes, end, bytes.length - end).putChar(COUNT_AT, (char) (offsets.length + 2));
                }
                out.putChar(reference, (char) (offsets.length + 1));
            }
        }
        return out == null ? Optional.empty() : Optional.of(out.array());
    }

    /** Returns the string literals. */
    public List<String> strings() {
        return IntStream.of(offsets)
                .filter(at -> at > 0 && bytes[at - 1] == STRING)
                .mapToObj(this::textAt)
                .toList();
    }

    /** Returns the class's own name, then those of its superclass and interfaces, with slashes. */
    public List<String> lineage() {
        return IntStream.range(0, 3 + in.getChar(end + 6))
                .filter(i -> i != 2 && in.getChar(end + 2 + 2 * i) != 0)
                .mapToObj(i -> textAt(offsets[in.getChar(end + 2 + 2 * i)]))
                .toList();
    }

    public int modifiers() {
        return in.getChar(end);
    }

    /** Returns the methods and constructors that the class declares. */
    public List<Code> methods() {
        List<Code> methods = new ArrayList<>();
        int at = end + 8 + 2 * in.getChar(end + 6);
        // Fields, then methods, which have one layout.
        for (int table = 0; table < 2 && end > 0; table++) {
            int members = in.getChar(at);
            at += 2;
            for (; members > 0; members--) {
                int start = at;
                int attributes = in.getChar(at + 6);
                for (at += 8; attributes > 0; attributes--, at += 6 + in.getInt(at + 2)) {
                    if (textAt(at).equals("Code")) {
                        methods.add(new Code(
                                textAt(start + 2),
                                textAt(start + 4),
                                in.getChar(start),
                                in.getInt(at + 10),
                                bytes[at + 14]));
                    }
                }
            }
        }
        return methods;
    }

    private Member memberAt(int at) {
        int nameAndType = offsets[in.getChar(at + 2)];
        return new Member(textAt(offsets[in.getChar(at)]), textAt(nameAndType), textAt(nameAndType + 2));
    }

    /** Returns the text whose index stands at an offset. */
    private String textAt(int at) {
        int text = offsets[in.getChar(at)];
        return new String(bytes, text + 2, in.getChar(text), UTF_8);
    }
}

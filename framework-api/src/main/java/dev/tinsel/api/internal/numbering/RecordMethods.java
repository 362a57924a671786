package dev.tinsel.api.internal.numbering;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells a record's generated methods from those that its author wrote. Reflection cannot: the generated ones are final,
 * but an author's may be too. So this reads the class file. There a generated {@code equals} or {@code hashCode} only
 * hands its arguments to an {@code invokedynamic} and returns the result, which no Java source compiles to.
 */
final class RecordMethods {
    private static final int ALOAD_0 = 0x2A;
    private static final int GETFIELD = 0xB4;
    private static final int INVOKEDYNAMIC = 0xBA;
    private static final int IRETURN = 0xAC;

    private RecordMethods() {}

    /** Answers for "equals" or "hashCode". In any doubt, as for a class without a file, the answer is no. */
    static boolean isGenerated(Class<?> record, String name) {
        boolean isEquals = name.equals("equals");
        try {
            Method method = isEquals ? record.getMethod(name, Object.class) : record.getMethod(name);
            byte[] code = codeOfMethods(record).get(name + (isEquals ? "(Ljava/lang/Object;)Z" : "()I"));
            return Modifier.isFinal(method.getModifiers()) && code != null && onlyDelegates(code, isEquals ? 2 : 1);
        } catch (NoSuchMethodException impossible) {
            return false;
        }
    }

    /** Tells whether each accessor only returns a field, and no two the same one. In any doubt the answer is no. */
    static boolean hasPlainAccessors(Class<?> record, List<Field> fields) {
        Map<String, byte[]> methods = codeOfMethods(record);
        Set<Integer> returned = new HashSet<>();
        for (Field field : fields) {
            byte[] code = methods.get(field.getName() + "()" + field.getType().descriptorString());
            // The two bytes after getfield name the field, and the last one returns.
            if (code == null
                    || code.length != 5
                    || code[0] != ALOAD_0
                    || code[1] != (byte) GETFIELD
                    || !returned.add((code[2] << Byte.SIZE) + code[3])) {
                return false;
            }
        }
        return true;
    }

    private static boolean onlyDelegates(byte[] code, int arguments) {
        if (code.length != arguments + 6) {
            return false;
        }
        boolean matches = code[arguments] == (byte) INVOKEDYNAMIC && code[code.length - 1] == (byte) IRETURN;
        for (int argument = 0; argument < arguments; argument++) {
            matches &= code[argument] == ALOAD_0 + argument;
        }
        return matches;
    }

    /** Returns the instructions of each method by its name and descriptor; nothing if the class file cannot be read. */
    private static Map<String, byte[]> codeOfMethods(Class<?> record) {
        try (InputStream file =
                record.getResourceAsStream("/" + record.getName().replace('.', '/') + ".class")) {
            return file == null
                    ? Map.of()
                    : readMethods(new DataInputStream(new ByteArrayInputStream(file.readAllBytes())));
        } catch (IOException | IndexOutOfBoundsException unreadable) {
            return Map.of();
        }
    }

    /** See chapter 4 of the JVM specification. */
    private static Map<String, byte[]> readMethods(DataInputStream in) throws IOException {
        in.skipNBytes(8); // The magic number and the version.
        String[] texts = readConstants(in);
        in.skipNBytes(6); // The flags, the class and its superclass.
        in.skipNBytes(2L * in.readUnsignedShort()); // The interfaces.
        Map<String, byte[]> methods = new HashMap<>();
        for (int fieldsThenMethods = 0; fieldsThenMethods < 2; fieldsThenMethods++) {
            for (int members = in.readUnsignedShort(); members > 0; members--) {
                in.skipNBytes(2); // The flags.
                String member = texts[in.readUnsignedShort()] + texts[in.readUnsignedShort()];
                for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                    String attribute = texts[in.readUnsignedShort()];
                    int unread = in.readInt();
                    if ("Code".equals(attribute)) {
                        in.skipNBytes(4); // The sizes of the stack and the locals.
                        byte[] code = in.readNBytes(in.readInt());
                        methods.put(member, code);
                        unread -= 8 + code.length;
                    }
                    in.skipNBytes(unread);
                }
            }
        }
        return methods;
    }

    /** Returns the texts of the constant pool by their index, and skips each other constant by the size for its tag. */
    private static String[] readConstants(DataInputStream in) throws IOException {
        String[] texts = new String[in.readUnsignedShort()];
        int index = 1;
        while (index < texts.length) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case 1 -> texts[index] = in.readUTF();
                case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
                case 15 -> in.skipNBytes(3);
                case 3, 4, 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
                case 5, 6 -> in.skipNBytes(8);
                default -> throw new IOException("Unknown constant tag " + tag);
            }
            index += tag == 5 || tag == 6 ? 2 : 1; // A long or a double takes two indexes.
        }
        return texts;
    }
}

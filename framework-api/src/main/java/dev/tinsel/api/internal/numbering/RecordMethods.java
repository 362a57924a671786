package dev.tinsel.api.internal.numbering;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Tells a record's generated {@code equals} or {@code hashCode} from one that its author wrote. Reflection cannot: the
 * generated ones are final, but an author's may be too. So this reads the class file, where a generated method does
 * nothing but hand its arguments to an {@code invokedynamic} and return the result, which no Java source compiles to.
 */
final class RecordMethods {
    private static final int ALOAD_0 = 0x2A;
    private static final int INVOKEDYNAMIC = 0xBA;
    private static final int IRETURN = 0xAC;

    private RecordMethods() {}

    /** Answers for "equals" or "hashCode". In any doubt, as for a class without a file, the answer is no. */
    static boolean isGenerated(Class<?> record, String name) {
        boolean isEquals = name.equals("equals");
        try (InputStream file =
                record.getResourceAsStream("/" + record.getName().replace('.', '/') + ".class")) {
            Method method = isEquals ? record.getMethod(name, Object.class) : record.getMethod(name);
            if (file == null || !Modifier.isFinal(method.getModifiers())) {
                return false;
            }
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(file.readAllBytes()));
            return skipToCode(in, name + (isEquals ? "(Ljava/lang/Object;)Z" : "()I"))
                    && onlyDelegates(in, isEquals ? 2 : 1);
        } catch (IOException | NoSuchMethodException | IndexOutOfBoundsException unreadable) {
            return false;
        }
    }

    private static boolean onlyDelegates(DataInputStream in, int arguments) throws IOException {
        in.skipNBytes(4); // The sizes of the stack and the locals.
        boolean matches = in.readInt() == arguments + 6;
        for (int argument = 0; argument < arguments; argument++) {
            matches &= in.read() == ALOAD_0 + argument;
        }
        matches &= in.read() == INVOKEDYNAMIC;
        in.skipNBytes(4);
        return matches && in.read() == IRETURN;
    }

    /**
     * Reads up to the Code attribute of a method, given as name and descriptor. See chapter 4 of the JVM specification.
     */
    private static boolean skipToCode(DataInputStream in, String method) throws IOException {
        in.skipNBytes(8); // The magic number and the version.
        String[] texts = readConstants(in);
        in.skipNBytes(6); // The flags, the class and its superclass.
        in.skipNBytes(2L * in.readUnsignedShort()); // The interfaces.
        for (int fieldsThenMethods = 0; fieldsThenMethods < 2; fieldsThenMethods++) {
            for (int members = in.readUnsignedShort(); members > 0; members--) {
                in.skipNBytes(2); // The flags.
                String member = texts[in.readUnsignedShort()] + texts[in.readUnsignedShort()];
                for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                    String attribute = texts[in.readUnsignedShort()];
                    int length = in.readInt();
                    if (member.equals(method) && "Code".equals(attribute)) {
                        return true;
                    }
                    in.skipNBytes(length);
                }
            }
        }
        return false;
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

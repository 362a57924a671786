package dev.tinsel.api.internal.numbering;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;

/**
 * Writes the class file behind a {@link RecordComparer}, as chapter 4 of the JVM specification lays one out. For {@code
 * record Spot(int x, String name)} that is:
 *
 * <pre>
 * public class Spot$$Comparer implements ToIntFunction, ToIntBiFunction {
 *     public int applyAsInt(Object a) {
 *         return ((0 + Integer.hashCode(a.x())) * MIX + Objects.hashCode(a.name())) * MIX;
 *     }
 *
 *     public int applyAsInt(Object a, Object b) {
 *         return 0 | Integer.compare(a.x(), b.x()) | (Objects.equals(a.name(), b.name()) ^ 1);
 *     }
 * }
 * </pre>
 */
final class ComparerClass {
    private static final int MIX = 0x9E3779B1;
    private static final int JAVA_17 = 61;
    private static final String OBJECT = "Ljava/lang/Object;";

    // The tags of constants.
    private static final int UTF8 = 1;
    private static final int INTEGER = 3;
    private static final int CLASS = 7;
    private static final int METHOD = 10;
    private static final int NAME_AND_TYPE = 12;

    // Instructions.
    private static final int ICONST_0 = 0x03;
    private static final int ICONST_1 = 0x04;
    private static final int LDC_W = 0x13;
    private static final int ALOAD_0 = 0x2A;
    private static final int IADD = 0x60;
    private static final int IMUL = 0x68;
    private static final int IOR = 0x80;
    private static final int IXOR = 0x82;
    private static final int IRETURN = 0xAC;
    private static final int RETURN = 0xB1;
    private static final int INVOKEVIRTUAL = 0xB6;
    private static final int INVOKESPECIAL = 0xB7;
    private static final int INVOKESTATIC = 0xB8;
    private static final int CHECKCAST = 0xC0;

    private final Section constants = new Section();
    private int constantCount = 1;
    private final int recordClass;

    private ComparerClass(Class<?> record) throws IOException {
        recordClass = classNamed(record.getName());
    }

    static byte[] write(Class<?> record, List<Field> fields) {
        try {
            return new ComparerClass(record).file(record.getName() + "$$Comparer", fields);
        } catch (IOException nameTooLong) {
            throw new UncheckedIOException(nameTooLong);
        }
    }

    private byte[] file(String name, List<Field> fields) throws IOException {
        int object = classNamed("java.lang.Object");
        Section body = new Section().shorts(Modifier.PUBLIC, classNamed(name), object);
        body.shorts(
                2, classNamed("java.util.function.ToIntFunction"), classNamed("java.util.function.ToIntBiFunction"));
        body.shorts(0, 3); // The numbers of fields and of methods.
        Section constructor = new Section().op(ALOAD_0).op(INVOKESPECIAL, method(object, "<init>", "()V"));
        addMethod(body, "<init>", "()V", constructor.op(RETURN));
        addMethod(body, "applyAsInt", "(" + OBJECT + ")I", hashingCode(fields));
        addMethod(body, "applyAsInt", "(" + OBJECT + OBJECT + ")I", differenceCode(fields));
        body.shorts(0); // The number of attributes.
        Section file = new Section().shorts(0xCAFE, 0xBABE, 0, JAVA_17, constantCount);
        return file.append(constants).append(body).bytes();
    }

    private Section hashingCode(List<Field> fields) throws IOException {
        constants.op(INTEGER).writeInt(MIX);
        int mix = constantCount++;
        Section code = new Section().op(ICONST_0);
        for (Field field : fields) {
            read(code, 1, field);
            call(code, field.getType(), "hashCode", 1, "I");
            code.op(IADD).op(LDC_W, mix).op(IMUL);
        }
        return code.op(IRETURN);
    }

    private Section differenceCode(List<Field> fields) throws IOException {
        Section code = new Section().op(ICONST_0);
        for (Field field : fields) {
            read(code, 1, field);
            read(code, 2, field);
            if (field.getType().isPrimitive()) {
                call(code, field.getType(), "compare", 2, "I");
            } else {
                call(code, field.getType(), "equals", 2, "Z");
                code.op(ICONST_1).op(IXOR);
            }
            code.op(IOR);
        }
        return code.op(IRETURN);
    }

    /** Calls a field's accessor on an argument. */
    private void read(Section code, int argument, Field field) throws IOException {
        int accessor =
                method(recordClass, field.getName(), "()" + field.getType().descriptorString());
        code.op(ALOAD_0 + argument).op(CHECKCAST, recordClass).op(INVOKEVIRTUAL, accessor);
    }

    /** Calls a static method of a primitive's wrapper class, or else of {@code Objects}. */
    private void call(Section code, Class<?> type, String name, int arguments, String result) throws IOException {
        String owner = type.isPrimitive()
                ? MethodType.methodType(type).wrap().returnType().getName()
                : "java.util.Objects";
        String parameter = type.isPrimitive() ? type.descriptorString() : OBJECT;
        code.op(INVOKESTATIC, method(classNamed(owner), name, "(" + parameter.repeat(arguments) + ")" + result));
    }

    private void addMethod(Section body, String name, String descriptor, Section code) throws IOException {
        body.shorts(Modifier.PUBLIC, text(name), text(descriptor), 1, text("Code"));
        body.writeInt(code.size() + 12);
        body.shorts(5, 3); // Room on the stack for an int and two longs, and for three arguments.
        body.writeInt(code.size());
        body.append(code).shorts(0, 0); // The numbers of exception handlers and of attributes.
    }

    // Each of the next three adds a constant, and returns its index.
    private int text(String text) throws IOException {
        constants.op(UTF8).writeUTF(text);
        return constantCount++;
    }

    private int classNamed(String name) throws IOException {
        constants.op(CLASS, text(name.replace('.', '/')));
        return constantCount++;
    }

    private int method(int owner, String name, String descriptor) throws IOException {
        int type = text(descriptor);
        constants.op(NAME_AND_TYPE, text(name)).shorts(type);
        constants.op(METHOD, owner).shorts(constantCount++);
        return constantCount++;
    }

    /** Some bytes of the file. */
    private static final class Section extends DataOutputStream {
        Section() {
            super(new ByteArrayOutputStream());
        }

        /** Appends an instruction or a tag, and its operands of two bytes each. */
        Section op(int code, int... operands) throws IOException {
            write(code);
            return shorts(operands);
        }

        Section shorts(int... values) throws IOException {
            for (int value : values) {
                writeShort(value);
            }
            return this;
        }

        Section append(Section other) throws IOException {
            write(other.bytes());
            return this;
        }

        byte[] bytes() {
            return ((ByteArrayOutputStream) out).toByteArray();
        }
    }
}

package dev.tinsel.runner.support.channel;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.Answer;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the runner's plain records. Both ends are the same build, so the format has no version. Java's own
 * serialisation would do, but takes longer to start than all the rest of a run.
 */
public final class Codec {
    private static final String OWN_TYPES = "dev.tinsel.runner.";

    private final Map<Class<?>, RecordComponent[]> components = new ConcurrentHashMap<>();

    public void write(DataOutputStream out, @Nullable Object value) throws IOException {
        if (value == null) {
            out.write('0');
        } else if (value instanceof Boolean truth) {
            out.write(truth ? 'T' : 'F');
        } else if (value instanceof Integer number) {
            out.write('i');
            out.writeInt(number);
        } else if (value instanceof Long number) {
            out.write('l');
            out.writeLong(number);
        } else if (value instanceof String text) {
            writeBytes(out, 's', text.getBytes(UTF_8));
        } else if (value instanceof byte[] bytes) {
            writeBytes(out, 'B', bytes);
        } else if (value instanceof int[] ints) {
            ByteBuffer buffer = ByteBuffer.allocate(ints.length * Integer.BYTES);
            buffer.asIntBuffer().put(ints);
            writeBytes(out, 'I', buffer.array());
        } else if (value instanceof long[] longs) {
            ByteBuffer buffer = ByteBuffer.allocate(longs.length * Long.BYTES);
            buffer.asLongBuffer().put(longs);
            writeBytes(out, 'L', buffer.array());
        } else if (value instanceof Collection<?> items) {
            out.write('[');
            out.writeInt(items.size());
            for (Object item : items) {
                write(out, item);
            }
        } else if (value instanceof Map<?, ?> map) {
            out.write('{');
            write(out, map.keySet());
            write(out, map.values());
        } else if (value instanceof Answer answer) {
            out.write(answer.equals(Answer.noSolution()) ? 'n' : answer.equals(Answer.noSuchPart()) ? 'p' : 'a');
            if (answer.text().isPresent()) {
                write(out, answer.toString());
            }
        } else if (value instanceof Enum<?> constant) {
            out.write('e');
            out.writeUTF(constant.getDeclaringClass().getName());
            out.writeUTF(constant.name());
        } else {
            writeRecord(out, value);
        }
    }

    @Nullable
    public Object read(DataInputStream in) throws IOException {
        int tag = in.readUnsignedByte();
        return switch (tag) {
            case '0' -> null;
            case 'T', 'F' -> tag == 'T';
            case 'i' -> in.readInt();
            case 'l' -> in.readLong();
            case 's' -> new String(readBytes(in), UTF_8);
            case 'B' -> readBytes(in);
            case 'I' -> ints(ByteBuffer.wrap(readBytes(in)));
            case 'L' -> longs(ByteBuffer.wrap(readBytes(in)));
            case '[' -> readAll(in, in.readInt());
            case '{' -> readMap(in);
            case 'n' -> Answer.noSolution();
            case 'p' -> Answer.noSuchPart();
            case 'a' -> Answer.of(String.valueOf(read(in)));
            case 'e' -> constant(type(in.readUTF()), in.readUTF());
            case 'r' -> readRecord(in, type(in.readUTF()));
            default -> throw new IOException("Unknown tag " + tag);
        };
    }

    private void writeRecord(DataOutputStream out, Object record) throws IOException {
        out.write('r');
        out.writeUTF(record.getClass().getName());
        try {
            for (RecordComponent component : componentsOf(record.getClass())) {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                write(out, accessor.invoke(record));
            }
        } catch (ReflectiveOperationException e) {
            throw new IOException(e);
        }
    }

    private Object readRecord(DataInputStream in, Class<?> type) throws IOException {
        RecordComponent[] parts = componentsOf(type);
        Class<?>[] types = new Class<?>[parts.length];
        for (int i = 0; i < parts.length; i++) {
            types[i] = parts[i].getType();
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(types);
            constructor.setAccessible(true);
            return constructor.newInstance(readAll(in, parts.length).toArray());
        } catch (ReflectiveOperationException e) {
            throw new IOException(e);
        }
    }

    private RecordComponent[] componentsOf(Class<?> type) {
        RecordComponent[] found = components.get(type);
        if (found == null) {
            found = Objects.requireNonNull(type.getRecordComponents(), type.getName());
            components.put(type, found);
        }
        return found;
    }

    private List<@Nullable Object> readAll(DataInputStream in, int count) throws IOException {
        List<@Nullable Object> items = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            items.add(read(in));
        }
        return items;
    }

    private Map<Object, Object> readMap(DataInputStream in) throws IOException {
        List<?> keys = (List<?>) Objects.requireNonNull(read(in));
        List<?> values = (List<?>) Objects.requireNonNull(read(in));
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            map.put(keys.get(i), values.get(i));
        }
        return map;
    }

    private static void writeBytes(DataOutputStream out, char tag, byte[] bytes) throws IOException {
        out.write(tag);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static byte[] readBytes(DataInputStream in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }

    private static int[] ints(ByteBuffer buffer) {
        int[] ints = new int[buffer.remaining() / Integer.BYTES];
        buffer.asIntBuffer().get(ints);
        return ints;
    }

    private static long[] longs(ByteBuffer buffer) {
        long[] longs = new long[buffer.remaining() / Long.BYTES];
        buffer.asLongBuffer().get(longs);
        return longs;
    }

    private static Object constant(Class<?> type, String name) throws IOException {
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        throw new IOException("Unknown constant " + name);
    }

    private static Class<?> type(String name) throws IOException {
        if (!name.startsWith(OWN_TYPES)) {
            throw new IOException("Foreign type " + name);
        }
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }
}

package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.internal.numbering.RecordShape.Component;
import dev.tinsel.api.internal.numbering.RecordShape.Kind;
import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a record by reflection. In a new JVM that is ready sooner than the record's generated {@code hashCode}. */
final class ReflectiveReader extends KeyReader {
    private final Component[] components;
    /** For each component, the reader of what lies within. */
    private final ReflectiveReader[] inner;

    ReflectiveReader(List<Component> components) {
        this.components = components.toArray(new Component[0]);
        inner = new ReflectiveReader[components.size()];
        for (int i = 0; i < inner.length; i++) {
            inner[i] = new ReflectiveReader(components.get(i).within());
        }
    }

    @Override
    long keyOf(Object state, KeyLayout layout) {
        try {
            return place(state, layout, 0);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError(
                    "Cannot read the fields of " + state.getClass().getName(), impossible);
        }
    }

    private long place(Object record, KeyLayout layout, long keySoFar) throws IllegalAccessException {
        long key = keySoFar;
        for (int i = 0; i < components.length; i++) {
            Field field = components[i].field();
            Kind kind = components[i].kind();
            int part = components[i].part();
            if (kind == Kind.INT) {
                key = layout.placeInt(part, key, field.getInt(record));
            } else if (kind == Kind.RECORD) {
                Object within = field.get(record);
                key = layout.placePresence(part, key, within);
                key = within == null
                        ? layout.placeZeros(part + 1, key, components[i].end())
                        : inner[i].place(within, layout, key);
            } else {
                key = place(kind, part, field.get(record), layout, key);
            }
        }
        return key;
    }

    private static long place(Kind kind, int part, @Nullable Object value, KeyLayout layout, long key) {
        if (kind == Kind.OBJECT) {
            return layout.placeObject(part, key, value);
        } else if (value instanceof Long whole) {
            return layout.placeLong(part, key, whole);
        } else if (value instanceof Boolean flag) {
            return layout.placeBoolean(part, key, flag);
        } else if (value instanceof Float real) {
            return layout.placeFloat(part, key, real);
        } else if (value instanceof Double real) {
            return layout.placeDouble(part, key, real);
        }
        return layout.placeEnum(part, key, (Enum<?>) value);
    }
}

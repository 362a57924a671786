package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.Point;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the fields through which a record's generated {@code equals} may come to compare arrays. */
final class ArrayFields {
    private static final Field[] NONE = {};

    private static final ClassValue<Field[]> BY_RECORD = new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> record) {
            try {
                return fieldsOf(record, new HashSet<>()).toArray(NONE);
            } catch (NoClassDefFoundError mentionsAMissingClass) {
                return NONE;
            }
        }
    };

    private ArrayFields() {}

    /** Returns them, ready to be read. A class that is no record, or has an {@code equals} of its own, has none. */
    static Field[] of(Class<?> type) {
        return type.getSuperclass() == Record.class && type != Point.class ? BY_RECORD.get(type) : NONE;
    }

    /** The records around this one are those whose fields led here. */
    private static List<Field> fieldsOf(Class<?> record, Set<Class<?>> around) {
        around.add(record);
        List<Field> fields = new ArrayList<>();
        for (Field field : record.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())
                    && mayHoldArray(field.getType(), around)
                    && field.trySetAccessible()) {
                fields.add(field);
            }
        }
        around.remove(record);
        return fields.isEmpty() || RecordMethods.isGenerated(record, "equals") ? fields : List.of();
    }

    /**
     * A type parameter or an interface may stand for an array or a record, though a collection does not. A record within
     * one of its own class is not followed: that is a link to some other state.
     */
    private static boolean mayHoldArray(Class<?> type, Set<Class<?>> around) {
        if (type.isRecord()) {
            return !around.contains(type) && !fieldsOf(type, around).isEmpty();
        }
        return type.isArray()
                || type == Object.class
                || type == Record.class
                || (type.isInterface() && !type.getName().startsWith("java.util."));
    }
}

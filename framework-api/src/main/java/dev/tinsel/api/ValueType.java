package dev.tinsel.api;

import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A type that can be read from a line, with the types within it. A record is checked once, when its value type
 * is made, so that a fault of the program is never blamed on the input.
 *
 * @param name what an error calls the value, such as {@code Point.x}
 * @param type the class; for a list, {@code List}
 * @param within the components of a record, or the element of a list
 * @param constructor the canonical constructor of a record
 */
record ValueType(
        String name,
        Kind kind,
        Class<?> type,
        List<ValueType> within,
        @Nullable Constructor<?> constructor) {
    enum Kind {
        INT,
        LONG,
        CHAR,
        STRING,
        ENUM,
        RECORD,
        LIST
    }

    private static final Map<Type, Kind> SIMPLE_KINDS = Map.of(
            int.class, Kind.INT,
            Integer.class, Kind.INT,
            long.class, Kind.LONG,
            Long.class, Kind.LONG,
            char.class, Kind.CHAR,
            Character.class, Kind.CHAR,
            String.class, Kind.STRING);

    private static final ClassValue<ValueType> OF_RECORD = new ClassValue<>() {
        @Override
        protected ValueType computeValue(Class<?> record) {
            return of(record.getSimpleName(), record, Set.of());
        }
    };

    /**
     * Returns the value type of a record.
     *
     * @throws IllegalArgumentException if it has a component that cannot be read
     */
    static ValueType ofRecord(Class<? extends Record> record) {
        return OF_RECORD.get(record);
    }

    /** Returns the values that a record is made of, with inner records spelled out. Any other type is its own. */
    List<ValueType> leaves() {
        if (kind != Kind.RECORD) {
            return List.of(this);
        }
        List<ValueType> leaves = new ArrayList<>();
        for (ValueType component : within) {
            leaves.addAll(component.leaves());
        }
        return leaves;
    }

    /** Tells whether this is a {@code String}, or has one at any depth. */
    boolean holdsString() {
        for (ValueType inner : within) {
            if (inner.holdsString()) {
                return true;
            }
        }
        return kind == Kind.STRING;
    }

    /** Returns the constants of an enum. */
    Enum<?>[] constants() {
        return (Enum<?>[]) type.getEnumConstants();
    }

    /**
     * Checks that each list has an end where no template gives it one.
     *
     * @param isLast whether nothing is read after this value
     * @throws IllegalArgumentException if a list has none
     */
    void requireListsLast(boolean isLast) {
        if (kind == Kind.LIST && !isLast) {
            throw unreadable(
                    name,
                    "a list takes all values that remain, so it must come last or have a {} of its own in a template,"
                            + " and be in no other list");
        }
        for (int i = 0; i < within.size(); i++) {
            within.get(i).requireListsLast(isLast && kind == Kind.RECORD && i == within.size() - 1);
        }
    }

    /**
     * Returns the value type of a record or of one of its components.
     *
     * @param around the records that this value lies in
     */
    private static ValueType of(String name, Type type, Set<Class<?>> around) {
        if (type instanceof ParameterizedType list && list.getRawType().equals(List.class)) {
            ValueType element = of(name, list.getActualTypeArguments()[0], around);
            return new ValueType(name, Kind.LIST, List.class, List.of(element), null);
        }
        if (type instanceof Class<?> plain) {
            Kind kind = plain.isEnum() ? Kind.ENUM : SIMPLE_KINDS.get(plain);
            if (kind != null) {
                return new ValueType(name, kind, plain, List.of(), null);
            }
            if (plain.isRecord()) {
                return ofComponents(name, plain, around);
            }
        }
        throw unreadable(
                name, "it is a " + type.getTypeName() + ". Use int, long, char, String, an enum, a record or a List");
    }

    private static ValueType ofComponents(String name, Class<?> record, Set<Class<?>> around) {
        RecordComponent[] components = record.getRecordComponents();
        if (components.length == 0 || around.contains(record)) {
            throw unreadable(
                    name, components.length == 0 ? "it has no components" : "it lies in a record of its own type");
        }
        Set<Class<?>> aroundComponents = new HashSet<>(around);
        aroundComponents.add(record);
        List<ValueType> within = new ArrayList<>();
        Class<?>[] parameters = new Class<?>[components.length];
        for (int i = 0; i < components.length; i++) {
            parameters[i] = components[i].getType();
            within.add(of(name + "." + components[i].getName(), components[i].getGenericType(), aroundComponents));
        }
        try {
            Constructor<?> constructor = record.getDeclaredConstructor(parameters);
            if (!constructor.trySetAccessible()) {
                throw unreadable(name, "its module does not open its package");
            }
            return new ValueType(name, Kind.RECORD, record, within, constructor);
        } catch (NoSuchMethodException impossible) {
            throw new LinkageError(record + " has no canonical constructor", impossible);
        }
    }

    private static IllegalArgumentException unreadable(String name, String reason) {
        return new IllegalArgumentException(name + " cannot be read from the input: " + reason + ".");
    }
}

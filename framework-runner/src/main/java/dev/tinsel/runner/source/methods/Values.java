package dev.tinsel.runner.source.methods;

import dev.tinsel.api.Point;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Looks into the values that a day's fields hold, whatever their types. */
final class Values {
    /** How many elements of one primitive array are hashed. */
    static final int LONGEST_ARRAY = 100_000;

    private static final Set<Class<?>> PLAIN = Set.of(
            String.class,
            Long.class,
            Integer.class,
            Short.class,
            Byte.class,
            Double.class,
            Float.class,
            Character.class,
            Boolean.class,
            BigInteger.class,
            BigDecimal.class,
            Point.class);

    private Values() {}

    /** Tells whether a value is no more than what it equals. */
    static boolean isPlain(@Nullable Object value) {
        return value != null && PLAIN.contains(value.getClass());
    }

    /** Tells whether nothing that bears on an answer can change in a value of some type. */
    static boolean isImmutable(Class<?> type) {
        String name = type.getName();
        return type.isPrimitive()
                || PLAIN.contains(type)
                || Enum.class.isAssignableFrom(type)
                || type == Pattern.class
                || name.endsWith("Logger")
                || (isOfApi(type)
                        && !name.startsWith("dev.tinsel.api.tools.")
                        && !name.startsWith("dev.tinsel.api.internal."));
    }

    /** Tells the day's own classes from those of the JDK, the API and libraries, which lie in other jars. */
    static boolean isOwn(Class<?> type, Class<?> day) {
        if (type.isArray() || type.isHidden() || type.getModule().isNamed() || isOfApi(type)) {
            return false;
        }
        String location = locationOf(type);
        return !location.endsWith(".jar") || location.equals(locationOf(day));
    }

    /** Returns the instance fields or the static fields of a class and its base classes, but no constants. */
    static List<Field> fieldsOf(Class<?> type, boolean statics) {
        List<Field> fields = new ArrayList<>();
        try {
            for (Class<?> owner = type; owner != null && !owner.getModule().isNamed(); owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    int modifiers = field.getModifiers();
                    boolean constant = (Modifier.isFinal(modifiers) && isImmutable(field.getType()))
                            || (statics && field.isSynthetic());
                    if (Modifier.isStatic(modifiers) == statics && !constant && field.trySetAccessible()) {
                        fields.add(field);
                    }
                }
            }
        } catch (LinkageError typeOfAFieldIsMissing) {
            // The day runs as long as it does not use that field.
        }
        return fields;
    }

    /** Hashes a plain value by what it is, and any other by which object it is. */
    static long hashOf(@Nullable Object value) {
        if (value instanceof Long number) {
            return number;
        }
        return value == null ? Long.MIN_VALUE + 1 : isPlain(value) ? value.hashCode() : System.identityHashCode(value);
    }

    /** Hashes the first items of a container, in their order, and not what those hold in turn. */
    static long hashOfItems(Object container, int most) {
        if (isPrimitiveArray(container)) {
            return Arrays.deepHashCode(new Object[] {startOf(container)});
        }
        long hash = 0;
        for (Object item : itemsOf(container, most)) {
            hash = 1_000_003 * hash + hashOf(item);
        }
        return hash;
    }

    static boolean isPrimitiveArray(Object value) {
        return value.getClass().isArray() && !(value instanceof Object[]);
    }

    /** Returns 0 for anything but an array, a collection or a map. */
    static int sizeOf(Object container) {
        try {
            if (container instanceof Collection<?> items) {
                return items.size();
            }
            if (container instanceof Map<?, ?> map) {
                return map.size();
            }
        } catch (ConcurrentModificationException staleSublist) {
            return 0;
        }
        return container.getClass().isArray() ? Array.getLength(container) : 0;
    }

    /** Returns the first of what lies directly in an array, or in an object that is not of the day's own classes. */
    static List<@Nullable Object> itemsOf(Object container, int most) {
        List<@Nullable Object> items = new ArrayList<>();
        if (container.getClass().isArray()) {
            for (int i = 0; i < Math.min(most, sizeOf(container)); i++) {
                items.add(container instanceof Object[] objects ? objects[i] : Array.get(container, i));
            }
        } else if (container instanceof Collection<?> all) {
            addFirst(most, all, items);
        } else if (container instanceof Map<?, ?> map) {
            addFirst(most, map.keySet(), items);
            addFirst(most, map.values(), items);
        } else if (container instanceof AtomicReference<?> reference) {
            items.add(reference.get());
        } else if (!container.getClass().getModule().isNamed()) {
            for (Field field : fieldsOf(container.getClass(), false)) {
                items.add(Reflection.read(field, container));
            }
        } else if (container instanceof BitSet bits) {
            items.add(bits.isEmpty() ? null : bits.hashCode());
        } else if (container instanceof CharSequence
                || container.getClass().getPackageName().equals("java.util.concurrent.atomic")) {
            // The JDK's fields cannot be read, but these classes show theirs as text.
            items.add(container.toString());
        }
        return items;
    }

    private static void addFirst(int most, Collection<?> all, List<@Nullable Object> items) {
        try {
            Iterator<?> each = all.iterator();
            for (int i = 0; i < most && each.hasNext(); i++) {
                items.add(each.next());
            }
        } catch (RuntimeException cannotBeListed) {
            // As a sublist cannot once its list has changed. The day itself may never look at it again.
        }
    }

    private static Object startOf(Object array) {
        if (Array.getLength(array) <= LONGEST_ARRAY) {
            return array;
        }
        Object start = Array.newInstance(array.getClass().getComponentType(), LONGEST_ARRAY);
        System.arraycopy(array, 0, start, 0, LONGEST_ARRAY);
        return start;
    }

    private static boolean isOfApi(Class<?> type) {
        return type.getName().startsWith("dev.tinsel.api.");
    }

    private static String locationOf(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        return source == null ? "" : String.valueOf(source.getLocation());
    }
}

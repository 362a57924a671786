package dev.tinsel.api.search;

import static java.lang.invoke.MethodType.methodType;

import dev.tinsel.api.Point;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How to read the objects of a class as a row of <em>parts</em>, such that two are equal exactly if their parts are.
 *
 * <p>A primitive is one int, or two. An enum is its ordinal. A box, a {@link Point}, or a record with the compiler's
 * {@code equals}, is the parts of its fields, after one that says whether it is null. Any other object is one part, which
 * the {@link Layout} numbers by the object's own {@code equals}. As the compiler's {@code equals} does, this reads fields
 * and calls no accessor.
 *
 * @param reader reads the parts of an object
 * @param parts how many parts there are
 */
record Shape(KeyReader reader, int parts) {
    /** Keeps the compiled handle small. A wider state would seldom fit in a key. */
    private static final int MOST_PARTS = 40;

    private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();
    private static final Set<Class<?>> BOXES = Set.of(
            Boolean.class,
            Byte.class,
            Short.class,
            Character.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    private static final ClassValue<Optional<Shape>> SHAPES = new ClassValue<>() {
        @Override
        protected Optional<Shape> computeValue(Class<?> type) {
            try {
                return Optional.ofNullable(make(type));
            } catch (NoClassDefFoundError mentionsAMissingClass) {
                return Optional.empty();
            } catch (ReflectiveOperationException impossible) {
                throw new LinkageError("Cannot read the fields of " + type.getName(), impossible);
            }
        }
    };

    /** Returns the shape of a class, or null if it has none but its own {@code equals}. */
    static @Nullable Shape of(Class<?> type) {
        return SHAPES.get(type).orElse(null);
    }

    private static @Nullable Shape make(Class<?> type) throws ReflectiveOperationException {
        List<MethodHandle> parts = partsWithin(type, new ArrayList<>());
        if (parts == null || parts.size() > MOST_PARTS) {
            return null;
        }
        MethodHandle pack = MethodHandles.empty(methodType(long.class, Object.class, Layout.class));
        for (int part = 0; part < parts.size(); part++) {
            Class<?> value = parts.get(part).type().returnType();
            MethodHandle place =
                    LOOKUP.findVirtual(Layout.class, "place", methodType(long.class, int.class, long.class, value));
            // From (layout, part, key, value) to (key, state, layout), and then to (state, layout).
            place = MethodHandles.filterArguments(MethodHandles.insertArguments(place, 1, part), 2, parts.get(part));
            place = MethodHandles.permuteArguments(
                    place, methodType(long.class, long.class, Object.class, Layout.class), 2, 0, 1);
            pack = MethodHandles.foldArguments(place, pack);
        }
        KeyReader reader = KeyReader.of(pack);
        return reader == null ? null : new Shape(reader, parts.size());
    }

    /**
     * Returns a reader for each part, from an Object that is not null to an int or an Object; or null, if the class cannot
     * be taken apart. A record that holds its own kind is taken apart only once.
     */
    private static @Nullable List<MethodHandle> partsWithin(Class<?> type, List<Class<?>> around)
            throws ReflectiveOperationException {
        List<MethodHandle> fields = around.contains(type) ? null : fieldsOf(type);
        if (fields == null) {
            return null;
        }
        around.add(type);
        List<MethodHandle> parts = new ArrayList<>();
        for (MethodHandle field : fields) {
            Class<?> held = field.type().returnType();
            for (MethodHandle part : held.isPrimitive() ? partsOfPrimitive(held) : partsOfReference(held, around)) {
                MethodHandle read = field.asType(methodType(part.type().parameterType(0), Object.class));
                parts.add(MethodHandles.filterReturnValue(read, part));
            }
        }
        around.remove(type);
        return type.isRecord() && holdsObjects(parts) && !RecordMethods.isGenerated(type, "hashCode") ? null : parts;
    }

    /** A record's own {@code hashCode} may be there to avoid that of such an object. */
    private static boolean holdsObjects(List<MethodHandle> parts) {
        for (MethodHandle part : parts) {
            if (part.type().returnType() == Object.class) {
                return true;
            }
        }
        return false;
    }

    /** Returns a reader for each value that equality compares, or null if those are not known. */
    private static @Nullable List<MethodHandle> fieldsOf(Class<?> type) throws ReflectiveOperationException {
        if (type.isEnum()) {
            return List.of(LOOKUP.findVirtual(Enum.class, "ordinal", methodType(int.class)));
        }
        if (BOXES.contains(type)) {
            Class<?> primitive = methodType(type).unwrap().returnType();
            return List.of(LOOKUP.findVirtual(type, primitive.getName() + "Value", methodType(primitive)));
        }
        if (!type.isRecord() || (type != Point.class && !RecordMethods.isGenerated(type, "equals"))) {
            return null;
        }
        List<MethodHandle> fields = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            Field field = type.getDeclaredField(component.getName());
            if (!field.trySetAccessible()) {
                return null;
            }
            fields.add(LOOKUP.unreflectGetter(field));
        }
        return fields;
    }

    private static List<MethodHandle> partsOfReference(Class<?> type, List<Class<?>> around)
            throws ReflectiveOperationException {
        List<MethodHandle> within = partsWithin(type, around);
        if (within == null) {
            return List.of(MethodHandles.identity(Object.class));
        }
        MethodHandle present = LOOKUP.findStatic(Objects.class, "nonNull", methodType(boolean.class, Object.class));
        List<MethodHandle> parts = new ArrayList<>();
        parts.add(MethodHandles.explicitCastArguments(present, methodType(int.class, Object.class)));
        for (MethodHandle part : within) {
            parts.add(MethodHandles.guardWithTest(present, part, MethodHandles.empty(part.type())));
        }
        return parts;
    }

    /** Floating point goes by its bits, with one NaN and two zeros, which is how records and boxes compare it. */
    private static List<MethodHandle> partsOfPrimitive(Class<?> type) throws ReflectiveOperationException {
        if (type == float.class) {
            return List.of(LOOKUP.findStatic(Float.class, "floatToIntBits", methodType(int.class, float.class)));
        }
        MethodHandle lowerHalf = MethodHandles.identity(int.class);
        if (type != long.class && type != double.class) {
            return List.of(MethodHandles.explicitCastArguments(lowerHalf, methodType(int.class, type)));
        }
        lowerHalf = MethodHandles.explicitCastArguments(lowerHalf, methodType(int.class, long.class));
        MethodHandle upperHalf = LOOKUP.findStatic(Bits.class, "aboveInt", methodType(int.class, long.class));
        if (type == long.class) {
            return List.of(upperHalf, lowerHalf);
        }
        MethodHandle bits = LOOKUP.findStatic(Double.class, "doubleToLongBits", methodType(long.class, double.class));
        return List.of(
                MethodHandles.filterReturnValue(bits, upperHalf), MethodHandles.filterReturnValue(bits, lowerHalf));
    }
}

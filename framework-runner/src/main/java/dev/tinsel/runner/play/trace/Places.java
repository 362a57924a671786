package dev.tinsel.runner.play.trace;

import dev.tinsel.api.Point;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds where a state is. It reads fields, so it runs none of the plugin's code. */
final class Places {
    /** The names of a coordinate across and one down. */
    private static final List<List<String>> AXES =
            List.of(List.of("x", "y"), List.of("col", "row"), List.of("column", "row"), List.of("c", "r"));

    private static final Set<Class<?>> WHOLE_NUMBERS =
            Set.of(byte.class, short.class, int.class, long.class, Byte.class, Short.class, Integer.class, Long.class);
    /** Components that are often points, but seldom the state's own place. They are tried last. */
    private static final Pattern ELSEWHERE =
            Pattern.compile("d|v|(dir|vel|delta|heading|facing|goal|target|prev|last|from|start|end).*");

    private static final int DEEPEST = 3;

    /** A class's own two coordinates, if it has them, and else the components that may hold a place. */
    private record Shape(List<Field> axes, List<Field> holders) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return shapeOf(type);
        }
    };

    private Places() {}

    static @Nullable Point of(Object state) {
        try {
            Point place = find(state, DEEPEST);
            return place == null || place.x() == Trace.NOWHERE ? null : place;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("The field was made accessible", e);
        }
    }

    private static @Nullable Point find(@Nullable Object value, int depth) throws IllegalAccessException {
        if (value instanceof Point point) {
            return point;
        }
        if (value == null || value instanceof Enum || depth < 0) {
            return null;
        }
        Shape shape = SHAPES.get(value.getClass());
        if (!shape.axes().isEmpty()) {
            return shape.axes().get(0).get(value) instanceof Number x
                            && shape.axes().get(1).get(value) instanceof Number y
                            && x.longValue() == x.intValue()
                            && y.longValue() == y.intValue()
                    ? new Point(x.intValue(), y.intValue())
                    : null;
        }
        for (Field holder : shape.holders()) {
            Point place = find(holder.get(value), depth - 1);
            if (place != null) {
                return place;
            }
        }
        return null;
    }

    private static Shape shapeOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                fields.add(field);
            }
        }
        for (List<String> names : AXES) {
            List<Field> axes = names.stream()
                    .flatMap(name -> fields.stream()
                            .filter(field -> nameOf(field).equals(name))
                            .limit(1))
                    .filter(field -> WHOLE_NUMBERS.contains(field.getType()))
                    .toList();
            if (axes.size() == 2) {
                return new Shape(axes, List.of());
            }
        }
        fields.removeIf(field -> field.getType().isPrimitive() || !(type.isRecord() || field.getType() == Point.class));
        fields.sort(
                Comparator.comparing(field -> ELSEWHERE.matcher(nameOf(field)).matches()));
        return new Shape(List.of(), fields);
    }

    private static String nameOf(Field field) {
        return field.getName().toLowerCase(Locale.ROOT);
    }
}

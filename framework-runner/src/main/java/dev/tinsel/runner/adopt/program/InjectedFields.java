package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.Reflection;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fills the empty fields of a day that Spring would fill, where the code leaves no doubt with what: a class that can be
 * made, or a resource that the annotation names. Any other field stays empty.
 */
final class InjectedFields {
    private static final String SPRING_IO = "org.springframework.core.io.";

    /** As in Spring, all that ask for a class get one instance. */
    private final Map<Class<?>, Object> made = new HashMap<>();

    private InjectedFields() {}

    static void fill(Object day) {
        try {
            new InjectedFields().fillIn(day);
        } catch (ReflectiveOperationException e) {
            throw Reflection.unchecked(e);
        }
    }

    private void fillIn(Object instance) throws ReflectiveOperationException {
        made.put(instance.getClass(), instance);
        for (Class<?> type = instance.getClass(); !EntryPoint.isOfJdk(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    fillField(field, instance);
                }
            }
        }
    }

    private void fillField(Field field, Object instance) throws ReflectiveOperationException {
        for (Annotation mark : field.getAnnotations()) {
            boolean isEmpty = field.trySetAccessible() && field.get(instance) == null;
            Object value = isEmpty ? valueOf(field.getType(), mark) : null;
            if (value != null) {
                field.set(instance, value);
            }
        }
    }

    private @Nullable Object valueOf(Class<?> type, Annotation mark) throws ReflectiveOperationException {
        return switch (mark.annotationType().getSimpleName()) {
            case "Autowired", "Inject" -> instanceOf(type);
            case "Value" -> type.getName().equals(SPRING_IO + "Resource") ? resource(type, mark) : null;
            default -> null;
        };
    }

    private @Nullable Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        if (!made.containsKey(type) && canBeMade(type)) {
            Constructor<?> constructor = type.getDeclaredConstructors()[0];
            @Nullable Object[] arguments = new Object[constructor.getParameterCount()];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = instanceOf(constructor.getParameterTypes()[i]);
            }
            constructor.setAccessible(true);
            fillIn(Reflection.construct(constructor, arguments));
        }
        return made.get(type);
    }

    private static boolean canBeMade(Class<?> type) {
        return !EntryPoint.isOfJdk(type)
                && !type.isEnum()
                && type.getDeclaredConstructors().length == 1
                && !Modifier.isAbstract(type.getModifiers())
                && Stream.of(type.getDeclaredConstructors()[0].getParameterTypes())
                        .allMatch(InjectedFields::canBeMade);
    }

    /** The project's own Spring reads a location such as {@code classpath:day1.txt}. */
    private static @Nullable Object resource(Class<?> type, Annotation mark) throws ReflectiveOperationException {
        Class<?> loader = Reflection.beside(type, SPRING_IO + "DefaultResourceLoader");
        Object location = mark.annotationType().getMethod("value").invoke(mark);
        return Reflection.invoke(
                loader.getMethod("getResource", String.class), Reflection.instantiate(loader), location);
    }
}

package dev.tinsel.runner.source.methods;

import dev.tinsel.runner.core.host.PluginException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls plugin code by reflection, so that what it throws comes out unwrapped. */
public final class Reflection {
    private Reflection() {}

    public static Object instantiate(Class<?> type) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return construct(constructor);
        } catch (NoSuchMethodException e) {
            throw new PluginException(type.getName() + " needs a constructor without arguments.");
        }
    }

    public static Object construct(Constructor<?> constructor, Object... arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw unchecked(e.getTargetException());
        } catch (ReflectiveOperationException e) {
            throw new PluginException(constructor + " cannot be called.");
        }
    }

    public static @Nullable Object invoke(Method method, @Nullable Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw unchecked(e.getTargetException());
        } catch (IllegalAccessException e) {
            throw new PluginException(method + " cannot be called.");
        }
    }

    public static @Nullable Object read(Field field, @Nullable Object target) {
        try {
            return field.get(target);
        } catch (IllegalAccessException e) {
            throw new PluginException(field + " cannot be read.");
        }
    }

    /** Loads a class as another would. */
    public static Class<?> beside(Class<?> other, String name) {
        return load(other.getClassLoader(), name);
    }

    /** Loads a class, and runs none of its code. */
    public static Class<?> load(ClassLoader loader, String name) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new PluginException("There is no class " + name + ". Build the project again.");
        }
    }

    /** Throws anything as it is, checked or not: the host catches and reports whatever a plugin throws. */
    @SuppressWarnings("unchecked")
    public static <T extends Throwable> RuntimeException unchecked(Throwable thrown) throws T {
        throw (T) thrown;
    }

    /** Returns the names of an enum's constants, or none for another class. It runs none of the class's code. */
    public static List<String> constantsOf(Class<?> type) {
        return Stream.of(type.getDeclaredFields())
                .filter(Field::isEnumConstant)
                .map(Field::getName)
                .toList();
    }
}

package dev.tinsel.runner.host.loading;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.runner.host.PluginException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method that solves a part, with the constructor that makes its instance.
 *
 * @param constructor null for a static method
 */
record PartMethod(Method method, List<Feed> feeds, @Nullable Constructor<?> constructor, List<Feed> constructorFeeds) {
    /** Returns the methods that a class declares or inherits, the nearest first. */
    static Stream<Method> all(Class<?> type) {
        return Stream.concat(
                        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                                .flatMap(owner -> Arrays.stream(owner.getDeclaredMethods())),
                        Arrays.stream(type.getMethods()))
                .filter(method -> !method.isBridge());
    }

    /** Returns the method of that name that fits, null if there is none of that name, and else says what is wrong. */
    static @Nullable PartMethod find(Class<?> type, String name) {
        List<Method> named =
                all(type).filter(method -> method.getName().equals(name)).toList();
        if (named.isEmpty()) {
            return null;
        }
        Method method = best(named, true)
                .orElseThrow(() -> misfit(type, "each parameter of " + name + " must be one of " + Feed.TYPES));
        if (!Results.mayAnswer(method.getReturnType())) {
            throw misfit(type, name + " returns " + method.getReturnType().getSimpleName() + ", not " + Results.TYPES);
        }
        method.setAccessible(true);
        List<Feed> feeds = Feed.of(method).orElseThrow();
        if (Modifier.isStatic(method.getModifiers())) {
            return new PartMethod(method, feeds, null, List.of());
        }
        Constructor<?> constructor = best(List.of(type.getDeclaredConstructors()), !Feed.bringsInput(feeds))
                .filter(any -> !Modifier.isAbstract(type.getModifiers()))
                .orElseThrow(() -> misfit(
                        type,
                        name + " is not static, and the class has no constructor that takes nothing, or "
                                + Feed.TYPES));
        constructor.setAccessible(true);
        return new PartMethod(method, feeds, constructor, Feed.of(constructor).orElseThrow());
    }

    static PluginException misfit(Class<?> type, String reason) {
        return new PluginException(type.getName() + " cannot be run as a solution: " + reason + ".");
    }

    /** Of the overloads that can be fed, prefers those that take the input, or those that do not; then the shortest. */
    private static <T extends Executable> Optional<T> best(List<T> overloads, boolean withInput) {
        return overloads.stream()
                .filter(code -> Feed.of(code).isPresent())
                .min(Comparator.<T, Boolean>comparing(
                                code -> Feed.bringsInput(Feed.of(code).orElseThrow()) != withInput)
                        .thenComparing(Executable::getParameterCount));
    }

    boolean takesInput() {
        return Feed.bringsInput(feeds) || Feed.bringsInput(constructorFeeds);
    }

    @Nullable
    Object newTarget(Input input, Context context) {
        return constructor == null
                ? null
                : Reflection.construct(constructor, Feed.arguments(constructorFeeds, input, context));
    }

    @Nullable
    Object call(@Nullable Object target, Input input, Context context) {
        return Reflection.invoke(method, target, Feed.arguments(feeds, input, context));
    }
}

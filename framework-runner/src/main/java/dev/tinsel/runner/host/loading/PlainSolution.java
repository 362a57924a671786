package dev.tinsel.runner.host.loading;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.api.Solver;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.host.PluginException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adopts a class that knows nothing of Tinsel. Each part gets a new instance and its own copy of the input, without the
 * final newline, as it would if it were run alone.
 */
final class PlainSolution implements Puzzle {
    private final Class<?> type;
    private final Day day;
    private final Method part1;
    private final @Nullable Method part2;

    PlainSolution(Class<?> type, Day day) {
        this.type = type;
        this.day = day;
        Method first = find("part1");
        if (first == null) {
            throw misfit("it has no method part1");
        }
        part1 = first;
        part2 = find("part2");
    }

    @Override
    public PuzzleInfo info() {
        return PuzzleInfo.of(day.year(), day.day(), type.getSimpleName());
    }

    @Override
    public Solver parse(Input input) {
        String text = input.text();
        return new Solver() {
            @Override
            public Answer part1(Context context) {
                return call(part1, text);
            }

            @Override
            public Answer part2(Context context) {
                return part2 == null ? Answer.noSuchPart() : call(part2, text);
            }
        };
    }

    private Answer call(Method part, String text) {
        Object argument = part.getParameterTypes()[0] == String.class
                ? text.substring(0, text.length() - 1)
                : new ArrayList<>(text.lines().toList());
        Object target = Modifier.isStatic(part.getModifiers()) ? null : Reflection.instantiate(type);
        Object result = Reflection.invoke(part, target, argument);
        if (result instanceof Double || result instanceof Float) {
            return Answer.of(
                    new BigDecimal(result.toString()).stripTrailingZeros().toPlainString());
        }
        if (result == null || !isAnswer(result.getClass())) {
            throw new PluginException(type.getName() + "." + part.getName() + " returned "
                    + (result == null ? "null" : "a " + result.getClass().getSimpleName()) + ", not a number or text.");
        }
        return Answer.of(result.toString());
    }

    /** Returns the method of that name that fits, null if there is none of that name, and else says what is wrong. */
    private @Nullable Method find(String name) {
        List<Method> named = Stream.concat(
                        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                                .flatMap(owner -> Arrays.stream(owner.getDeclaredMethods())),
                        Arrays.stream(type.getMethods()))
                .filter(method -> method.getName().equals(name) && !method.isBridge())
                .toList();
        if (named.isEmpty()) {
            return null;
        }
        Method part = named.stream()
                .filter(PlainSolution::takesInput)
                .findFirst()
                .orElseThrow(() -> misfit(name + " must take one parameter, a String or a List<String>"));
        Class<?> result = MethodType.methodType(part.getReturnType()).wrap().returnType();
        if (!isAnswer(result) && result != Object.class) {
            throw misfit(name + " returns " + part.getReturnType().getSimpleName() + ", not a number or text");
        }
        boolean instantiable = !Modifier.isAbstract(type.getModifiers())
                && Arrays.stream(type.getDeclaredConstructors()).anyMatch(made -> made.getParameterCount() == 0);
        if (!Modifier.isStatic(part.getModifiers()) && !instantiable) {
            throw misfit(name + " is not static, and the class has no constructor without arguments");
        }
        part.setAccessible(true);
        return part;
    }

    private static boolean takesInput(Method method) {
        return method.getParameterCount() == 1
                && method.getGenericParameterTypes()[0]
                        .getTypeName()
                        .matches("java.lang.String|java.util.List(<(\\? extends )?java.lang.String>)?");
    }

    private static boolean isAnswer(Class<?> result) {
        return Number.class.isAssignableFrom(result)
                || CharSequence.class.isAssignableFrom(result)
                || result == Character.class;
    }

    private PluginException misfit(String reason) {
        return new PluginException(type.getName() + " cannot be run as a solution: " + reason + ".");
    }
}

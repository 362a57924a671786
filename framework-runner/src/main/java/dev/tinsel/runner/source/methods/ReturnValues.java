package dev.tinsel.runner.source.methods;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.tools.Point3;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.support.bytecode.CallGraph;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes an answer of what a plain class returns. */
public final class ReturnValues {
    /** The types as a message lists them. */
    static final String TYPES = "a number, text, a Point, an Answer, a Grid or an Optional of one";

    private static final List<Class<?>> ANSWERS = List.of(
            Number.class,
            CharSequence.class,
            Character.class,
            char[].class,
            Point.class,
            Point3.class,
            Answer.class,
            Grid.class,
            Optional.class,
            OptionalLong.class,
            OptionalInt.class);

    /** Enough instructions to load a constant, box it and return it. */
    private static final int LONGEST_STUB = 3;

    private ReturnValues() {}

    /** Tells whether a method of that return type can give an answer. */
    public static boolean mayAnswer(Class<?> declared) {
        Class<?> boxed = MethodType.methodType(declared).wrap().returnType();
        return boxed.isAssignableFrom(String.class)
                || ANSWERS.stream().anyMatch(answer -> answer.isAssignableFrom(boxed));
    }

    private static boolean isAnswer(@Nullable Object value) {
        return ANSWERS.stream().anyMatch(answer -> answer.isInstance(value));
    }

    /**
     * Turns what a part returned into its outcome.
     *
     * @param ifEmpty what an empty optional means
     */
    public static Parts.Outcome outcome(EntryPoint entry, @Nullable Object returned, Answer ifEmpty) {
        Object result = returned instanceof Optional<?> optional && optional.isPresent() ? optional.get() : returned;
        Answer answer = answer(entry, result, ifEmpty);
        return new Parts.Outcome(answer, doubtOfStub(entry, answer), precisionWarning(result));
    }

    /** A null that a day inherits, or that is all of a method, is a part that it has not written. */
    private static Answer answer(EntryPoint entry, @Nullable Object result, Answer ifEmpty) {
        if (result == null && (entry.isInherited() || isConstant(entry))) {
            return Answer.noSuchPart();
        }
        if (result instanceof Optional<?> optional) {
            return optional.isEmpty() ? ifEmpty : answer(entry, optional.get(), ifEmpty);
        } else if (result instanceof OptionalLong optional) {
            return optional.isEmpty() ? ifEmpty : Answer.of(optional.getAsLong());
        } else if (result instanceof OptionalInt optional) {
            return optional.isEmpty() ? ifEmpty : Answer.of(optional.getAsInt());
        } else if (result instanceof Answer answer) {
            return answer;
        } else if (result instanceof Grid picture) {
            return Answer.of(picture);
        } else if (result == null || (isFloating(result) && !Double.isFinite(((Number) result).doubleValue()))) {
            throw noAnswer(entry, String.valueOf(result));
        } else if (isAnswer(result)) {
            return Answer.of(textOf(result));
        }
        throw noAnswer(entry, "a " + result.getClass().getSimpleName());
    }

    /** Tells whether a text is one that a part returns in place of an answer. */
    public static boolean isPlaceholder(String text) {
        return text.matches(
                "(?i)-1|0|\\W*|todo\\W*|part\\W*(1|2|one|two)|tbd|n/a|null|none|un(known|solved|implemented)|(not|no) .*");
    }

    /** An inherited method may also do real work, or pass on a stub's result, so both its code and its result count. */
    private static @Nullable Doubt doubtOfStub(EntryPoint entry, Answer answer) {
        String text = answer.text().orElse(null);
        if (text == null || !entry.isInherited() || !(isPlaceholder(text) || isConstant(entry))) {
            return null;
        }
        String reason = entry.name() + " is inherited from "
                + entry.method().getDeclaringClass().getSimpleName() + ", and looks like a stub.";
        return new Doubt(reason, List.of(), List.of(new Doubt.Value(text, text)));
    }

    /** Labels and line numbers have no opcode. A variable is the instance or a parameter, which a constant does not use. */
    private static boolean isConstant(EntryPoint entry) {
        Class<?> owner = entry.method().getDeclaringClass();
        return !EntryPoint.isOfJdk(owner)
                && new CallGraph(owner)
                        .codeOf(entry.method())
                        .map(code -> code.instructions().stream()
                                .filter(one -> one.getOpcode() >= 0)
                                .toList())
                        .filter(code ->
                                code.size() <= LONGEST_STUB && code.stream().noneMatch(VarInsnNode.class::isInstance))
                        .isPresent();
    }

    /** Writes a whole number with all its digits and no point, and no number with an exponent. */
    private static String textOf(@Nullable Object value) {
        if (value instanceof Point point) {
            return Answer.of(point).toString();
        } else if (value instanceof Point3 point) {
            return Answer.of(point).toString();
        } else if (value instanceof char[] characters) {
            return new String(characters);
        } else if (value instanceof BigDecimal number) {
            return (number.stripTrailingZeros().scale() <= 0 ? number.stripTrailingZeros() : number).toPlainString();
        }
        if (value instanceof Number number && isFloating(number) && Double.isFinite(number.doubleValue())) {
            double exact = number.doubleValue();
            // The usual text of a double has only as many digits as tell it from its neighbours.
            return (exact == Math.rint(exact)
                            ? new BigDecimal(exact)
                            : new BigDecimal(number.toString()).stripTrailingZeros())
                    .toPlainString();
        }
        return String.valueOf(value);
    }

    private static @Nullable String precisionWarning(@Nullable Object result) {
        int exactBits = result instanceof Float ? 24 : 53;
        return result instanceof Number number
                        && isFloating(number)
                        && Math.abs(number.doubleValue()) > (double) (1L << exactBits)
                ? textOf(number) + " comes from a " + (result instanceof Float ? "float" : "double") + " beyond 2^"
                        + exactBits + ", so its last digits may be lost. Count in a long or a BigInteger."
                : null;
    }

    private static boolean isFloating(Object value) {
        return value instanceof Double || value instanceof Float;
    }

    /** Returns the two answers in what a method for the whole day gave, if that holds just two. Part 2 may be null. */
    public static Optional<List<@Nullable Object>> bothParts(@Nullable Object result) {
        Map<String, @Nullable Object> items = items(result);
        List<String> names = List.copyOf(items.keySet());
        List<@Nullable Object> values = new ArrayList<>(items.values());
        if (values.size() != 2
                || values.get(0) == null
                || names.get(0).matches("x|y|rows?|cols?|r|c")
                || !values.stream().allMatch(value -> value == null || mayAnswer(value.getClass()))) {
            return Optional.empty();
        }
        if (names.get(0).matches("(?i).*(2|two|second)")) {
            Collections.reverse(values);
        }
        return Optional.of(values);
    }

    /** Returns what a method gave, as if it had printed it: a line for each of several things. */
    public static List<String> lines(@Nullable Object result) {
        List<String> lines = new ArrayList<>();
        boolean named = result instanceof Record || hasNoText(result);
        boolean several = result instanceof Iterable
                || (result != null && result.getClass().isArray());
        if ((named || several) && !isAnswer(result)) {
            items(result).forEach((name, value) -> lines.add((named ? name + ": " : "") + textOf(value)));
        } else {
            lines.add(textOf(result));
        }
        return lines.stream().flatMap(String::lines).toList();
    }

    /** Tells whether its {@code toString} is that of {@code Object}. */
    private static boolean hasNoText(@Nullable Object result) {
        return result != null
                && String.valueOf(result).startsWith(result.getClass().getName() + "@")
                && !result.getClass().isArray();
    }

    /** Returns the elements of a collection or array by their places, and the fields of anything else by their names. */
    private static Map<String, @Nullable Object> items(@Nullable Object result) {
        Map<String, @Nullable Object> items = new LinkedHashMap<>();
        if (result instanceof Map.Entry<?, ?> pair) {
            return items(Arrays.asList(pair.getKey(), pair.getValue()));
        } else if (result instanceof Iterable<?> several) {
            several.forEach(item -> items.put("#" + items.size(), item));
        } else if (result != null && result.getClass().isArray() && !isAnswer(result)) {
            for (int i = 0; i < Array.getLength(result); i++) {
                items.put("#" + i, Array.get(result, i));
            }
        } else if (result != null && !mayAnswer(result.getClass())) {
            for (Field field : result.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    items.put(field.getName(), Reflection.read(field, result));
                }
            }
        }
        return items;
    }

    private static PluginException noAnswer(EntryPoint entry, String what) {
        return new PluginException(
                entry.type().getName() + "." + entry.name() + " returned " + what + ", not " + TYPES + ".");
    }
}

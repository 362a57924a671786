package dev.tinsel.runner.host.methods;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Grid;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.loading.Reflection;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Makes an answer of what a plain class returns. */
public final class ReturnValues {
    /** The types as a message lists them. */
    static final String TYPES = "a number, text, an Answer, a Grid or an Optional of one";

    private static final List<Class<?>> ANSWERS = List.of(
            Number.class,
            CharSequence.class,
            Character.class,
            Answer.class,
            Grid.class,
            Optional.class,
            OptionalLong.class,
            OptionalInt.class);

    private ReturnValues() {}

    /** Tells whether a method of that return type can give an answer. */
    static boolean mayAnswer(Class<?> declared) {
        Class<?> boxed = MethodType.methodType(declared).wrap().returnType();
        return boxed.isAssignableFrom(String.class)
                || ANSWERS.stream().anyMatch(answer -> answer.isAssignableFrom(boxed));
    }

    /** Takes what an empty optional means. A null that a day inherits is a part that it has not written. */
    public static Answer answer(EntryPoint entry, @Nullable Object result, Answer ifEmpty) {
        if (result == null && Stubs.isInherited(entry)) {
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
        } else if ((result instanceof Double || result instanceof Float)
                && Double.isFinite(((Number) result).doubleValue())) {
            return Answer.of(
                    new BigDecimal(result.toString()).stripTrailingZeros().toPlainString());
        } else if (result instanceof Double || result instanceof Float || result == null) {
            throw noAnswer(entry, String.valueOf(result));
        } else if (result instanceof Number || result instanceof CharSequence || result instanceof Character) {
            return Answer.of(result.toString());
        }
        throw noAnswer(entry, "a " + result.getClass().getSimpleName());
    }

    /** Returns what a method for the whole day gave, as if it had printed it: a line for each of several things. */
    public static List<String> lines(@Nullable Object result) {
        List<@Nullable Object> items = new ArrayList<>();
        if (result instanceof Iterable<?> several) {
            several.forEach(items::add);
        } else if (result != null && result.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(result); i++) {
                items.add(Array.get(result, i));
            }
        } else if (result instanceof Record) {
            for (RecordComponent component : result.getClass().getRecordComponents()) {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                items.add(component.getName() + ": " + Reflection.invoke(accessor, result));
            }
        } else {
            items.add(result);
        }
        return items.stream().flatMap(item -> String.valueOf(item).lines()).toList();
    }

    private static PluginException noAnswer(EntryPoint entry, String what) {
        return new PluginException(
                entry.type().getName() + "." + entry.name() + " returned " + what + ", not " + TYPES + ".");
    }
}

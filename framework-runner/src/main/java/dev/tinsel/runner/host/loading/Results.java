package dev.tinsel.runner.host.loading;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Grid;
import dev.tinsel.runner.host.PluginException;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Makes an answer of what a plain class returns. */
final class Results {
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

    private Results() {}

    /** Tells whether a method of that return type can give an answer. */
    static boolean mayAnswer(Class<?> declared) {
        Class<?> boxed = MethodType.methodType(declared).wrap().returnType();
        return boxed.isAssignableFrom(String.class)
                || ANSWERS.stream().anyMatch(answer -> answer.isAssignableFrom(boxed));
    }

    /** Takes what an empty optional means, and the method's name for a message. */
    static Answer answer(@Nullable Object result, Answer ifEmpty, String method) {
        if (result instanceof Optional<?> optional) {
            return optional.isEmpty() ? ifEmpty : answer(optional.get(), ifEmpty, method);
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
            throw new PluginException(method + " returned " + result + ", not " + TYPES + ".");
        } else if (result instanceof Number || result instanceof CharSequence || result instanceof Character) {
            return Answer.of(result.toString());
        }
        throw new PluginException(method + " returned a " + result.getClass().getSimpleName() + ", not " + TYPES + ".");
    }
}

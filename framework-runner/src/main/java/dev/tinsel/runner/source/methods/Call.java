package dev.tinsel.runner.source.methods;

import java.lang.reflect.Executable;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method to call, with those arguments that its parameters' types do not tell.
 *
 * @param before the methods that are called first on each new instance, each with any arguments after its name
 * @param makers the call that makes the argument, for each type that Tinsel cannot supply, by its full name
 */
public record Call(
        String className,
        List<String> constructorArguments,
        String method,
        List<String> arguments,
        List<String> before,
        Map<String, Call> makers) {
    /** As an argument, it stands for the path of a file that holds the input. */
    public static final String FILE = "{file}";

    /** The method that stands for the constructor, for a class that does all its work there. */
    public static final String CONSTRUCTOR = "new";

    public Call(String className, List<String> constructorArguments, String method, List<String> arguments) {
        this(className, constructorArguments, method, arguments, List.of(), Map.of());
    }

    public static Call of(String className, String method) {
        return new Call(className, List.of(), method, List.of());
    }

    /** Returns the argument that picks one of several overloads, and fills no parameter, such as {@code <String+int>}. */
    public static String signatureOf(Executable code) {
        return Stream.of(code.getParameterTypes()).map(Class::getSimpleName).collect(Collectors.joining("+", "<", ">"));
    }

    /** Splits a text, which may be missing, at its spaces. */
    public static List<String> words(@Nullable String text) {
        return text == null || text.isBlank() ? List.of() : List.of(text.strip().split(" +", -1));
    }

    /** Returns a call of another method, written as in {@link #before}, on an instance that is made in the same way. */
    public Call to(String otherMethod) {
        List<String> words = words(otherMethod);
        return new Call(
                className, constructorArguments, words.get(0), words.subList(1, words.size()), List.of(), makers);
    }

    public Call after(List<String> setups) {
        return new Call(className, constructorArguments, method, arguments, setups, makers);
    }

    public Call withMakers(Map<String, Call> others) {
        return new Call(className, constructorArguments, method, arguments, before, others);
    }
}

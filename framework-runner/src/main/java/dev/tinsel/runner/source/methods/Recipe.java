package dev.tinsel.runner.source.methods;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.NamePattern;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to run a day that knows nothing of Tinsel.
 *
 * @param dayClass the class that stands for the day, which an adapter may ask for
 * @param calls one for each part, or one for the whole day
 * @param project the workspace, as an absolute path
 * @param inputFile where the day's input is kept, as an absolute path; empty if it is built into the day
 * @param online whether a day that finds its own input may use the network
 * @param processes whether it may start other programs
 * @param folder where the day's own file lies, as an absolute path
 * @param choice null if the settings name the entry
 */
public record Recipe(
        String title,
        String dayClass,
        List<Call> calls,
        String project,
        String inputFile,
        boolean online,
        boolean processes,
        String folder,
        @Nullable Choice choice) {
    /** As an argument, it stands for the path of a file that holds the input. */
    public static final String FILE = "{file}";

    /** The method that stands for the constructor, for a class that does all its work there. */
    public static final String CONSTRUCTOR = "new";

    /** Stands in for an input that is built into its day, so that the day's answers can be recorded. */
    public static final String BUILT_IN = "built in";

    /**
     * An entry point.
     *
     * @param root a folder or jar that comes first on the class path, or empty
     * @param directory the working directory, as an absolute path
     * @param className empty if the day lacks this part
     * @param before the methods that are called first on each new instance
     * @param typed the lines to type at its prompts; with none, standard input holds the input
     * @param makers the call that makes the argument, for each type that Tinsel cannot supply, by its full name
     */
    public record Call(
            String root,
            String directory,
            String className,
            List<String> constructorArguments,
            String method,
            List<String> arguments,
            List<String> before,
            List<String> typed,
            Map<String, Call> makers) {
        /** Returns a call of something else in the same surroundings. */
        public Call to(
                String otherClass, List<String> made, String otherMethod, List<String> given, List<String> first) {
            return new Call(root, directory, otherClass, made, otherMethod, given, first, typed, makers);
        }

        public Call withMakers(Map<String, Call> others) {
            return new Call(root, directory, className, constructorArguments, method, arguments, before, typed, others);
        }

        /** Writes it as the {@code solutions} setting would. */
        String notation() {
            return className + inBrackets(constructorArguments) + "#" + method + inBrackets(arguments);
        }

        private static String inBrackets(List<String> words) {
            return words.isEmpty() ? "" : "(" + String.join(" ", words) + ")";
        }
    }

    /** Makes the recipe of a class with the methods {@code part1} and {@code part2}. */
    public static Recipe plain(Class<?> type) {
        String name = type.getName();
        List<Call> calls = List.of(
                new Call("", "", name, List.of(), "part1", List.of(), List.of(), List.of(), Map.of()),
                new Call("", "", name, List.of(), "part2", List.of(), List.of(), List.of(), Map.of()));
        return new Recipe(type.getSimpleName(), name, calls, "", "", false, true, "", null);
    }

    public boolean isWholeDay() {
        return calls.size() == 1;
    }

    public Call call(int part) {
        return calls.get(isWholeDay() ? 0 : part - 1);
    }

    public boolean has(Choice.Trait trait) {
        return choice != null && choice.has(trait);
    }

    /** Tells whether some content only stands in for a file that the day opens, and that the settings do not name. */
    public boolean isStandIn(byte[] content) {
        return has(Choice.Trait.FINDS_ITS_INPUT)
                && !inputFile.isEmpty()
                && Arrays.equals(content, BUILT_IN.getBytes(UTF_8));
    }

    /** Writes the calls as the {@code solutions} setting would, such as <code>Day01#part{1|2}</code>. */
    public String notation() {
        List<String> written = calls.stream()
                .filter(call -> !call.className().isEmpty())
                .map(Call::notation)
                .toList();
        return NamePattern.pair(written.get(0), written.get(written.size() - 1));
    }
}

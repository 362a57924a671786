package dev.tinsel.runner.host;

import java.util.List;

/**
 * How to run a day that knows nothing of Tinsel.
 *
 * @param dayClass the class that stands for the day, which an adapter may ask for
 * @param calls one for each part, or one for the whole day
 * @param project the workspace, as an absolute path
 * @param inputFile where the day's input is kept, as an absolute path; empty if it is built into the day
 * @param online whether a day that finds its own input may use the network
 */
public record Recipe(
        String title, String dayClass, List<Call> calls, String project, String inputFile, boolean online) {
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
     */
    public record Call(
            String root,
            String directory,
            String className,
            List<String> constructorArguments,
            String method,
            List<String> arguments) {}

    /** Makes the recipe of a class with the methods {@code part1} and {@code part2}. */
    public static Recipe plain(Class<?> type) {
        String name = type.getName();
        List<Call> calls = List.of(
                new Call("", "", name, List.of(), "part1", List.of()),
                new Call("", "", name, List.of(), "part2", List.of()));
        return new Recipe(type.getSimpleName(), name, calls, "", "", false);
    }

    public boolean isWholeDay() {
        return calls.size() == 1;
    }

    public Call call(int part) {
        return calls.get(isWholeDay() ? 0 : part - 1);
    }
}

package dev.tinsel.runner.cli;

import dev.tinsel.runner.solve.Catalog;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.UserError;
import dev.tinsel.runner.workspace.Workspace;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParseResult;

/** One use of a command: its arguments, and the way to its services. */
record Invocation(ParseResult arguments, Workspace workspace, Terminal terminal, Function<Options, Session> sessions) {
    boolean has(String option) {
        return arguments.hasMatchedOption(option);
    }

    @Nullable
    String value(String option) {
        return has(option) ? arguments.matchedOption(option).stringValues().get(0) : null;
    }

    List<String> values(String option) {
        return has(option) ? arguments.matchedOption(option).stringValues() : List.of();
    }

    List<String> words() {
        return arguments.hasMatchedPositional(0)
                ? arguments.matchedPositional(0).stringValues()
                : List.of();
    }

    /** Returns the part that was asked for, or both. */
    List<Integer> parts() {
        String part = value("--part");
        if (part != null && !part.equals("1") && !part.equals("2")) {
            throw new UserError("--part takes 1 or 2, not \"" + part + "\".");
        }
        return part == null ? List.of(1, 2) : List.of(Integer.parseInt(part));
    }

    Map<String, String> puzzleOptions() {
        Map<String, String> options = new HashMap<>();
        for (String option : values("--option")) {
            int equals = option.indexOf('=');
            if (equals < 1) {
                throw new UserError("--option takes KEY=VALUE, not \"" + option + "\".");
            }
            options.put(option.substring(0, equals), option.substring(equals + 1));
        }
        return options;
    }

    /** When running all on whatever inputs there are, a day without one is no mistake. */
    boolean inputsOptional() {
        return words().isEmpty() && !has("--input") && !has("--fetch");
    }

    void forbidTogether(String option, String... others) {
        for (String other : others) {
            if (has(option) && has(other)) {
                throw new UserError(option + " and " + other + " do not go together. Leave one out.");
            }
        }
    }

    void require(String option, String companion) {
        if (has(option) && !has(companion)) {
            throw new UserError(option + " needs " + companion + " too.");
        }
    }

    Session open() {
        return open(true);
    }

    Session open(boolean samples) {
        for (String folder : values("--plugins")) {
            if (!Files.isDirectory(workspace.resolve(folder))) {
                throw new UserError("--plugins takes a folder, and there is none called " + folder + ".");
            }
        }
        return sessions.apply(new Options(
                values("--plugins"),
                values("--classpath"),
                value("--timeout"),
                value("--memory"),
                has("--in-process"),
                has("--verbose"),
                values("--input"),
                has("--fetch"),
                samples));
    }

    Catalog select(Session session) {
        return session.discovery().discover().select(words(), value("--source"));
    }
}

package dev.tinsel.runner.cli;

import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.support.base.UserError;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One command line, parsed. A flag that is switched off, as in {@code --yes=false}, counts as not given. */
public final class Arguments {
    private final Verb verb;
    private final List<String> words;
    private final Map<String, List<String>> given;

    Arguments(Verb verb, List<String> words, Map<String, List<String>> given) {
        this.verb = verb;
        this.words = words;
        this.given = given;
    }

    /** Returns those of {@code run --in-process}, for a program that runs its own class. */
    public static Arguments inProcess() {
        return new Arguments(Verb.RUN, List.of(), Map.of(Options.IN_PROCESS.name(), List.of("true")));
    }

    /** Returns those of a command line with no options. */
    public static Arguments none() {
        return new Arguments(Verb.RUN, List.of(), Map.of());
    }

    public <T> T get(Option<T> option) {
        return option.read(given.getOrDefault(option.name(), List.of()));
    }

    Verb verb() {
        return verb;
    }

    /** Tells whether the command is about the folder that the user is in, whatever workspace lies around it. */
    public boolean startsWorkspace() {
        return verb == Verb.INIT;
    }

    boolean has(Option<?> option) {
        return given.containsKey(option.name());
    }

    List<String> words() {
        return words;
    }

    Selection selection() {
        return new Selection(words, get(Options.SOURCE).orElse(null));
    }

    /** Returns the part that was asked for, or both. */
    List<Integer> parts() {
        Optional<Integer> part = get(Options.PART);
        return part.isPresent() ? List.of(part.get()) : List.of(1, 2);
    }

    /** When running all on whatever inputs there are, a day without one is no mistake. */
    boolean inputsOptional() {
        return words.isEmpty() && !has(Options.INPUT) && !has(Options.FETCH);
    }

    void forbidTogether(Option<?> option, Option<?>... others) {
        for (Option<?> other : others) {
            if (has(option) && has(other)) {
                throw new UserError(option.name() + " and " + other.name() + " do not go together. Leave one out.");
            }
        }
    }

    void require(Option<?> option, Option<?> companion) {
        if (has(option) && !has(companion)) {
            throw new UserError(option.name() + " needs " + companion.name() + " too.");
        }
    }
}

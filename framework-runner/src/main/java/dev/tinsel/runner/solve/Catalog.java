package dev.tinsel.runner.solve;

import dev.tinsel.runner.workspace.Day;
import dev.tinsel.runner.workspace.UserError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plugins in the order of their days, and the sources that could not be loaded. */
public record Catalog(List<Plugin> plugins, List<Problem> problems) {
    /** Keeps the plugins that some names and a source select. With a name, what could not be loaded is only a warning. */
    public Catalog select(List<String> names, @Nullable String source) {
        Set<Day> days = new HashSet<>();
        for (String name : names) {
            days.addAll(new Names(this).daysCalled(name));
        }
        List<Plugin> selected = new ArrayList<>();
        for (Plugin plugin : plugins) {
            if (names.isEmpty() || days.contains(plugin.day())) {
                selected.add(plugin);
            }
        }
        if (source != null) {
            String offered = selected.stream().map(Plugin::source).distinct().collect(Collectors.joining(", "));
            selected.removeIf(plugin -> !plugin.isFrom(source));
            if (selected.isEmpty()) {
                throw notFound("No selected puzzle comes from " + source + ". The sources are: " + offered + ".");
            }
        }
        boolean all = (names.isEmpty() && source == null) || problems.isEmpty();
        return new Catalog(
                selected,
                all ? problems : problems.stream().map(Problem::asWarning).toList());
    }

    /** What the user asked for may be among what could not be loaded, so the error lists that too. */
    public UserError notFound(String message) {
        return new UserError(message
                + problems.stream()
                        .map(problem -> "\nNot loaded: " + problem.source() + ": " + problem.message())
                        .collect(Collectors.joining()));
    }
}

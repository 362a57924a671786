package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.support.base.Day;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The selected plugins in the order of their days, and what could not be loaded. */
public record Catalog(List<Plugin> plugins, List<Problem> problems) {
    public static Catalog of(Plugin plugin) {
        return new Catalog(List.of(plugin), List.of());
    }

    /** Returns the days, each with its solutions. */
    public Map<Day, List<Plugin>> byDay() {
        Map<Day, List<Plugin>> days = new LinkedHashMap<>();
        for (Plugin plugin : plugins) {
            days.computeIfAbsent(plugin.day(), day -> new ArrayList<>()).add(plugin);
        }
        return days;
    }

    /** Leaves out the puzzles that come with Tinsel. They are not the user's solutions, whose answers may be sent. */
    public Catalog withoutBundled() {
        return new Catalog(plugins.stream().filter(plugin -> !plugin.bundled()).toList(), problems);
    }

    /** Tells whether some day has several solutions. */
    public boolean hasRivals() {
        return byDay().size() < plugins.size();
    }

    /** Tells whether something that was selected could not be loaded. */
    public boolean isBroken() {
        return problems.stream().anyMatch(problem -> problem.exitStatus() > 0);
    }
}

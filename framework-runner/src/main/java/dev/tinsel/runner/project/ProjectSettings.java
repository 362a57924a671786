package dev.tinsel.runner.project;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.workspace.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the settings say of the user's project.
 *
 * @param classpath entries that may still hold separators and stars
 * @param online whether days that find their own input may use the network
 * @param processes whether an entry that Tinsel chose may start other programs
 * @param plugins folders of plugins besides the workspace's own
 * @param newDay where new days go, if not into that folder
 */
public record ProjectSettings(
        List<String> classpath,
        List<String> sources,
        List<Notation> solutions,
        boolean online,
        boolean processes,
        List<String> plugins,
        Optional<NewDayPath> newDay) {
    /**
     * Reads and checks the settings.
     *
     * @param givenClasspath from the command line; unless it is empty, it replaces the setting
     */
    public static ProjectSettings of(Settings settings, List<String> givenClasspath) {
        List<Notation> solutions = new ArrayList<>();
        for (String item : settings.list("solutions")) {
            try {
                solutions.add(new Notation(item));
            } catch (UserError e) {
                throw settings.refuse("solutions", e.text());
            }
        }
        return new ProjectSettings(
                givenClasspath.isEmpty() ? settings.paths("classpath") : givenClasspath,
                settings.paths("sources"),
                solutions,
                allows(settings, "network"),
                allows(settings, "processes"),
                settings.paths("plugins"),
                settings.get("new", NewDayPath::parse));
    }

    private static boolean allows(Settings settings, String key) {
        String value = settings.get(key).orElse("refuse");
        if (!value.equals("allow") && !value.equals("refuse")) {
            throw settings.refuse(key, "The " + key + " setting is allow or refuse, not " + value + ".");
        }
        return value.equals("allow");
    }

    /** Returns where a day goes when it is written. */
    public NewDayPath pathFor(Day day) {
        return newDay.filter(path -> path.serves(day.year(), namedYears())).orElse(NewDayPath.DEFAULT);
    }

    /** Returns the years that {@code solutions} spells out. */
    public Set<Integer> namedYears() {
        return solutions.stream().map(Notation::year).filter(year -> year != 0).collect(Collectors.toSet());
    }
}

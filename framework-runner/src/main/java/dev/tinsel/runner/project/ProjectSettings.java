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
 * @param plugins folders of plugins besides the workspace's own
 * @param newDay where new days go, if not into that folder
 */
public record ProjectSettings(
        List<String> classpath,
        List<String> sources,
        List<Notation> solutions,
        boolean online,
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
        String network = settings.get("network").orElse("refuse");
        if (!network.equals("allow") && !network.equals("refuse")) {
            throw settings.refuse("network", "The network setting is allow or refuse, not " + network + ".");
        }
        return new ProjectSettings(
                givenClasspath.isEmpty() ? settings.paths("classpath") : givenClasspath,
                settings.paths("sources"),
                solutions,
                network.equals("allow"),
                settings.paths("plugins"),
                settings.get("new", NewDayPath::parse));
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

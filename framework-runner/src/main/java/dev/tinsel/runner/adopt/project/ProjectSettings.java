package dev.tinsel.runner.adopt.project;

import dev.tinsel.runner.adopt.program.AdoptedDay;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the settings say of the days that are adopted.
 *
 * @param online whether they may use the network
 * @param processes whether an entry that Tinsel chose may start other programs
 */
public record ProjectSettings(List<Notation> solutions, boolean online, boolean processes) {
    public static final String SOLUTIONS = "solutions";

    /** Reads and checks the settings. */
    public static ProjectSettings of(Settings settings) {
        List<Notation> solutions = new ArrayList<>();
        for (String item : settings.list(SOLUTIONS)) {
            try {
                solutions.add(new Notation(item));
            } catch (UserError e) {
                throw settings.refuse(SOLUTIONS, e.text());
            }
        }
        return new ProjectSettings(solutions, allows(settings, "network"), allows(settings, "processes"));
    }

    /** Returns the Java agent that a worker is likely to need, at a glance. */
    public static Optional<String> agentFor(Settings settings) {
        return settings.get(SOLUTIONS).isPresent() ? AdoptedDay.AGENT : Optional.empty();
    }

    private static boolean allows(Settings settings, String key) {
        String value = settings.get(key).orElse("refuse");
        if (!value.equals("allow") && !value.equals("refuse")) {
            throw settings.refuse(key, "The " + key + " setting is allow or refuse, not " + value + ".");
        }
        return value.equals("allow");
    }
}

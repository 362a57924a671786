package dev.tinsel.runner.run;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.host.Probe;
import dev.tinsel.runner.workspace.Settings;
import java.util.List;
import javax.inject.Inject;
import javax.inject.Provider;

/** The days that overflow on purpose, as the setting {@code wrapping} lists them. */
final class WrappingDays {
    private static final String KEY = "wrapping";

    private final Provider<Settings> settings;

    @Inject
    WrappingDays(Provider<Settings> settings) {
        this.settings = settings;
    }

    /** Returns those of some probes that apply to a day. */
    List<Probe> probesFor(Day day, List<Probe> wanted) {
        if (!wanted.contains(Probe.OVERFLOW) || !days().contains(day)) {
            return wanted;
        }
        return wanted.stream().filter(probe -> probe != Probe.OVERFLOW).toList();
    }

    private List<Day> days() {
        return settings.get().list(KEY).stream()
                .map(name -> DayNames.inPath(name)
                        .orElseThrow(
                                () -> settings.get().refuse(KEY, "\"" + name + "\" is no day. Write it like 2024/22.")))
                .toList();
    }
}

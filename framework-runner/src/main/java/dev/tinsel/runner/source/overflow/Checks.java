package dev.tinsel.runner.source.overflow;

import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.loading.AssertProbe;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.List;

/** The probes that look for mistakes: {@code assert}, and overflow unless the setting {@code wrapping} lists the day. */
public final class Checks implements Plan.Probes {
    static final String WRAPPING = "wrapping";

    @Override
    public List<Probe> of(Day day, Settings settings) {
        List<Day> wrapping = settings.list(WRAPPING).stream()
                .map(name -> DayNames.inPath(name)
                        .orElseThrow(
                                () -> settings.refuse(WRAPPING, "\"" + name + "\" is no day. Write it like 2024/22.")))
                .toList();
        return wrapping.contains(day) ? List.of(AssertProbe.ON) : List.of(new OverflowProbe(day), AssertProbe.ON);
    }
}

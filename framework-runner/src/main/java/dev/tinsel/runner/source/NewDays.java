package dev.tinsel.runner.source;

import dev.tinsel.runner.core.catalog.Origins;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.inject.Inject;
import javax.inject.Provider;

/** The days that Tinsel writes: where the {@code new} setting puts them, and which of the files there are such days. */
@PerRound
public final class NewDays {
    private final Workspace workspace;
    private final Optional<NewDayPath> path;
    private final Provider<Origins> origins;

    @Inject
    NewDays(Workspace workspace, Settings settings, Provider<Origins> origins) {
        this.workspace = workspace;
        this.path = settings.get("new", NewDayPath::parse);
        this.origins = origins;
    }

    /** Returns where a day goes when it is written. */
    public NewDayPath pathFor(Day day) {
        return path.filter(set -> set.serves(day.year(), origins.get().declaredYears()))
                .orElse(NewDayPath.DEFAULT);
    }

    /** Returns the source files that are marked as plain days, each with its day. */
    public Map<Path, Day> marked() {
        return path.isEmpty() ? Map.of() : path.get().markedFiles(workspace);
    }

    List<Path> files() {
        return path.map(set -> set.files(workspace)).orElse(List.of());
    }
}

package dev.tinsel.runner.play;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.catalog.Problem;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.support.base.UserError;
import java.util.Comparator;
import java.util.List;

/**
 * Names a puzzle in a way that outlasts a save, and a restart of the server.
 *
 * @param day such as {@code 2022/24}
 * @param source as in {@link Plugin#source}
 */
public record PuzzleId(String day, String source) {
    public static PuzzleId of(Plugin plugin) {
        return new PuzzleId(plugin.day().toString(), plugin.source());
    }

    /** @throws UserError if the workspace no longer has the puzzle */
    Catalog select(Round round) {
        try {
            return round.select(new Selection(List.of(day), source));
        } catch (UserError notFound) {
            throw new UserError(gone() + "\n" + notFound.text());
        }
    }

    /** @throws PluginException that says why the puzzle was not loaded */
    Plugin pluginIn(Catalog selected) {
        return selected.plugins().stream()
                .filter(plugin -> of(plugin).equals(this))
                .findFirst()
                .orElseThrow(() -> new PluginException(selected.problems().stream()
                        .max(Comparator.comparingInt(Problem::exitStatus))
                        .map(problem -> new Failure(
                                Failure.Kind.FAILED,
                                problem.source() + ": " + problem.message(),
                                problem.failure().trace(),
                                null))
                        .orElseGet(() -> Failure.of(Failure.Kind.FAILED, gone()))));
    }

    private String gone() {
        return "This tab's puzzle, " + day + " from " + source + ", is gone. Choose another.";
    }
}

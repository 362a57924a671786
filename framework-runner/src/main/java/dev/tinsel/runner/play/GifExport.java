package dev.tinsel.runner.play;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.play.game.HasView;
import dev.tinsel.runner.play.game.Picture;
import dev.tinsel.runner.play.trace.Trace;
import dev.tinsel.runner.play.trace.Wording;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.inject.Inject;

/** Writes a game's best route, or a search, as a GIF. */
public final class GifExport {
    /**
     * What to export.
     *
     * @param search the number of a search; without one, a puzzle that has a view gives its best route
     * @param speed moves or steps a second
     */
    public record Options(String file, int part, Optional<Integer> search, OptionalDouble speed) {}

    private final Round round;
    private final Workspace workspace;
    private final Terminal terminal;

    @Inject
    GifExport(Round round, Workspace workspace, Terminal terminal) {
        this.round = round;
        this.workspace = workspace;
        this.terminal = terminal;
    }

    /**
     * Writes the GIF, and returns the exit status.
     *
     * @param plugins if there are several, exactly one must have a view
     */
    public int run(List<Plugin> plugins, Options options, ChoiceResolver resolver) {
        List<Plugin> withView = options.search().isPresent()
                ? List.of()
                : plugins.stream().filter(this::hasView).toList();
        List<Plugin> candidates = withView.isEmpty() ? plugins : withView;
        if (candidates.size() > 1) {
            throw new UserError("--export needs one puzzle. Name it, or pick it with --source: "
                    + candidates.stream()
                            .map(plugin -> plugin.label() + " (" + plugin.source() + ")")
                            .collect(Collectors.joining(", ")));
        }
        Plugin plugin = candidates.get(0);
        String subject = plugin.source();
        try {
            Job job = resolver.resolve(round, plugin, new Choice(PuzzleId.of(plugin), options.part(), null, null));
            subject = job.input().name();
            return withView.isEmpty() ? exportSearch(plugin, job, options) : exportRoute(plugin, job, options);
        } catch (PluginException e) {
            return reportFailure(subject, e.failure());
        } catch (InputException e) {
            throw new UserError(e.text());
        } catch (IOException e) {
            throw UserError.cannot("write", options.file(), e);
        }
    }

    private boolean hasView(Plugin plugin) {
        try {
            return round.ask(new HasView(plugin.ref()));
        } catch (PluginException e) {
            terminal.warn(e.failure().message());
            return false;
        }
    }

    private int exportRoute(Plugin plugin, Job job, Options options) throws IOException {
        Function<int[], Picture> draw = moves -> job.draw(round, plugin, moves, -1);
        draw.apply(new int[0])
                .warnings()
                .forEach(warning -> terminal.warn(job.input().name() + ": " + warning));

        terminal.progress("Drawing the route");
        int[] way = job.bestWay(round, plugin, new int[0]).orElse(null);
        if (way == null) {
            return reportNothingToDraw("has no route", job);
        }
        RouteGif gif = new RouteGif(way.length, moves -> draw.apply(Arrays.copyOf(way, moves)));
        return write(gif.draw(options.speed()), job, options);
    }

    /** If the part fails, the search that failed is still exported, since it may show why. */
    private int exportSearch(Plugin plugin, Job job, Options options) throws IOException {
        terminal.progress("Tracing part " + options.part());
        TracedRun run = TracedRun.of(round, plugin, job, soFar -> {});
        Searches searches = run.searches();
        Failure failure = run.failure();
        int status = failure == null ? 0 : reportFailure(run.inputName(), failure);
        if (searches.main().isEmpty()) {
            return status > 0 ? status : reportNothingToDraw("makes no search with context.search()", job);
        }
        Trace.Search search =
                options.search().map(searches::numbered).or(searches::main).orElseThrow();
        write(searches.toGif(search, options.speed()), job, options);
        return status;
    }

    private int write(ExportedGif gif, Job job, Options options) throws IOException {
        SafeFiles.replace(workspace.resolve(options.file()), gif.bytes());
        terminal.print("Wrote " + options.file() + ": " + gif.description() + " on "
                + job.input().name() + " in " + Wording.count(gif.frames(), "frame") + ".");
        return 0;
    }

    private int reportNothingToDraw(String reason, Job job) {
        String input = job.input().name();
        terminal.note("error: Part " + job.part() + " " + reason + " on " + input + ", so nothing was written.");
        return 1;
    }

    private int reportFailure(String file, Failure failure) {
        terminal.note(failure.describe(file));
        return failure.kind() == Failure.Kind.BAD_INPUT ? 2 : 1;
    }
}

package dev.tinsel.runner.play;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.core.request.Solve;
import dev.tinsel.runner.core.run.Inputs;
import dev.tinsel.runner.play.game.BestWay;
import dev.tinsel.runner.play.game.GamePosition;
import dev.tinsel.runner.play.game.HasView;
import dev.tinsel.runner.play.game.Picture;
import dev.tinsel.runner.play.game.Show;
import dev.tinsel.runner.play.trace.Trace;
import dev.tinsel.runner.play.trace.Wording;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.UnaryOperator;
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

    private final Host host;
    private final Inputs inputs;
    private final Workspace workspace;
    private final Terminal terminal;

    @Inject
    GifExport(Host host, Inputs inputs, Workspace workspace, Terminal terminal) {
        this.host = host;
        this.inputs = inputs;
        this.workspace = workspace;
        this.terminal = terminal;
    }

    /**
     * Writes the GIF, and returns the exit status.
     *
     * @param plugins if there are several, exactly one must have a view
     * @param constants those of {@code --option}
     */
    public int run(List<Plugin> plugins, Options options, Map<String, String> constants) {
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
        PuzzleInput input = inputs.of(plugin).get(0);
        String inputName = input.name();
        try {
            Solve solve = new Solve(plugin.ref(), input.content().get(), List.of(options.part()), constants);
            return withView.isEmpty()
                    ? exportSearch(solve, inputName, options)
                    : exportRoute(solve, inputName, options);
        } catch (PluginException e) {
            return reportFailure(inputName, e.failure());
        } catch (InputException e) {
            throw new UserError(e.text());
        } catch (IOException e) {
            throw UserError.cannot("write", options.file(), e);
        }
    }

    private boolean hasView(Plugin plugin) {
        try {
            return host.ask(new HasView(plugin.ref()));
        } catch (PluginException e) {
            terminal.warn(e.failure().message());
            return false;
        }
    }

    private int exportRoute(Solve part, String inputName, Options options) throws IOException {
        GamePosition start = new GamePosition(part.input(), options.part(), new int[0]);
        Function<int[], Picture> draw = moves -> host.ask(new Show(part.ref(), start.withMoves(moves), -1));
        draw.apply(start.moves()).warnings().forEach(warning -> terminal.warn(inputName + ": " + warning));
        terminal.progress("Drawing the route");
        List<int[]> ways = host.ask(new BestWay(part.ref(), start));
        if (ways.isEmpty()) {
            return reportNothingToDraw("has no route", inputName, options);
        }
        int[] way = ways.get(0);
        RouteGif gif = new RouteGif(way.length, moves -> draw.apply(Arrays.copyOf(way, moves)));
        return write(gif.draw(options.speed()), inputName, options);
    }

    /** If the part fails, the search that failed is still exported, since it may show why. */
    private int exportSearch(Solve part, String inputName, Options options) throws IOException {
        terminal.progress("Tracing part " + options.part());
        TracedRun run = TracedRun.of(host, new TracedRun.Job(part, UnaryOperator.identity()), soFar -> {});
        Searches searches = run.searches();
        Failure failure = run.failure();
        int status = failure == null ? 0 : reportFailure(inputName, failure);
        if (searches.main().isEmpty()) {
            return status > 0
                    ? status
                    : reportNothingToDraw("makes no search with context.search()", inputName, options);
        }
        Trace.Search search =
                options.search().map(searches::numbered).or(searches::main).orElseThrow();
        write(searches.toGif(search, options.speed()), inputName, options);
        return status;
    }

    private int write(ExportedGif gif, String inputName, Options options) throws IOException {
        SafeFiles.replace(workspace.resolve(options.file()), gif.bytes());
        terminal.print("Wrote " + options.file() + ": " + gif.description() + " on " + inputName + " in "
                + Wording.count(gif.frames(), "frame") + ".");
        return 0;
    }

    private int reportNothingToDraw(String reason, String inputName, Options options) {
        terminal.note(
                "error: Part " + options.part() + " " + reason + " on " + inputName + ", so nothing was written.");
        return 1;
    }

    private int reportFailure(String inputName, Failure failure) {
        terminal.note(failure.describe(inputName));
        return failure.kind() == Failure.Kind.BAD_INPUT ? 2 : 1;
    }
}

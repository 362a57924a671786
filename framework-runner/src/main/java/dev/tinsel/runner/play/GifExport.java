package dev.tinsel.runner.play;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Trace;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.SafeFiles;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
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

    private final PlayService service;
    private final Workspace workspace;
    private final Terminal terminal;

    @Inject
    GifExport(PlayService service, Workspace workspace, Terminal terminal) {
        this.service = service;
        this.workspace = workspace;
        this.terminal = terminal;
    }

    /**
     * Writes the GIF, and returns the exit status.
     *
     * @param plugins if there are several, exactly one must have a view
     */
    public int run(List<Plugin> plugins, Options options, PlayService.Overrides overrides) {
        List<Plugin> withView = options.search().isPresent()
                ? List.of()
                : plugins.stream().filter(service::hasView).toList();
        List<Plugin> candidates = withView.isEmpty() ? plugins : withView;
        if (candidates.size() > 1) {
            throw new UserError("--export needs one puzzle. Name it, or pick it with --source: "
                    + candidates.stream()
                            .map(plugin -> plugin.label() + " (" + plugin.source() + ")")
                            .collect(Collectors.joining(", ")));
        }
        PartAndInput chosen = new PartAndInput(candidates.get(0), options.part(), null, null);
        String inputName = service.usualInput(chosen.plugin()).name();
        try {
            return withView.isEmpty()
                    ? exportSearch(chosen, inputName, options, overrides)
                    : exportRoute(chosen, inputName, options);
        } catch (PluginException e) {
            return reportFailure(inputName, e.failure());
        } catch (InputException e) {
            throw new UserError(e.text());
        } catch (IOException e) {
            throw UserError.cannot("write", options.file(), e);
        }
    }

    private int exportRoute(PartAndInput chosen, String inputName, Options options) throws IOException {
        Game game = service.startGame(chosen);
        game.current().picture().warnings().forEach(warning -> terminal.warn(inputName + ": " + warning));
        terminal.progress("Drawing the route");
        Optional<ExportedGif> gif = RouteGif.of(game, options.speed());
        return gif.isPresent()
                ? write(gif.get(), inputName, options)
                : reportNothingToDraw("has no route", chosen, inputName);
    }

    /** If the part fails, its search up to that point is still exported, since it may show why. */
    private int exportSearch(PartAndInput chosen, String inputName, Options options, PlayService.Overrides overrides)
            throws IOException {
        terminal.progress("Tracing part " + chosen.part());
        TracedRun run = service.traceOnce(chosen, overrides);
        Searches searches = run.searches();
        int status = run.failure() == null ? 0 : reportFailure(inputName, run.failure());
        if (searches.largest().isEmpty()) {
            return status > 0
                    ? status
                    : reportNothingToDraw("makes no search with context.search()", chosen, inputName);
        }
        Trace.Search search =
                options.search().map(searches::numbered).or(searches::largest).orElseThrow();
        write(searches.toGif(search, options.speed()), inputName, options);
        return status;
    }

    private int write(ExportedGif gif, String inputName, Options options) throws IOException {
        SafeFiles.replace(workspace.resolve(options.file()), gif.bytes());
        terminal.print("Wrote " + options.file() + ": " + gif.description() + " on " + inputName + " in " + gif.frames()
                + " frames.");
        return 0;
    }

    private int reportNothingToDraw(String reason, PartAndInput chosen, String inputName) {
        terminal.note("error: Part " + chosen.part() + " " + reason + " on " + inputName + ", so nothing was written.");
        return 1;
    }

    private int reportFailure(String inputName, Failure failure) {
        terminal.note(failure.describe(inputName));
        return failure.kind() == Failure.Kind.BAD_INPUT ? 2 : 1;
    }
}

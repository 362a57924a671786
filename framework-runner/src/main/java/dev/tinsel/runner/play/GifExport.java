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
    public record Order(String file, int part, Optional<Integer> search, OptionalDouble speed) {}

    private final Lobby lobby;
    private final Workspace workspace;
    private final Terminal terminal;

    @Inject
    GifExport(Lobby lobby, Workspace workspace, Terminal terminal) {
        this.lobby = lobby;
        this.workspace = workspace;
        this.terminal = terminal;
    }

    /**
     * Returns the exit status.
     *
     * @param plugins if there are several, exactly one must have a view
     */
    public int run(List<Plugin> plugins, Order order, Lobby.Given given) {
        List<Plugin> games = order.search().isPresent()
                ? List.of()
                : plugins.stream().filter(lobby::hasView).toList();
        List<Plugin> chosen = games.isEmpty() ? plugins : games;
        if (chosen.size() > 1) {
            throw new UserError("--export needs one puzzle. Name it, or pick it with --source: "
                    + chosen.stream()
                            .map(plugin -> plugin.label() + " (" + plugin.source() + ")")
                            .collect(Collectors.joining(", ")));
        }
        Subject subject = new Subject(chosen.get(0), order.part(), null, null);
        String input = lobby.usualInput(subject.plugin()).name();
        try {
            return games.isEmpty() ? search(subject, input, order, given) : route(subject, input, order);
        } catch (PluginException e) {
            return failed(input, e.failure());
        } catch (InputException e) {
            throw new UserError(e.text());
        } catch (IOException e) {
            throw UserError.cannot("write", order.file(), e);
        }
    }

    private int route(Subject subject, String input, Order order) throws IOException {
        Game game = lobby.start(subject);
        game.look().picture().warnings().forEach(warning -> terminal.warn(input + ": " + warning));
        terminal.progress("Drawing the route");
        Optional<Animation> animation = RouteFilm.of(game, order.speed());
        return animation.isPresent() ? write(animation.get(), input, order) : lacks("has no route", subject, input);
    }

    /** A part that fails is filmed as far as it came, since that may show why. */
    private int search(Subject subject, String input, Order order, Lobby.Given given) throws IOException {
        terminal.progress("Tracing part " + subject.part());
        Sighting sighting = lobby.trace(subject, given);
        Searches searches = sighting.searches();
        int status = sighting.failure() == null ? 0 : failed(input, sighting.failure());
        if (searches.main().isEmpty()) {
            return status > 0 ? status : lacks("makes no search with context.search()", subject, input);
        }
        Trace.Search search =
                order.search().map(searches::numbered).or(searches::main).orElseThrow();
        write(searches.film(search, order.speed()), input, order);
        return status;
    }

    private int write(Animation animation, String input, Order order) throws IOException {
        SafeFiles.replace(workspace.resolve(order.file()), animation.gif());
        terminal.print("Wrote " + order.file() + ": " + animation.subject() + " on " + input + " in "
                + animation.frames() + " frames.");
        return 0;
    }

    private int lacks(String lack, Subject subject, String input) {
        terminal.note("error: Part " + subject.part() + " " + lack + " on " + input + ", so nothing was written.");
        return 1;
    }

    private int failed(String input, Failure failure) {
        terminal.note(failure.describe(input));
        return failure.kind() == Failure.Kind.BAD_INPUT ? 2 : 1;
    }
}

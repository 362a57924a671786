package dev.tinsel.runner.cli;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Trace;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.play.Animation;
import dev.tinsel.runner.play.Game;
import dev.tinsel.runner.play.Lobby;
import dev.tinsel.runner.play.RouteFilm;
import dev.tinsel.runner.play.Searches;
import dev.tinsel.runner.play.Sighting;
import dev.tinsel.runner.play.Subject;
import dev.tinsel.runner.report.Findings;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.SafeFiles;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import javax.inject.Inject;

/** {@code tinsel play --export}: a game's best route, or a search, as a GIF. */
final class GifExport {
    static final Option<Optional<String>> EXPORT = Option.value(
            "--export",
            "FILE",
            "Write a GIF of the best route, or of a search if there is no view. No server starts.",
            GifExport::file);
    static final Option<Optional<Integer>> SEARCH = Option.value(
            "--search",
            "N",
            "With --export: the search of this number, as the page lists it.",
            text -> count("--search", text));
    static final Option<Optional<Integer>> SPEED =
            Option.value("--speed", "N", "With --export: the moves or steps a second.", text -> count("--speed", text));

    private final Lobby lobby;
    private final Workspace workspace;
    private final Terminal terminal;

    @Inject
    GifExport(Lobby lobby, Workspace workspace, Terminal terminal) {
        this.lobby = lobby;
        this.workspace = workspace;
        this.terminal = terminal;
    }

    /** Of several plugins, one that alone has a view is meant. */
    int run(List<Plugin> plugins, Arguments arguments, Lobby.Given given) {
        List<Plugin> games = arguments.has(SEARCH)
                ? List.of()
                : plugins.stream().filter(lobby::hasView).toList();
        List<Plugin> chosen = games.isEmpty() ? plugins : games;
        if (chosen.size() > 1) {
            throw new UserError("--export needs one puzzle. Name it, or pick it with --source: "
                    + chosen.stream()
                            .map(plugin -> plugin.label() + " (" + plugin.source() + ")")
                            .collect(Collectors.joining(", ")));
        }
        Subject subject = new Subject(chosen.get(0), arguments.parts().get(0), null, null);
        String input = lobby.usualInput(subject.plugin()).name();
        try {
            return games.isEmpty() ? search(subject, input, arguments, given) : route(subject, input, arguments);
        } catch (PluginException e) {
            return failed(input, e.failure());
        } catch (InputException e) {
            throw new UserError(e.text());
        } catch (IOException e) {
            throw UserError.cannot("write", arguments.get(EXPORT).orElseThrow(), e);
        }
    }

    private int route(Subject subject, String input, Arguments arguments) throws IOException {
        Game game = lobby.start(subject);
        game.look().picture().warnings().forEach(warning -> terminal.warn(input + ": " + warning));
        terminal.progress("Drawing the route");
        Optional<Animation> animation = RouteFilm.of(game, speed(arguments));
        return animation.isPresent() ? write(animation.get(), input, arguments) : lacks("has no route", subject, input);
    }

    /** A part that fails is filmed as far as it came, since that may show why. */
    private int search(Subject subject, String input, Arguments arguments, Lobby.Given given) throws IOException {
        terminal.progress("Tracing part " + subject.part());
        Sighting sighting = lobby.trace(subject, given);
        Searches searches = sighting.searches();
        int status = sighting.failure() == null ? 0 : failed(input, sighting.failure());
        if (searches.main().isEmpty()) {
            return status > 0 ? status : lacks("makes no search with context.search()", subject, input);
        }
        Trace.Search search =
                arguments.get(SEARCH).map(searches::numbered).or(searches::main).orElseThrow();
        write(searches.film(search, speed(arguments)), input, arguments);
        return status;
    }

    private int write(Animation animation, String input, Arguments arguments) throws IOException {
        String file = arguments.get(EXPORT).orElseThrow();
        SafeFiles.replace(workspace.resolve(file), animation.gif());
        terminal.print("Wrote " + file + ": " + animation.subject() + " on " + input + " in " + animation.frames()
                + " frames.");
        return 0;
    }

    private int lacks(String lack, Subject subject, String input) {
        terminal.note("error: Part " + subject.part() + " " + lack + " on " + input + ", so nothing was written.");
        return 1;
    }

    private int failed(String input, Failure failure) {
        terminal.note(Findings.describe(input, failure));
        return failure.kind() == Failure.Kind.BAD_INPUT ? 2 : 1;
    }

    private static OptionalDouble speed(Arguments arguments) {
        return arguments.get(SPEED).stream().mapToDouble(Integer::doubleValue).findFirst();
    }

    private static String file(String name) {
        if (!name.toLowerCase(Locale.ROOT).endsWith(".gif")) {
            throw new UserError("--export writes a GIF, so the file's name must end in .gif.");
        }
        return name;
    }

    private static int count(String option, String text) {
        if (!text.matches("[1-9]\\d{0,8}")) {
            throw new UserError(option + " takes a whole number from 1 up, not \"" + text + "\".");
        }
        return Integer.parseInt(text);
    }
}

package dev.tinsel.runner.cli;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.Discovery;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.catalog.Selection;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.play.Animation;
import dev.tinsel.runner.play.Game;
import dev.tinsel.runner.play.Lobby;
import dev.tinsel.runner.play.RouteFilm;
import dev.tinsel.runner.report.Findings;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.web.Browser;
import dev.tinsel.runner.web.GameApi;
import dev.tinsel.runner.web.PlayServer;
import dev.tinsel.runner.workspace.SafeFiles;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.net.BindException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** {@code tinsel play}. */
final class PlayCommand implements Command {
    private static final int USUAL_PORT = 2412;
    private static final Option<Optional<Integer>> PORT =
            Option.value("--port", "N", "The port on 127.0.0.1; 0 picks a free one.", PlayCommand::port);
    private static final Option<Boolean> NO_OPEN = Option.flag("--no-open", "Do not open a browser.");
    private static final Option<Optional<String>> EXPORT =
            Option.text("--export", "FILE", "Write the best route as a GIF, and start no server.");

    private static final Option<Optional<Integer>> SPEED =
            Option.value("--speed", "N", "The moves a second of the GIF.", PlayCommand::speed);

    private final Discovery discovery;
    private final Lobby lobby;
    private final Workspace workspace;
    private final Terminal terminal;

    @Inject
    PlayCommand(Discovery discovery, Lobby lobby, Workspace workspace, Terminal terminal) {
        this.discovery = discovery;
        this.lobby = lobby;
        this.workspace = workspace;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.words("NAME", "0..2", "The puzzle to start on.")
                .options(Options.INPUT.meaning("The input to offer, in place of the one that run would use."))
                .options(
                        Options.PART.meaning("The part to start on; 1 unless set."),
                        Options.SOURCE,
                        PORT,
                        NO_OPEN,
                        EXPORT,
                        SPEED)
                .examples("  tinsel play blizzard", "  tinsel play donut --part 2 --export route.gif");
    }

    @Override
    public int run(Arguments arguments) {
        int part = arguments.parts().get(0);
        Catalog named = discovery.select(arguments.selection());
        Findings.print(named.problems(), terminal);
        if (named.plugins().isEmpty() && named.isBroken()) {
            return 1;
        }
        List<Plugin> chosen = lobby.playable(named.plugins());
        if (chosen.isEmpty()) {
            throw new UserError("No selected puzzle offers a view, so there is nothing to play.");
        }
        Optional<String> export = arguments.get(EXPORT);
        if (export.isPresent()) {
            return export(
                    chosen,
                    part,
                    export.get(),
                    arguments.get(SPEED).stream()
                            .mapToDouble(Integer::doubleValue)
                            .findFirst());
        }
        List<Plugin> playable = lobby.playable(discovery.select(Selection.ALL).plugins());
        return serve(new GameApi(lobby, playable, chosen.get(chosen.size() - 1), part), arguments);
    }

    private static int port(String text) {
        if (!text.matches("\\d{1,5}") || Integer.parseInt(text) > 65_535) {
            throw new UserError("--port takes a number from 0 to 65535, not \"" + text + "\".");
        }
        return Integer.parseInt(text);
    }

    private int serve(GameApi api, Arguments arguments) {
        Integer port = arguments.get(PORT).orElse(null);
        try (PlayServer server = listen(api, port)) {
            terminal.print(server.address());
            boolean opened = !arguments.get(NO_OPEN) && Browser.open(server.address());
            terminal.note((opened ? "" : "Open that address in a browser. ") + "Ctrl-C ends the server.");
            new CountDownLatch(1).await();
        } catch (IOException e) {
            throw new UserError(
                    UserError.cannot("listen on port", String.valueOf(port), e).text() + " --port 0 picks a free one.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }

    private static PlayServer listen(GameApi api, @Nullable Integer port) throws IOException {
        if (port != null) {
            return new PlayServer(api, port);
        }
        try {
            return new PlayServer(api, USUAL_PORT);
        } catch (BindException taken) {
            return new PlayServer(api, 0);
        }
    }

    private static int speed(String text) {
        if (!text.matches("[1-9]\\d{0,5}")) {
            throw new UserError("--speed takes the moves a second, from 1 to 999999, not \"" + text + "\".");
        }
        return Integer.parseInt(text);
    }

    private int export(List<Plugin> chosen, int part, String file, OptionalDouble speed) {
        if (chosen.size() > 1) {
            throw new UserError("--export needs one puzzle. Name it, or pick it with --source: "
                    + chosen.stream()
                            .map(plugin -> plugin.label() + " (" + plugin.source() + ")")
                            .collect(Collectors.joining(", ")));
        }
        if (!file.toLowerCase(Locale.ROOT).endsWith(".gif")) {
            throw new UserError("--export writes a GIF, so the file's name must end in .gif.");
        }
        PuzzleInput input = lobby.usualInput(chosen.get(0));
        try {
            Game game = lobby.start(chosen.get(0), input.content().get(), part);
            game.look().picture().warnings().forEach(warning -> terminal.warn(input.name() + ": " + warning));
            Optional<Animation> animation = RouteFilm.of(game, speed);
            if (animation.isEmpty()) {
                terminal.note("error: Part " + part + " has no route on " + input.name() + ", so nothing was written.");
                return 1;
            }
            SafeFiles.replace(workspace.resolve(file), animation.get().gif());
            terminal.print("Wrote " + file + ": " + animation.get().subject() + " on " + input.name() + " in "
                    + animation.get().frames() + " frames.");
            return 0;
        } catch (PluginException fault) {
            terminal.note(Findings.describe(input.name(), fault.failure()));
            return fault.failure().kind() == Failure.Kind.BAD_INPUT ? 2 : 1;
        } catch (InputException e) {
            throw new UserError(e.text());
        } catch (IOException e) {
            throw UserError.cannot("write", file, e);
        }
    }
}

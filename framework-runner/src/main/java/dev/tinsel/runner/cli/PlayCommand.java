package dev.tinsel.runner.cli;

import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Fault;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.play.Animation;
import dev.tinsel.runner.play.Game;
import dev.tinsel.runner.play.Lobby;
import dev.tinsel.runner.play.RouteFilm;
import dev.tinsel.runner.report.Findings;
import dev.tinsel.runner.solve.Catalog;
import dev.tinsel.runner.solve.Plugin;
import dev.tinsel.runner.solve.Problem;
import dev.tinsel.runner.web.Browser;
import dev.tinsel.runner.web.GameApi;
import dev.tinsel.runner.web.PlayServer;
import dev.tinsel.runner.workspace.SafeFiles;
import dev.tinsel.runner.workspace.UserError;
import java.io.IOException;
import java.net.BindException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code tinsel play}. */
final class PlayCommand implements Command {
    private static final int USUAL_PORT = 2412;

    @Override
    public void declare(Syntax syntax) {
        syntax.words("NAME", "0..1", "The puzzle to start on.")
                .value("--input", "FILE", "The input to offer, in place of the one that run would use.")
                .value("--part", "1|2", "The part to start on; 1 unless set.")
                .source()
                .value("--port", "N", "The port on 127.0.0.1; 0 picks a free one.")
                .flag("--no-open", "Do not open a browser.")
                .value("--export", "FILE", "Write the best route as a GIF, and start no server.")
                .value("--speed", "N", "The moves a second of the GIF.")
                .examples("  tinsel play blizzard", "  tinsel play donut --part 2 --export route.gif");
    }

    @Override
    public int run(Invocation call) {
        int part = call.parts().get(0);
        String port = call.value("--port");
        if (port != null && (!port.matches("\\d{1,5}") || Integer.parseInt(port) > 65_535)) {
            throw new UserError("--port takes a number from 0 to 65535, not \"" + port + "\".");
        }
        try (Session session = call.open()) {
            Catalog all = session.discovery().discover();
            Catalog named = all.select(call.words(), call.value("--source"));
            Findings.print(all.problems().stream().map(Problem::asWarning).toList(), call.terminal());
            Lobby lobby = session.lobby();
            List<Plugin> playable = lobby.playable(all.plugins());
            List<Plugin> chosen =
                    playable.stream().filter(named.plugins()::contains).toList();
            if (chosen.isEmpty()) {
                throw new UserError("No selected puzzle offers a view, so there is nothing to play.");
            }
            String export = call.value("--export");
            if (export != null) {
                return export(call, lobby, chosen, part, export);
            }
            return serve(call, new GameApi(lobby, playable, chosen.get(chosen.size() - 1), part), port);
        }
    }

    private static int serve(Invocation call, GameApi api, @Nullable String port) {
        try (PlayServer server = listen(api, port)) {
            call.terminal().print(server.address());
            boolean opened = !call.has("--no-open") && Browser.open(server.address());
            call.terminal().note((opened ? "" : "Open that address in a browser. ") + "Ctrl-C ends the server.");
            new CountDownLatch(1).await();
        } catch (IOException e) {
            throw new UserError(
                    UserError.cannot("listen on port", String.valueOf(port), e).text() + " --port 0 picks a free one.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }

    private static PlayServer listen(GameApi api, @Nullable String port) throws IOException {
        if (port != null) {
            return new PlayServer(api, Integer.parseInt(port));
        }
        try {
            return new PlayServer(api, USUAL_PORT);
        } catch (BindException taken) {
            return new PlayServer(api, 0);
        }
    }

    private static OptionalDouble speed(Invocation call) {
        String speed = call.value("--speed");
        if (speed != null && !speed.matches("[1-9]\\d{0,5}")) {
            throw new UserError("--speed takes the moves a second, from 1 to 999999, not \"" + speed + "\".");
        }
        return speed == null ? OptionalDouble.empty() : OptionalDouble.of(Integer.parseInt(speed));
    }

    private static int export(Invocation call, Lobby lobby, List<Plugin> chosen, int part, String file) {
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
            game.look().picture().warnings().forEach(warning -> call.terminal().warn(input.name() + ": " + warning));
            Optional<Animation> animation = RouteFilm.of(game, speed(call));
            if (animation.isEmpty()) {
                call.terminal()
                        .note("error: Part " + part + " has no route on " + input.name() + ", so nothing was written.");
                return 1;
            }
            SafeFiles.replace(call.workspace().resolve(file), animation.get().gif());
            call.terminal()
                    .print("Wrote " + file + ": " + animation.get().subject() + " on " + input.name() + " in "
                            + animation.get().frames() + " frames.");
            return 0;
        } catch (Fault fault) {
            call.terminal().note(Findings.describe(input.name(), fault.failure()));
            return fault.failure().kind() == Failure.Kind.BAD_INPUT ? 2 : 1;
        } catch (InputException e) {
            throw new UserError(e.text());
        } catch (IOException e) {
            throw UserError.cannot("write", file, e);
        }
    }
}

package dev.tinsel.runner.cli;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.Discovery;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.catalog.Selection;
import dev.tinsel.runner.play.Lobby;
import dev.tinsel.runner.report.Findings;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.web.Api;
import dev.tinsel.runner.web.Browser;
import dev.tinsel.runner.web.PlayServer;
import java.io.IOException;
import java.net.BindException;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** {@code tinsel play}. */
final class PlayCommand implements Command {
    private static final int USUAL_PORT = 2412;
    private static final Option<Optional<Integer>> PORT =
            Option.value("--port", "N", "The port on 127.0.0.1; 0 picks a free one.", PlayCommand::port);
    private static final Option<Boolean> NO_OPEN = Option.flag("--no-open", "Do not open a browser.");

    private final Discovery discovery;
    private final Lobby lobby;
    private final GifExport export;
    private final Terminal terminal;

    @Inject
    PlayCommand(Discovery discovery, Lobby lobby, GifExport export, Terminal terminal) {
        this.discovery = discovery;
        this.lobby = lobby;
        this.export = export;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.words("NAME", "0..2", "The puzzle to start on.")
                .options(Options.INPUT.meaning("The input to offer, in place of the one that run would use."))
                .options(Options.PART.meaning("The part to start on; 1 unless set."), Options.SOURCE, Options.CONSTANTS)
                .options(PORT, NO_OPEN, GifExport.EXPORT, GifExport.SEARCH, GifExport.SPEED)
                .examples(
                        "  tinsel play today",
                        "  tinsel play blizzard",
                        "  tinsel play donut --part 2 --export route.gif");
    }

    @Override
    public int run(Arguments arguments) {
        arguments.require(GifExport.SEARCH, GifExport.EXPORT);
        arguments.require(GifExport.SPEED, GifExport.EXPORT);
        int part = arguments.parts().get(0);
        Lobby.Given given = new Lobby.Given(arguments.get(Options.INPUT), arguments.get(Options.CONSTANTS));
        Catalog named = discovery.select(arguments.selection());
        Findings.print(named.problems(), terminal);
        if (named.plugins().isEmpty()) {
            if (named.isBroken()) {
                return 1;
            }
            throw new UserError("There is no puzzle to play. Make one with: tinsel new today");
        }
        if (arguments.get(GifExport.EXPORT).isPresent()) {
            return export.run(named.plugins(), arguments, given);
        }
        // The latest day, and the user's own before one that comes with Tinsel.
        Plugin first = named.plugins().stream()
                .reduce((one, later) -> later.bundled() && !one.bundled() ? one : later)
                .orElseThrow();
        return serve(
                new Api(
                        lobby,
                        given,
                        named.plugins(),
                        () -> discovery.select(Selection.ALL).plugins(),
                        first,
                        part),
                arguments);
    }

    private static int port(String text) {
        if (!text.matches("\\d{1,5}") || Integer.parseInt(text) > 65_535) {
            throw new UserError("--port takes a number from 0 to 65535, not \"" + text + "\".");
        }
        return Integer.parseInt(text);
    }

    private int serve(Api api, Arguments arguments) {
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

    private static PlayServer listen(Api api, @Nullable Integer port) throws IOException {
        if (port != null) {
            return new PlayServer(api, port);
        }
        try {
            return new PlayServer(api, USUAL_PORT);
        } catch (BindException taken) {
            return new PlayServer(api, 0);
        }
    }
}

package dev.tinsel.runner.cli;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.report.ErrorPrinter;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.play.ChoiceResolver;
import dev.tinsel.runner.play.GifExport;
import dev.tinsel.runner.play.PlayService;
import dev.tinsel.runner.play.web.Api;
import dev.tinsel.runner.play.web.PlayServer;
import dev.tinsel.runner.support.base.Browser;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Workspace;
import dev.tinsel.runner.watch.Watcher;
import java.io.IOException;
import java.net.BindException;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** {@code tinsel play}. */
final class PlayCommand implements Command {
    private static final int DEFAULT_PORT = 2412;
    private static final Option<Optional<Integer>> PORT = Option.number(
            "--port", "N", "The port on 127.0.0.1; 0 picks a free one.", 0, 65_535, "a number from 0 to 65535");
    private static final Option<Boolean> NO_OPEN = Option.flag("--no-open", "Do not open a browser.");
    private static final Option<Optional<String>> EXPORT = Option.value(
                    "--export",
                    "FILE",
                    "Write a GIF of the best route, or of a search if there is no view. No server starts.",
                    PlayCommand::gifName)
            .ofPaths();
    private static final Option<Optional<Integer>> SEARCH =
            positiveNumber("--search", "With --export: the search of this number, as the page lists it.");
    private static final Option<Optional<Integer>> SPEED =
            positiveNumber("--speed", "With --export: the moves or steps a second.");

    private final Round round;
    private final Workspace workspace;
    private final Supplier<Round> rounds;
    private final Watcher watcher;
    private final GifExport export;
    private final Terminal terminal;

    @Inject
    PlayCommand(
            Round round,
            Workspace workspace,
            Supplier<Round> rounds,
            Watcher watcher,
            GifExport export,
            Terminal terminal) {
        this.round = round;
        this.workspace = workspace;
        this.rounds = rounds;
        this.watcher = watcher;
        this.export = export;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.words("NAME", "0..2", "The puzzle to start on.")
                .options(Options.INPUT.meaning("The input to offer, in place of the one that run would use."))
                .options(Options.PART.meaning("The part to start on; 1 unless set."), Options.SOURCE, Options.CONSTANTS)
                .options(PORT, NO_OPEN, EXPORT, SEARCH, SPEED)
                .examples(
                        "  tinsel play today",
                        "  tinsel play blizzard",
                        "  tinsel play 2022/12 --export search.gif",
                        "  tinsel play donut --part 2 --export route.gif");
    }

    @Override
    public int run(Arguments arguments) {
        arguments.require(SEARCH, EXPORT);
        arguments.require(SPEED, EXPORT);
        int part = arguments.parts().get(0);
        Catalog named = round.select(arguments.selection());
        ErrorPrinter.print(named.problems(), terminal);
        if (named.plugins().isEmpty()) {
            if (named.isBroken()) {
                return 1;
            }
            throw new UserError("There is no puzzle to play. Make one with: tinsel new today");
        }
        ChoiceResolver resolver =
                new ChoiceResolver(round, arguments.get(Options.INPUT), arguments.get(Options.CONSTANTS));
        Optional<String> gif = arguments.get(EXPORT);
        if (gif.isPresent()) {
            OptionalDouble speed = arguments.get(SPEED).stream()
                    .mapToDouble(Integer::doubleValue)
                    .findFirst();
            return export.run(
                    named.plugins(), new GifExport.Options(gif.get(), part, arguments.get(SEARCH), speed), resolver);
        }
        // Open on the latest day, but prefer the user's own days to the bundled ones.
        Plugin first = named.plugins().stream()
                .reduce((one, later) -> later.bundled() && !one.bundled() ? one : later)
                .orElseThrow();
        // The page's requests get hosts of their own, so this one's JVM can end.
        round.refresh();
        try (PlayService service = new PlayService(resolver, rounds, watcher, workspace);
                Api api = new Api(service, named.plugins(), first, part)) {
            return serve(api, arguments);
        }
    }

    private static String gifName(String name) {
        if (!name.toLowerCase(Locale.ROOT).endsWith(".gif")) {
            throw new UserError("--export writes a GIF, so the file's name must end in .gif.");
        }
        return name;
    }

    private static Option<Optional<Integer>> positiveNumber(String name, String description) {
        return Option.number(name, "N", description, 1, Integer.MAX_VALUE, "a whole number from 1 up");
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
            return new PlayServer(api, DEFAULT_PORT);
        } catch (BindException taken) {
            return new PlayServer(api, 0);
        }
    }
}

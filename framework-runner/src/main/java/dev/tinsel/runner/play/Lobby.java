package dev.tinsel.runner.play;

import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.run.Inputs;
import dev.tinsel.runner.terminal.Terminal;
import java.util.List;
import javax.inject.Inject;

/** The puzzles that can be played, and the way to start a game of one. */
public final class Lobby {
    private final Host host;
    private final Inputs inputs;
    private final Terminal terminal;

    @Inject
    Lobby(Host host, Inputs inputs, Terminal terminal) {
        this.host = host;
        this.inputs = inputs;
        this.terminal = terminal;
    }

    public List<Plugin> playable(List<Plugin> plugins) {
        return plugins.stream().filter(this::hasView).toList();
    }

    /** Returns the input that {@code run} would use. */
    public synchronized PuzzleInput usualInput(Plugin plugin) {
        return inputs.of(plugin).get(0);
    }

    public Game start(Plugin plugin, byte[] input, int part) {
        return new Game(host, plugin.ref(), input, part);
    }

    private boolean hasView(Plugin plugin) {
        try {
            return host.ask(new Request.HasView(plugin.ref()));
        } catch (PluginException e) {
            terminal.warn(e.failure().message());
            return false;
        }
    }
}

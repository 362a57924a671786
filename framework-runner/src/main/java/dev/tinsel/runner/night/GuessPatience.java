package dev.tinsel.runner.night;

import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.run.ForwardingListener;
import dev.tinsel.runner.run.RunListener;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Gives up on a guessed example that runs for long. It may be no input at all, and the real one is waiting behind it. */
public final class GuessPatience extends ForwardingListener {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final GuessedExamples guesses;
    private final Host host;
    private BooleanSupplier onGuess = () -> false;

    public GuessPatience(GuessedExamples guesses, Host host, RunListener next) {
        super(next);
        this.guesses = guesses;
        this.host = host;
    }

    @Override
    public void began(Plugin plugin, String input, String activity) {
        super.began(plugin, input, activity);
        List<Integer> parts =
                activity.endsWith(" 1") ? List.of(1) : activity.endsWith(" 2") ? List.of(2) : List.of(1, 2);
        onGuess = () -> guesses.isOnlyGuessed(plugin.day(), input, parts);
    }

    @Override
    public void progressed(Event.Progress progress) {
        super.progressed(progress);
        if (progress.nanos() < PATIENCE.toNanos()) {
            return;
        }
        boolean giveUp = onGuess.getAsBoolean();
        onGuess = () -> false;
        if (giveUp) {
            host.refresh();
            throw new PluginException(Failure.of(
                    Failure.Kind.TIMEOUT,
                    "Given up after " + PATIENCE.toSeconds() + " s, since the example is only a guess. To wait for it,"
                            + " give the part's answer there without a ?."));
        }
    }
}

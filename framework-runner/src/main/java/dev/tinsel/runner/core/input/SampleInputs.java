package dev.tinsel.runner.core.input;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.request.MakeSample;
import java.util.List;
import javax.inject.Inject;

/** The plugin's own made-up input, for want of a real one. */
public final class SampleInputs implements InputProvider {
    public static final String NAME = "sample";

    private final Host host;

    @Inject
    SampleInputs(Host host) {
        this.host = host;
    }

    @Override
    public List<PuzzleInput> find(Plugin plugin) {
        List<byte[]> made = host.ask(new MakeSample(plugin.ref()));
        return made.isEmpty() ? List.of() : List.of(new PuzzleInput(NAME, true, () -> made.get(0)));
    }
}

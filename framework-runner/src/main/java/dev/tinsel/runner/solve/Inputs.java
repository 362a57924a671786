package dev.tinsel.runner.solve;

import dev.tinsel.runner.host.Fault;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.InputProvider;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.input.SampleInputs;
import dev.tinsel.runner.input.WorkspaceInputs;
import java.util.List;
import javax.inject.Inject;

/** Asks the input providers in turn. */
public final class Inputs {
    private final List<InputProvider> providers;
    private final WorkspaceInputs own;
    private final Host host;

    @Inject
    Inputs(List<InputProvider> providers, WorkspaceInputs own, Host host) {
        this.providers = providers;
        this.own = own;
        this.host = host;
    }

    /** Returns at least one input. Where there is none, reading the one returned throws the reason. */
    public List<PuzzleInput> of(Plugin plugin) {
        try {
            for (InputProvider provider : providers) {
                List<PuzzleInput> found = provider.find(plugin.day(), () -> host.ask(new Request.Sample(plugin.ref())));
                if (!found.isEmpty()) {
                    return found;
                }
            }
            throw new InputException(
                    "There is no input for " + plugin.day() + ". Save it as " + ownPath(plugin)
                            + ", or run: tinsel fetch " + plugin.day() + ". Tried: "
                            + String.join(", ", own.paths(plugin.day())),
                    true);
        } catch (InputException | Fault reason) {
            return List.of(new PuzzleInput(reason instanceof Fault ? SampleInputs.NAME : ownPath(plugin), false, () -> {
                throw reason;
            }));
        }
    }

    String ownPath(Plugin plugin) {
        return own.paths(plugin.day()).get(0);
    }
}

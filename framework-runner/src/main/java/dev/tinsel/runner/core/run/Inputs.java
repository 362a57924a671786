package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Remedies;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputProvider;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.core.input.SampleInputs;
import dev.tinsel.runner.core.input.WorkspaceInputs;
import dev.tinsel.runner.support.base.Day;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.inject.Inject;

/** Asks the input providers in turn. */
@PerRound
public final class Inputs {
    private final List<InputProvider> providers;
    private final WorkspaceInputs own;
    private final Optional<Remedies> remedies;

    @Inject
    Inputs(Map<Integer, InputProvider> byRank, WorkspaceInputs own, Optional<Remedies> remedies) {
        this.providers = List.copyOf(new TreeMap<>(byRank).values());
        this.own = own;
        this.remedies = remedies;
    }

    /** Returns at least one input. Where there is none, reading the one returned throws the reason. */
    public List<PuzzleInput> of(Plugin plugin) {
        try {
            for (InputProvider provider : providers) {

                List<PuzzleInput> found = provider.find(plugin);
                if (!found.isEmpty()) {
                    return found;
                }
            }

            throw new InputException(
                    "There is no input for " + plugin.day() + ". Save it as " + ownPath(plugin)
                            + remedies.map(commands -> ", or run: " + commands.forMissingInput(plugin.day()))
                                    .orElse("") + ". Tried: "
                            + String.join(", ", own.paths(plugin.day())),
                    true);
        } catch (InputException reason) {
            return List.of(PuzzleInput.failing(ownPath(plugin), reason));
        } catch (PluginException reason) {
            return List.of(PuzzleInput.failing(SampleInputs.NAME, reason));
        }
    }

    /** Returns every path at which the user's input for a day is looked for. */
    List<String> paths(Day day) {
        return own.paths(day);
    }

    /** Says where the user's own inputs go, if some attempts had to make do with samples. */
    Optional<String> sampleNote(List<Attempt> attempts) {
        Set<String> paths = new LinkedHashSet<>();
        for (Attempt attempt : attempts) {
            if (attempt.kind() == Attempt.Kind.SAMPLE) {
                paths.add(ownPath(attempt.plugin()));
            }
        }
        return paths.isEmpty()
                ? Optional.empty()
                : Optional.of("A sample is a made-up input. Save your own as " + String.join(", ", paths) + ".");
    }

    private String ownPath(Plugin plugin) {
        return own.paths(plugin.day()).get(0);
    }
}

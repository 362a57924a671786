package dev.tinsel.runner.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Choice;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.InputProvider;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.input.SampleInputs;
import dev.tinsel.runner.input.WorkspaceInputs;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.inject.Inject;

/** Asks the input providers in turn. */
public final class Inputs {
    private final List<InputProvider> providers;
    private final WorkspaceInputs own;
    private final Host host;

    @Inject
    public Inputs(List<InputProvider> providers, WorkspaceInputs own, Host host) {
        this.providers = providers;
        this.own = own;
        this.host = host;
    }

    /** Returns at least one input. Where there is none, reading the one returned throws the reason. */
    public List<PuzzleInput> of(Plugin plugin) {
        try {
            for (InputProvider provider : providers) {
                if (provider.equals(own) && plugin.ref().source().hasBuiltInInput()) {
                    return standIn(Recipe.BUILT_IN);
                }
                List<PuzzleInput> found = provider.find(plugin.day(), () -> host.ask(new Request.Sample(plugin.ref())));
                if (!found.isEmpty()) {
                    return found;
                }
            }
            Recipe recipe = plugin.ref().source().recipe();
            if (recipe != null && recipe.has(Choice.Trait.FINDS_ITS_INPUT)) {
                return standIn("its own");
            }
            throw new InputException(
                    "There is no input for " + plugin.day() + ". Save it as " + ownPath(plugin)
                            + ", or run: tinsel fetch " + plugin.day() + ". Tried: "
                            + String.join(", ", own.paths(plugin.day())),
                    true);
        } catch (InputException reason) {
            return List.of(PuzzleInput.failing(ownPath(plugin), reason));
        } catch (PluginException reason) {
            return List.of(PuzzleInput.failing(SampleInputs.NAME, reason));
        }
    }

    /** Returns every path at which the user's input for a day is looked for. */
    public List<String> paths(Day day) {
        return own.paths(day);
    }

    /** Says where the user's own inputs go, if some attempts had to make do with samples. */
    public Optional<String> sampleNote(List<Attempt> attempts) {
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

    private static List<PuzzleInput> standIn(String name) {
        return List.of(new PuzzleInput(name, false, () -> Recipe.BUILT_IN.getBytes(UTF_8)));
    }

    private String ownPath(Plugin plugin) {
        return own.paths(plugin.day()).get(0);
    }
}

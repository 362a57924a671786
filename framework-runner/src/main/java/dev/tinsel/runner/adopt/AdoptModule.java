package dev.tinsel.runner.adopt;

import static java.nio.charset.StandardCharsets.UTF_8;

import dagger.Binds;
import dagger.Provides;
import dagger.multibindings.ElementsIntoSet;
import dagger.multibindings.IntKey;
import dagger.multibindings.IntoMap;
import dagger.multibindings.IntoSet;
import dev.tinsel.runner.adopt.program.AdoptedDay;
import dev.tinsel.runner.adopt.project.ProjectEngine;
import dev.tinsel.runner.adopt.project.ProjectSettings;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.catalog.Engine;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.core.input.InputProvider;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.support.workspace.SettingNames;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.List;
import java.util.Set;

/** Adds the days of a project that was written without Tinsel to a round. */
@dagger.Module
public abstract class AdoptModule {
    @Binds
    @IntoSet
    abstract Engine engine(ProjectEngine engine);

    @Provides
    @ElementsIntoSet
    @SettingNames
    static Set<String> settingNames() {
        return Set.of("solutions", "network", "processes");
    }

    @Provides
    @PerRound
    static ProjectSettings settings(Settings settings) {
        return ProjectSettings.of(settings);
    }

    /** A day whose input is in its code takes none from the workspace. */
    @Provides
    @IntoMap
    @IntKey(InputProvider.WORKSPACE - 1)
    static InputProvider builtInInput() {
        return plugin ->
                plugin.ref().source() instanceof AdoptedDay day && day.recipe().input() == null
                        ? standIn(Recipe.BUILT_IN)
                        : List.of();
    }

    /** A day that opens its own file can run where Tinsel knows of none. */
    @Provides
    @IntoMap
    @IntKey(InputProvider.SAMPLE + 1)
    static InputProvider ownFile() {
        return plugin -> plugin.ref().source() instanceof AdoptedDay day
                        && day.recipe().choice().has(Choice.Trait.FINDS_ITS_INPUT)
                ? standIn("its own")
                : List.of();
    }

    private static List<PuzzleInput> standIn(String name) {
        return List.of(new PuzzleInput(name, false, () -> Recipe.BUILT_IN.getBytes(UTF_8)));
    }
}

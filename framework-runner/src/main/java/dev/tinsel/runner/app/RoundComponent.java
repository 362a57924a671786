package dev.tinsel.runner.app;

import dagger.BindsInstance;
import dagger.Provides;
import dagger.Subcomponent;
import dev.tinsel.runner.adopt.AdoptModule;
import dev.tinsel.runner.cli.Arguments;
import dev.tinsel.runner.cli.Command;
import dev.tinsel.runner.cli.CommandModule;
import dev.tinsel.runner.core.RoundModule;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.site.SiteModule;
import dev.tinsel.runner.source.SourceModule;
import java.util.function.Supplier;

/** The Dagger component of one command, or of one round of a watch. Its modules are the list of Tinsel's features. */
@PerRound
@Subcomponent(
        modules = {
            RoundModule.class,
            SourceModule.class,
            AdoptModule.class,
            SiteModule.class,
            CommandModule.class,
            RoundComponent.LaterRounds.class
        })
interface RoundComponent {
    Command command();

    Round round();

    Host host();

    WorkspaceDays days();

    DayChecks checks();

    /** Makes one, which reads the workspace anew. */
    @Subcomponent.Factory
    interface Factory {
        RoundComponent create(@BindsInstance Arguments arguments);
    }

    /** Lets a command start rounds of its own. */
    @dagger.Module
    interface LaterRounds {
        @Provides
        static Supplier<Round> rounds(ProcessComponent process, Arguments arguments) {
            return () -> process.rounds().create(arguments).round();
        }
    }
}

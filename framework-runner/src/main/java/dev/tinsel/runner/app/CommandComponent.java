package dev.tinsel.runner.app;

import dagger.BindsInstance;
import dagger.Component;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.cli.Arguments;
import dev.tinsel.runner.cli.Command;
import dev.tinsel.runner.cli.CommandModule;
import dev.tinsel.runner.cli.Options;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.HostFactory;
import dev.tinsel.runner.run.Round;
import dev.tinsel.runner.site.DeadTokens;
import dev.tinsel.runner.terminal.LogLevel;
import java.nio.file.Files;
import javax.inject.Singleton;

/** The Dagger graph of one command, or of one round of a watch, on the workspace as it is then. */
@Singleton
@Component(modules = {MachineModule.class, PluginModule.class, InputModule.class, CommandModule.class})
public interface CommandComponent {
    static CommandComponent of(Machine machine, Arguments arguments, HostFactory hosts, SourceCache sources) {
        return DaggerCommandComponent.factory().create(machine, arguments, hosts, sources, new DeadTokens());
    }

    /** Returns what runs any command in a graph of its own. The hosts and the sources outlive it. */
    static Command commands(Machine machine, HostFactory hosts, SourceCache sources) {
        return arguments -> {
            for (String folder : arguments.get(Options.PLUGINS)) {
                if (!Files.isDirectory(machine.workspace().resolve(folder))) {
                    throw new UserError("--plugins takes a folder, and there is none called " + folder + ".");
                }
            }
            LogLevel.set(arguments.get(Options.VERBOSE));
            CommandComponent graph = of(machine, arguments, hosts, sources);
            try {
                return graph.command().run(arguments);
            } finally {
                graph.host().close();
            }
        };
    }

    Command command();

    Round round();

    Host host();

    /** What a graph starts from. */
    @Component.Factory
    interface Factory {
        CommandComponent create(
                @BindsInstance Machine machine,
                @BindsInstance Arguments arguments,
                @BindsInstance HostFactory hosts,
                @BindsInstance SourceCache sources,
                @BindsInstance DeadTokens dead);
    }
}

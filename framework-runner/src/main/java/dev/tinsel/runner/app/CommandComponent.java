package dev.tinsel.runner.app;

import dagger.BindsInstance;
import dagger.Component;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Discovery;
import dev.tinsel.runner.cli.Arguments;
import dev.tinsel.runner.cli.Command;
import dev.tinsel.runner.cli.CommandModule;
import dev.tinsel.runner.cli.Options;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.HostFactory;
import dev.tinsel.runner.run.AnswerGate;
import dev.tinsel.runner.run.Round;
import dev.tinsel.runner.site.DeadTokens;
import dev.tinsel.runner.terminal.LogLevel;
import java.nio.file.Files;
import javax.inject.Singleton;

/** The Dagger component of one command, or of one round of a watch. It reads the workspace anew. */
@Singleton
@Component(modules = {MachineModule.class, PluginModule.class, InputModule.class, CommandModule.class})
public interface CommandComponent {
    static CommandComponent of(Machine machine, Arguments arguments, HostFactory hosts, SourceCache sources) {
        return DaggerCommandComponent.factory().create(machine, arguments, hosts, sources, new DeadTokens());
    }

    /** Returns a command that makes a component for its arguments, and runs the command that they name. */
    static Command commands(Machine machine, HostFactory hosts, SourceCache sources) {
        return arguments -> {
            for (String folder : arguments.get(Options.PLUGINS)) {
                if (!Files.isDirectory(machine.workspace().resolve(folder))) {
                    throw new UserError("--plugins takes a folder, and there is none called " + folder + ".");
                }
            }
            LogLevel.set(arguments.get(Options.VERBOSE));
            CommandComponent component = of(machine, arguments, hosts, sources);
            try {
                return component.command().run(arguments);
            } finally {
                component.host().close();
            }
        };
    }

    Command command();

    Round round();

    Host host();

    Discovery discovery();

    AnswerGate gate();

    /** What a component starts from. All of it outlives the component. */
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

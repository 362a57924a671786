package dev.tinsel.runner.cli;

import dagger.Provides;
import dagger.multibindings.ElementsIntoSet;
import dagger.multibindings.IntKey;
import dagger.multibindings.IntoMap;
import dev.tinsel.runner.adopt.project.ProjectSettings;
import dev.tinsel.runner.core.host.Invocation;
import dev.tinsel.runner.core.host.Remedies;
import dev.tinsel.runner.core.input.InputProvider;
import dev.tinsel.runner.site.SiteInputs;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.workspace.SettingNames;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.List;
import java.util.Set;
import javax.inject.Provider;

/** Binds what a command line says. */
@dagger.Module
public final class CommandModule {
    private CommandModule() {}

    @Provides
    static Invocation invocation(Arguments arguments) {
        return new Invocation(
                arguments.get(Options.PLUGINS),
                arguments.get(Options.CLASSPATH),
                arguments.get(Options.INPUT),
                arguments.get(Options.VERBOSE),
                settings -> Options.hostOptions(arguments, settings));
    }

    @Provides
    @ElementsIntoSet
    @SettingNames
    static Set<String> settingNames() {
        return Set.of("memory", "timeout");
    }

    @Provides
    static Remedies remedies(Settings settings) {
        return new Remedies() {
            @Override
            public String forMissingInput(Day day) {
                return "tinsel fetch " + day;
            }

            @Override
            public String forMissingPlugin(Day day) {
                String advice = "Start one with: tinsel new " + day;
                return settings.get(ProjectSettings.SOLUTIONS).isEmpty()
                        ? advice
                        : advice + "\nIf your project has that day, find it with: tinsel learn " + day
                                + " ANSWER1 ANSWER2";
            }

            @Override
            public String forGuess() {
                return "--answer";
            }
        };
    }

    /** With {@code --fetch}, the site comes before a sample. */
    @Provides
    @IntoMap
    @IntKey(InputProvider.SAMPLE - 1)
    static InputProvider fetched(Arguments arguments, Provider<SiteInputs> site) {
        return arguments.get(Options.FETCH) ? site.get() : plugin -> List.of();
    }

    /** Only the command that is named is made, with only what it uses. */
    @Provides
    static Command command(
            Arguments arguments,
            Provider<RunCommand> run,
            Provider<ListCommand> list,
            Provider<BenchCommand> bench,
            Provider<InitCommand> init,
            Provider<LearnCommand> learn,
            Provider<NewCommand> create,
            Provider<StartCommand> start,
            Provider<PlayCommand> play,
            Provider<LoginCommand> login,
            Provider<ReadCommand> read,
            Provider<FetchCommand> fetch,
            Provider<SubmitCommand> submit,
            Provider<CompletionCommand> completion) {
        return switch (arguments.verb()) {
            case RUN -> run.get();
            case LIST -> list.get();
            case BENCH -> bench.get();
            case INIT -> init.get();
            case LEARN -> learn.get();
            case NEW -> create.get();
            case START -> start.get();
            case PLAY -> play.get();
            case LOGIN -> login.get();
            case READ -> read.get();
            case FETCH -> fetch.get();
            case SUBMIT -> submit.get();
            case COMPLETION -> completion.get();
        };
    }
}

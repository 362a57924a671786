package dev.tinsel.runner.cli;

import dagger.Provides;
import javax.inject.Provider;

/** Binds the command that the arguments name. Only that one is made, with only what it uses. */
@dagger.Module
public final class CommandModule {
    private CommandModule() {}

    @Provides
    static Command command(
            Arguments arguments,
            Provider<RunCommand> run,
            Provider<ListCommand> list,
            Provider<BenchCommand> bench,
            Provider<InitCommand> init,
            Provider<NewCommand> create,
            Provider<StartCommand> start,
            Provider<PlayCommand> play,
            Provider<FetchCommand> fetch,
            Provider<SubmitCommand> submit) {
        return switch (arguments.verb()) {
            case RUN -> run.get();
            case LIST -> list.get();
            case BENCH -> bench.get();
            case INIT -> init.get();
            case NEW -> create.get();
            case START -> start.get();
            case PLAY -> play.get();
            case FETCH -> fetch.get();
            case SUBMIT -> submit.get();
        };
    }
}

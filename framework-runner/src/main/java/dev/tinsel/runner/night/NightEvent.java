package dev.tinsel.runner.night;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.KeyLines;
import java.util.function.Consumer;

/** Something that has happened on another thread, for the loop of a {@link Night} to act on. */
public sealed interface NightEvent {
    /** The user has pressed a key, or the keys have come to their {@link KeyLines#END}. */
    record Key(int key) implements NightEvent {}

    /** A file has changed, so that the answers so far no longer hold. */
    record Saved() implements NightEvent {}

    /** A round has loaded the day's solutions, and starts to run them. */
    record RoundBegan(Catalog catalog) implements NightEvent {}

    /** The round has news, such as a finished part, to tell any listener. */
    record RoundNews(Consumer<RunListener> tell) implements NightEvent {}

    /** The round is over, and nothing has changed since. */
    record Idle() implements NightEvent {}

    /** Another round follows. */
    record Again() implements NightEvent {}

    /** The countdown and the first downloads are over, and the account has some stars. */
    record Unlocked(int stars) implements NightEvent {}

    /** The site has replied to an answer, which leaves the account with some stars. */
    record Judged(int stars) implements NightEvent {}

    /** The puzzle's page has been read, and shows some stars. */
    record PageRead(int stars) implements NightEvent {}

    /** A round could not be done, for a reason that a save may mend. */
    record Failed(UserError error) implements NightEvent {}

    /** A thread has ended by something that nobody expected. */
    record Crashed(Throwable cause) implements NightEvent {}
}

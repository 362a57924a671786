package dev.tinsel.runner.host.local;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.host.Reply;
import java.util.List;

/** A source with its class loaders, and the puzzles made from it so far. */
interface LoadedSource {
    List<Reply.Found> scan();

    /** Also makes the puzzle's loader the context loader. */
    Puzzle puzzle(String className);

    void close();
}

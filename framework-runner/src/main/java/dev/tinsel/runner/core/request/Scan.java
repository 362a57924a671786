package dev.tinsel.runner.core.request;

import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.Worker;
import java.util.List;

/** Lists the classes of a source that solve a day. The reference has no class name yet. */
public record Scan(PuzzleRef ref) implements Request<List<Reply.Found>> {
    @Override
    public String activity() {
        return "Loading";
    }

    @Override
    public List<Reply.Found> serve(Worker worker) {
        return worker.call(() -> worker.source().scan());
    }

    @Override
    public boolean isLoading() {
        return true;
    }
}

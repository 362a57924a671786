package dev.tinsel.runner.core.request;

import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.Worker;
import dev.tinsel.runner.support.base.Day;

/** Makes a solution and asks for its day. */
public record Describe(PuzzleRef ref) implements Request<Reply.Info> {
    @Override
    public String activity() {
        return "Loading " + ref.className();
    }

    @Override
    public Reply.Info serve(Worker worker) {
        return worker.call(() -> {
            PuzzleInfo info = worker.solution().info();
            return new Reply.Info(new Day(info.year(), info.day()), Failure.shorten(info.title()));
        });
    }

    @Override
    public boolean isLoading() {
        return true;
    }
}

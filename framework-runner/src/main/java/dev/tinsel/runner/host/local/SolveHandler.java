package dev.tinsel.runner.host.local;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.host.methods.Parts;
import java.util.function.Supplier;

/** Parses one input and solves its parts, timing each. */
final class SolveHandler {
    private record Parsing(Parts parts, Event.Parsed event) {}

    private final Plugins plugins;
    private final Ticker ticker;
    private final Request.Solve request;
    private final PluginCalls calls;

    SolveHandler(Plugins plugins, Ticker ticker, Request.Solve request, PluginCalls calls) {
        this.plugins = plugins;
        this.ticker = ticker;
        this.request = request;
        this.calls = calls;
    }

    Reply.Done run() {
        Context first = newContext();
        Parsing parsing = calls.step(request.activity(), first.search()::statesExpanded, () -> parse(first));
        calls.tell(parsing.event());
        for (int part : request.parts()) {
            Context context = part == request.parts().get(0) ? first : newContext();
            calls.tell(calls.step(
                    "Part " + part, context.search()::statesExpanded, () -> solve(parsing.parts(), part, context)));
        }
        return new Reply.Done();
    }

    private Context newContext() {
        return Context.of(request.options(), calls::isCancelled);
    }

    private Parsing parse(Context first) {
        Puzzle puzzle = enter();
        Parts.prepare(puzzle, request.input());
        long start = ticker.nanos();
        Input input = Input.of(request.input());
        Parts parts = Parts.of(puzzle, input, request.input(), first);
        long nanos = ticker.nanos() - start;
        return new Parsing(parts, new Event.Parsed(nanos, Dispatcher.warnings(input)));
    }

    private Event.Solved solve(Parts parts, int part, Context context) {
        enter();
        Supplier<Answer> ready = parts.ready(part, context);
        long start = ticker.nanos();
        Answer answer = ready.get();
        long nanos = ticker.nanos() - start;
        Parts.Reading reading = parts.read(part, ReturnChecks.answer(answer));
        return new Event.Solved(part, reading.answer(), nanos, context.search().statesExpanded(), reading.doubt());
    }

    /** Each call has a new thread, which this gives the plugin's context loader. */
    private Puzzle enter() {
        return plugins.puzzle(request.ref().source(), request.ref().className());
    }
}

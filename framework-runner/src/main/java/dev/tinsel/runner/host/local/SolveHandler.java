package dev.tinsel.runner.host.local;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Probe;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.host.loading.Checks;
import dev.tinsel.runner.host.methods.Parts;
import java.util.List;
import java.util.function.Supplier;

/** Parses one input and solves its parts, timing each. */
final class SolveHandler {
    private static final int PROFILE_LINES = 8;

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
        Parsing parsing = step(Event.Began.PARSING, first, () -> parse(first));
        calls.tell(parsing.event());
        for (int part : request.parts()) {
            Context context = part == request.parts().get(0) ? first : newContext();
            calls.tell(step(part, context, () -> solve(parsing.parts(), part, context)));
        }
        return new Reply.Done();
    }

    private <T> T step(int part, Context context, Supplier<T> code) {
        long timeout = request.shorterTimeouts().getOrDefault(part, Long.MAX_VALUE);
        List<Probe> probes = request.ref().source().probes();
        if (!probes.isEmpty()) {
            Checks.reset();
        }
        try {
            return calls.step(new Event.Began(part), timeout, context.search()::statesExpanded, code);
        } finally {
            if (!probes.isEmpty()) {
                calls.tell(new Event.Observed(
                        part,
                        Checks.firstOverflow(),
                        probes.contains(Probe.ASSERT) && Checks.hasAsserted(),
                        probes.contains(Probe.PROFILE) ? calls.profile().hottest(PROFILE_LINES) : List.of()));
            }
        }
    }

    private Context newContext() {
        return Context.of(request.options(), calls::isCancelled);
    }

    private Parsing parse(Context first) {
        if (request.keepsClasses()) {
            plugins.markUsed(request.ref().source());
        } else {
            plugins.startInput(request.ref().source());
        }
        Puzzle puzzle = enter();
        Parts.prepare(puzzle, request.input());
        long start = ticker.nanos();
        Input input = Input.of(request.input());
        Parts parts = Parts.of(puzzle, input, first);
        long nanos = ticker.nanos() - start;
        return new Parsing(parts, new Event.Parsed(nanos, Dispatcher.warnings(input)));
    }

    private Event.Solved solve(Parts parts, int part, Context context) {
        enter();
        Runnable call = parts.ready(part, context);
        long start = ticker.nanos();
        call.run();
        long nanos = ticker.nanos() - start;
        Parts.Outcome outcome = parts.outcome(part);
        return new Event.Solved(
                part,
                ReturnChecks.answer(outcome.answer()),
                nanos,
                context.search().statesExpanded(),
                outcome.doubt(),
                outcome.warning());
    }

    /** Each call has a new thread, which this gives the plugin's context loader. */
    private Puzzle enter() {
        return plugins.puzzle(request.ref().source(), request.ref().className());
    }
}

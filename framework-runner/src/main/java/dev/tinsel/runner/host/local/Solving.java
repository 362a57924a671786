package dev.tinsel.runner.host.local;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.Solver;
import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.host.loading.Plugins;

/** Parses one input and solves its parts, timing each. */
final class Solving {
    private record Parsing(Solver solver, Event.Parsed event) {}

    private final Plugins plugins;
    private final Ticker ticker;
    private final Request.Solve request;
    private final Calls calls;

    Solving(Plugins plugins, Ticker ticker, Request.Solve request, Calls calls) {
        this.plugins = plugins;
        this.ticker = ticker;
        this.request = request;
        this.calls = calls;
    }

    Reply.Done run() {
        Parsing parsing = calls.step(request.activity(), () -> 0, this::parse);
        calls.tell(parsing.event());
        for (int part : request.parts()) {
            Context context = Context.of(request.options(), calls::isCancelled);
            calls.tell(calls.step(
                    "Part " + part, context.search()::statesExpanded, () -> solve(parsing.solver(), part, context)));
        }
        return new Reply.Done();
    }

    private Parsing parse() {
        Puzzle puzzle = enter();
        long start = ticker.nanos();
        Input input = Input.of(request.input());
        Solver solver = Returned.from("parse()", puzzle.parse(input));
        long nanos = ticker.nanos() - start;
        return new Parsing(solver, new Event.Parsed(nanos, Dispatcher.warnings(input)));
    }

    private Event.Solved solve(Solver solver, int part, Context context) {
        enter();
        long start = ticker.nanos();
        Answer answer = part == 1 ? solver.part1(context) : solver.part2(context);
        long nanos = ticker.nanos() - start;
        return new Event.Solved(
                part, Returned.answer(answer), nanos, context.search().statesExpanded());
    }

    /** Each call has a new thread, which this gives the plugin's context loader. */
    private Puzzle enter() {
        return plugins.puzzle(request.ref().source(), request.ref().className());
    }
}

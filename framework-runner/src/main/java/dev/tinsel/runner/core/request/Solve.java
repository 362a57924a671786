package dev.tinsel.runner.core.request;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.ReturnChecks;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.host.Worker;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Parses an input in fresh classes and solves some parts, timing each. Each part is an event, and the first failure ends it.
 *
 * @param inputName labels what the plugin prints; empty for no label
 * @param shorterTimeouts in milliseconds, by {@link Event.Began#part()}
 * @param keepsClasses whether it goes on with an input after a part has failed, in the classes of that part
 */
public record Solve(
        PuzzleRef ref,
        byte[] input,
        String inputName,
        List<Integer> parts,
        Map<String, String> options,
        Map<Integer, Long> shorterTimeouts,
        boolean keepsClasses)
        implements Request<Reply.Done> {
    private record Parsing(Solution solution, Parts parts, Event.Parsed event) {}

    public Solve(PuzzleRef ref, byte[] input, List<Integer> parts, Map<String, String> options) {
        this(ref, input, "", parts, options, Map.of(), false);
    }

    @Override
    public String activity() {
        return new Event.Began(Event.Began.PARSING).activity();
    }

    @Override
    public Solve after(Event event) {
        return event instanceof Event.Solved
                ? new Solve(
                        ref, input, inputName, parts.subList(1, parts.size()), options, shorterTimeouts, keepsClasses)
                : this;
    }

    @Override
    public Reply.Done serve(Worker worker) {
        if (keepsClasses) {
            worker.markUsed();
        } else {
            worker.startInput();
        }
        Context first = Context.of(options, worker::isCancelled);
        Parsing parsing = step(worker, Event.Began.PARSING, first, () -> parse(worker, first));
        worker.tell(parsing.event());
        for (int part : parts) {
            Context context = part == parts.get(0) ? first : Context.of(options, worker::isCancelled);
            Event.Solved solved = step(worker, part, context, () -> solve(worker, parsing.parts(), part, context));
            List<Event.FileRead> found = parsing.solution().filesFound();
            if (!found.isEmpty()) {
                worker.tell(new Event.InputFound(found));
            }
            worker.tell(solved);
        }
        return new Reply.Done();
    }

    private <T> T step(Worker worker, int part, Context context, Supplier<T> code) {
        if (!inputName.isEmpty()) {
            worker.labelOutput(inputName + (part == Event.Began.PARSING ? ", parsing" : ", part " + part));
        }
        long timeout = shorterTimeouts.getOrDefault(part, Long.MAX_VALUE);
        return worker.step(new Event.Began(part), timeout, context.search()::statesExpanded, code);
    }

    private Parsing parse(Worker worker, Context first) {
        Solution solution = worker.solution();
        solution.prepare(input);
        long start = worker.ticker().nanos();
        Input read = Input.of(input);
        Parts parsed = solution.open(read, first);
        long nanos = worker.ticker().nanos() - start;
        parsed.startChecking();
        return new Parsing(solution, parsed, new Event.Parsed(nanos, ReturnChecks.warnings(read)));
    }

    private static Event.Solved solve(Worker worker, Parts parsed, int part, Context context) {
        // Each step has a new thread, which needs the plugin's context loader.
        worker.solution();
        Runnable call = parsed.ready(part, context);
        long start = worker.ticker().nanos();
        call.run();
        long nanos = worker.ticker().nanos() - start;
        long statesExpanded = context.search().statesExpanded();
        Parts.Outcome outcome = parsed.outcome(part);
        return new Event.Solved(
                part, ReturnChecks.answer(outcome.answer()), nanos, statesExpanded, outcome.doubt(), outcome.warning());
    }
}

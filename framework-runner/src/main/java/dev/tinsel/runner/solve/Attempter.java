package dev.tinsel.runner.solve;

import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Fault;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.terminal.Printable;
import dev.tinsel.runner.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.slf4j.Logger;

/** Has the host parse one input and solve its parts. Whatever goes wrong becomes a result. */
final class Attempter {
    private final Host host;
    private final Inputs inputs;
    private final Terminal terminal;
    private final Logger log;

    @Inject
    Attempter(Host host, Inputs inputs, Terminal terminal, Logger log) {
        this.host = host;
        this.inputs = inputs;
        this.terminal = terminal;
        this.log = log;
    }

    /** Hashing is slow on a cold JVM, so it is done only on request. */
    Attempt attempt(
            Plugin plugin, PuzzleInput input, List<Integer> parts, Map<String, String> options, boolean hashed) {
        String ownPath = input.isSample() ? inputs.ownPath(plugin) : null;
        List<Result> results = new ArrayList<>();
        try {
            byte[] bytes = input.content().get();
            long parseNanos = parse(plugin, input.name(), bytes);
            for (int part : parts) {
                results.add(solve(plugin, new Request.Solve(plugin.ref(), bytes, part, options)));
            }
            return new Attempt(
                    plugin, input.name(), ownPath, hashed ? KnownAnswers.hash(bytes) : "", parseNanos, results);
        } catch (Fault fault) {
            parts.forEach(part -> results.add(Result.failed(part, fault.failure())));
        } catch (InputException e) {
            Status status = e.isMissing() ? Status.NO_INPUT : Status.BAD_INPUT;
            parts.forEach(part ->
                    results.add(new Result(part, status, null, null, Failure.of(Failure.Kind.BAD_INPUT, e.text()))));
        }
        return new Attempt(plugin, input.name(), ownPath, "", -1, results);
    }

    private long parse(Plugin plugin, String name, byte[] bytes) {
        log.debug("Parsing {} ({} bytes) for {}", name, bytes.length, plugin.source());
        terminal.progress(plugin.label() + ": parsing " + name);
        Reply.Parsed parsed = host.ask(new Request.Parse(plugin.ref(), bytes));
        for (String warning : parsed.warnings()) {
            terminal.warn(Printable.line(name + ": " + warning));
        }
        return parsed.nanos();
    }

    private Result solve(Plugin plugin, Request.Solve request) {
        terminal.progress(plugin.label() + ": part " + request.part());
        try {
            Reply.Solved solved = host.ask(request);
            log.debug("Part {} expanded {} states", request.part(), solved.statesExpanded());
            return Result.ended(request.part(), solved, null);
        } catch (Fault fault) {
            return Result.failed(request.part(), fault.failure());
        }
    }
}

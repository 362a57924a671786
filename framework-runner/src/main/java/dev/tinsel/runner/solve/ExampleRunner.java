package dev.tinsel.runner.solve;

import dev.tinsel.runner.host.Fault;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.terminal.Terminal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;

/** Runs the examples that plugins bring, each on the parts that it has an answer for. */
public final class ExampleRunner {
    private final Host host;
    private final Attempter attempter;
    private final Terminal terminal;

    @Inject
    ExampleRunner(Host host, Attempter attempter, Terminal terminal) {
        this.host = host;
        this.attempter = attempter;
        this.terminal = terminal;
    }

    public Report run(Catalog catalog, Plan plan) {
        List<Attempt> attempts = new ArrayList<>();
        List<Problem> problems = new ArrayList<>(catalog.problems());
        for (Plugin plugin : catalog.plugins()) {
            try {
                List<Attempt> own = attempts(plugin, plan);
                attempts.addAll(own);
                if (own.isEmpty()) {
                    problems.add(new Problem(plugin.source(), plugin.label() + " has no example to check.", 0));
                }
            } catch (Fault fault) {
                problems.add(new Problem(
                        plugin.source(),
                        fault.failure().message(),
                        fault.failure().trace(),
                        1));
            }
        }
        terminal.progress("");
        return new Report(attempts, problems, true);
    }

    private List<Attempt> attempts(Plugin plugin, Plan plan) {
        List<Attempt> attempts = new ArrayList<>();
        int number = 0;
        for (Reply.Example example : host.ask(new Request.Examples(plugin.ref()))) {
            PuzzleInput input = new PuzzleInput("example " + ++number, false, example::input);
            List<Integer> parts = plan.parts().stream()
                    .filter(example.expected()::containsKey)
                    .toList();
            Map<String, String> options = new HashMap<>(example.options());
            options.putAll(plan.options());
            if (!parts.isEmpty()) {
                Attempt attempt = attempter.attempt(plugin, input, parts, options, false);
                attempts.add(attempt.with(attempt.results().stream()
                        .map(result -> judge(result, example))
                        .toList()));
            }
        }
        return attempts;
    }

    private static Result judge(Result result, Reply.Example example) {
        return result.solved() == null
                ? result
                : Result.ended(
                        result.part(), result.solved(), example.expected().get(result.part()));
    }
}

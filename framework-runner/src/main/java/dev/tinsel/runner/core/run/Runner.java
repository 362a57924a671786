package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.catalog.Problem;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.input.ExampleFiles;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.core.request.HasIndependentParts;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Runs the selected plugins, day by day. */
public final class Runner {
    private final Inputs inputs;
    private final Examples examples;
    private final TaskRunner taskRunner;
    private final AnswerGate gate;
    private final Settings settings;
    private final Host host;

    @Inject
    Runner(Inputs inputs, Examples examples, TaskRunner taskRunner, AnswerGate gate, Settings settings, Host host) {
        this.settings = settings;
        this.inputs = inputs;
        this.examples = examples;
        this.taskRunner = taskRunner;
        this.gate = gate;
        this.host = host;
    }

    /**
     * Runs them all, and returns what that came to.
     *
     * @throws CancellationException if the host is cancelled, after telling the listener what was finished
     */
    public Report run(Catalog catalog, Plan plan, RunListener listener) {
        Run run = new Run(plan, listener, catalog.problems());
        try {
            catalog.byDay().values().forEach(run::day);
        } catch (CancellationException e) {
            run.notes.add("The run was stopped; this is what had finished.");
            run.end();
            throw e;
        }
        return run.end();
    }

    /** One run's state. */
    private final class Run {
        private final Plan plan;
        private final RunListener listener;
        private final Verifier verifier;
        private final List<Attempt> attempts = new ArrayList<>();
        private final List<Problem> problems;
        private final List<String> notes = new ArrayList<>();

        /** Attempts of the current day that are not final yet. */
        private final List<Attempt> held = new ArrayList<>();

        /** The finished parts of the attempt that is running. */
        private @Nullable Attempt underway;

        Run(Plan plan, RunListener listener, List<Problem> loadProblems) {
            this.plan = plan;
            this.listener = listener;
            this.verifier = new Verifier(gate, plan);
            this.problems = new ArrayList<>(loadProblems);
        }

        void day(List<Plugin> solutions) {
            List<Attempt> ofDay = new ArrayList<>();
            for (Plugin plugin : solutions) {
                List<Integer> parts = plan.scope() == Plan.Scope.INPUTS ? plan.parts() : tryExamples(plugin);
                boolean rests = plan.skipPart1IfIndependent() && hasIndependentParts(plugin);
                if (rests) {
                    parts = parts.contains(2) ? List.of(2) : List.of();
                }
                if (plan.scope() != Plan.Scope.EXAMPLES && !parts.isEmpty()) {
                    for (PuzzleInput input : inputs.of(plugin)) {
                        Task task = verifier.task(plugin, input, parts);
                        ofDay.add(attempt(rests ? task.withPart1Needless() : task));
                    }
                }
            }
            verifier.conclude(ofDay);
            release();
        }

        private boolean hasIndependentParts(Plugin plugin) {
            try {
                return host.ask(new HasIndependentParts(plugin.ref()));
            } catch (PluginException reportedWhenItRuns) {
                return false;
            }
        }

        /** Returns the parts that no example holds back. */
        private List<Integer> tryExamples(Plugin plugin) {
            List<Integer> passed = new ArrayList<>(plan.parts());
            boolean part2IsUnwritten = false;
            try {
                List<Task> tasks = examples.of(plugin, plan);
                for (Task task : tasks) {
                    for (Result result : attempt(task).results()) {
                        part2IsUnwritten |= result.part() == 2 && result.status() == Status.NO_SUCH_PART;
                        if (result.holdsBack()
                                && passed.remove(Integer.valueOf(result.part()))
                                && plan.scope() == Plan.Scope.EXAMPLES_FIRST) {
                            notes.add("Part " + result.part() + " of " + plugin.day() + " waits until "
                                    + task.input().name() + " passes.");
                        }
                    }
                }
                if (tasks.isEmpty() && plan.scope() == Plan.Scope.EXAMPLES) {
                    String advice = " has no example to check. Save one as " + ExampleFiles.pathOf(plugin.day()) + ".";
                    problems.add(new Problem(plugin.source(), plugin.label() + advice, 0));
                }
            } catch (PluginException e) {
                problems.add(new Problem(
                        plugin.source(), e.failure().message(), e.failure().trace(), 1));
            }
            // Part 2 would bring part 1 with it, for nothing.
            return part2IsUnwritten && plan.parts().contains(1) && !passed.contains(1) ? List.of() : passed;
        }

        /** Recording an answer changes the verdict on it, and waits for the day's other solutions to agree. */
        private Attempt attempt(Task task) {
            List<Probe> probes = plan.probes().of(task.plugin().day(), settings);
            Attempt attempt = taskRunner.attempt(task, probes, listener, soFar -> underway = soFar);
            underway = null;
            held.add(attempt);
            if (plan.accept() == Plan.Accept.NONE) {
                release();
            }
            return attempt;
        }

        private void release() {
            for (Attempt attempt : held) {
                Attempt judged = verifier.judge(attempt);
                attempts.add(judged);
                listener.attempted(judged);
            }
            held.clear();
        }

        Report end() {
            // What plugins printed last comes before the end of the report.
            host.refresh();
            if (underway != null) {
                held.add(underway);
            }
            release();
            problems.addAll(verifier.problems());
            inputs.sampleNote(attempts).ifPresent(notes::add);
            Report report =
                    new Report(attempts, problems, notes, verifier.recorded().orElse(null), plan.inputsOptional());
            listener.ended(report);
            return report;
        }
    }
}

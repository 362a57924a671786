package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.catalog.Problem;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.input.ExampleFiles;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;

/** Runs the selected plugins, day by day. */
public final class Runner {
    /** Solves all the inputs of one plugin. A feature may do more with them before it hands on the attempts. */
    @FunctionalInterface
    public interface Solving {
        Solving ONCE = (tasks, call, done) -> tasks.forEach(task -> done.accept(call.apply(task)));

        /** Has each of some tasks called, and gives each attempt to {@code done}. */
        void solve(List<Task> tasks, Function<Task, Attempt> call, Consumer<Attempt> done);
    }

    private final Inputs inputs;
    private final Examples examples;
    private final TaskRunner taskRunner;
    private final AnswerGate gate;
    private final Settings settings;
    private final Host host;
    private final Provider<Jobs> newJobs;

    @Inject
    Runner(
            Inputs inputs,
            Examples examples,
            TaskRunner taskRunner,
            AnswerGate gate,
            Settings settings,
            Host host,
            Provider<Jobs> newJobs) {
        this.settings = settings;
        this.inputs = inputs;
        this.examples = examples;
        this.taskRunner = taskRunner;
        this.gate = gate;
        this.host = host;
        this.newJobs = newJobs;
    }

    /**
     * Runs them all, and returns what that came to.
     *
     * @throws CancellationException if the host is cancelled, after telling the listener what was finished
     */
    public Report run(Catalog catalog, Plan plan, RunListener listener) {
        return run(catalog, plan, listener, Solving.ONCE);
    }

    /** Does the same, with another way to solve each plugin's inputs. */
    public Report run(Catalog catalog, Plan plan, RunListener listener, Solving solving) {
        Run run = new Run(plan, listener, catalog.problems());
        try {
            if (plan.jobs() > 1) {
                run.startJobs(catalog.plugins());
            }
            catalog.byDay().values().forEach(solutions -> run.day(solutions, solving));
        } catch (CancellationException e) {
            run.notes.add("The run was stopped; this is what had finished.");
            run.end();
            throw e;
        } finally {
            run.stopJobs();
        }
        return run.end();
    }

    /** One run's state. It hears of its tasks, and passes that on with what it knows besides. */
    private final class Run extends ForwardingListener {
        private final Plan plan;
        private final Verifier verifier;
        private final IndependentParts independent;
        private final List<Attempt> attempts = new ArrayList<>();
        private final List<Problem> problems;
        private final List<String> notes = new ArrayList<>();

        /** Attempts of the current day that are not final yet. */
        private final List<Attempt> held = new ArrayList<>();

        /** The finished parts of the attempt that is running. */
        private @Nullable Attempt underway;

        /** How the current plugin did on its examples, once they have run. */
        private @Nullable ExampleResults tried;

        /** The tasks that were handed to the jobs. */
        private final IdentityHashMap<Plugin, List<Task>> ahead = new IdentityHashMap<>();

        private @Nullable Jobs jobs;
        private int workers = 1;

        Run(Plan plan, RunListener listener, List<Problem> loadProblems) {
            super(listener);
            this.plan = plan;
            this.verifier = new Verifier(gate, plan);
            this.independent = new IndependentParts(host, verifier, plan.earlier());
            this.problems = new ArrayList<>(loadProblems);
        }

        void startJobs(List<Plugin> plugins) {
            List<List<Task>> byPlugin = new ArrayList<>();
            for (Plugin plugin : plugins) {
                try {
                    List<Task> tasks =
                            plan.scope() == Plan.Scope.INPUTS ? tasks(plugin, plan.parts()) : examples.of(plugin, plan);
                    ahead.put(plugin, tasks);
                    byPlugin.add(tasks);
                } catch (PluginException reportedInItsTurn) {
                    // Its examples cannot be listed.
                }
            }
            host.refresh();
            jobs = newJobs.get();
            workers = jobs.start(plan.jobs(), byPlugin, this::probesOf);
            if (workers < Math.min(plan.jobs(), byPlugin.size())) {
                notes.add("This machine has memory for only " + workers + " of the " + plan.jobs() + " jobs.");
            }
        }

        List<Attempt> stopJobs() {
            return jobs == null ? List.of() : jobs.stop();
        }

        void day(List<Plugin> solutions, Solving solving) {
            List<Attempt> ofDay = new ArrayList<>();
            for (Plugin plugin : solutions) {
                tried = null;
                List<Integer> parts = plan.scope() == Plan.Scope.INPUTS ? plan.parts() : tryExamples(plugin);
                if (plan.scope() != Plan.Scope.EXAMPLES && !parts.isEmpty()) {
                    List<Task> tasks = ahead.containsKey(plugin) ? ahead.remove(plugin) : tasks(plugin, parts);
                    solving.solve(tasks, this::call, attempt -> ofDay.add(hold(completed(attempt))));
                }
            }
            verifier.conclude(ofDay);
            release();
        }

        /** Returns the parts that no example holds back. */
        private List<Integer> tryExamples(Plugin plugin) {
            ExampleResults results = ExampleResults.NONE;
            try {
                List<Task> tasks = ahead.containsKey(plugin) ? ahead.remove(plugin) : examples.of(plugin, plan);
                results = ExampleResults.of(tasks, task -> hold(call(task)));
                if (tasks.isEmpty() && plan.scope() == Plan.Scope.EXAMPLES) {
                    String advice = " has no example to check. Save one as " + ExampleFiles.pathOf(plugin.day()) + ".";
                    problems.add(new Problem(plugin.source(), plugin.label() + advice, 0));
                }
            } catch (PluginException e) {
                problems.add(new Problem(plugin.source(), plugin.day(), e.failure(), 1));
            }
            tried = results;
            List<Integer> passed = new ArrayList<>();
            for (int part : plan.parts()) {
                Optional<String> failed = results.failedBy(part);
                if (failed.isEmpty()) {
                    passed.add(part);
                } else if (plan.scope() == Plan.Scope.EXAMPLES_FIRST) {
                    notes.add("Part " + part + " of " + plugin.day() + " waits until " + failed.get() + " passes.");
                }
            }
            // Part 2 would bring part 1 with it, for nothing.
            return results.showUnwritten(2) && results.failedBy(1).isPresent() ? List.of() : passed;
        }

        private List<Task> tasks(Plugin plugin, List<Integer> parts) {
            List<Task> tasks = new ArrayList<>();
            for (PuzzleInput input : inputs.of(plugin)) {
                Task task = verifier.task(plugin, input, parts);
                if (!independent.maySkipPart1(task)) {
                    tasks.add(task);
                } else if (parts.contains(2)) {
                    tasks.add(task.only(2));
                }
            }
            return tasks;
        }

        private Attempt call(Task task) {
            Optional<Attempt> solvedAhead = jobs == null ? Optional.empty() : jobs.await(task, this);
            return verifier.judge(
                    solvedAhead.isPresent() ? solvedAhead.get() : taskRunner.attempt(task, probesOf(task), this));
        }

        @Override
        public void partEnded(Attempt soFar) {
            Attempt informed = informed(verifier.judge(soFar));
            underway = informed;
            super.partEnded(informed);
        }

        /** Adds what is known already: how the examples went, and what a part 1 that was left out gave before. */
        private Attempt informed(Attempt attempt) {
            return independent.withSkippedPart1(tried == null ? attempt : verifier.judge(attempt.with(tried)));
        }

        /** Finds out what else bears on an attempt's answers. An ordinary run needs nothing of this. */
        private Attempt completed(Attempt attempt) {
            if (tried == null && attempt.awaitsExamples()) {
                tried = tryFirmExamplesUnshown(attempt.plugin());
            }
            return independent.afterFailedPart1(informed(attempt));
        }

        private ExampleResults tryFirmExamplesUnshown(Plugin plugin) {
            try {
                List<Task> firm =
                        examples.of(plugin, Plan.of(plan.parts().contains(2) ? List.of(1, 2) : List.of(1))).stream()
                                .filter(task -> !Collections.disjoint(task.firmParts(), plan.parts()))
                                .toList();
                return ExampleResults.of(firm, task -> taskRunner.attempt(task, probesOf(task), new RunListener() {}));
            } catch (PluginException noExamplesToBeHad) {
                return ExampleResults.NONE;
            }
        }

        private List<Probe> probesOf(Task task) {
            return plan.probes().of(task.plugin().day(), settings);
        }

        /** Recording an answer changes the verdict on it, and waits for the day's other solutions to agree. */
        private Attempt hold(Attempt attempt) {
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
                attempted(judged);
            }
            held.clear();
        }

        Report end() {
            // A thread that a plugin has left running must not print into the report.
            host.refresh();
            if (underway != null) {
                held.add(underway);
            }
            held.addAll(stopJobs());
            release();
            problems.addAll(verifier.problems());
            inputs.sampleNote(attempts).ifPresent(notes::add);
            Report report = new Report(
                    attempts, problems, notes, verifier.recorded().orElse(null), plan.inputsOptional(), workers);
            ended(report);
            return report;
        }
    }
}

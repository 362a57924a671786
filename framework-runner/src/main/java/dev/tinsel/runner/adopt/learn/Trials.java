package dev.tinsel.runner.adopt.learn;

import dev.tinsel.runner.adopt.program.AdoptedDay;
import dev.tinsel.runner.adopt.project.EntrySearch;
import dev.tinsel.runner.adopt.project.ProjectFiles;
import dev.tinsel.runner.adopt.project.ProjectSettings;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.catalog.CodeDigest;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.run.Inputs;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.base.Day;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Runs the ways into one day, each once, and holds what they give against its answers. */
final class Trials {
    /** What is tried gets no network and no child process, whatever the settings allow. */
    private static final ProjectSettings GUARDED = new ProjectSettings(List.of(), false, false);

    private final Learner.Task task;
    private final Host host;
    private final Inputs inputs;

    private final ProjectFiles files;
    private final Map<Recipe, TriedWay> done = new LinkedHashMap<>();
    private final Map<String, Boolean> standsInCode = new HashMap<>();
    private final Set<String> announced = new HashSet<>();
    private final Map<TriedWay, List<TriedWay>> halved = new HashMap<>();

    Trials(Learner.Task task, Host host, Inputs inputs, ProjectFiles files) {
        this.task = task;
        this.host = host;
        this.inputs = inputs;

        this.files = files;
    }

    /** @param day the one that the way leads into, which may be another than the task's */
    TriedWay run(EntrySearch.Found way, Day day) {
        // A host keeps the loaded source of a name, so each way needs its own.
        AdoptedDay source = way.maker().make(day + ", way " + done.size(), way.choice(), GUARDED);
        Plugin plugin = new Plugin(new PuzzleRef(source, ""), CodeDigest.NONE, day, "", "", null, false, "", List.of());
        return done.computeIfAbsent(source.recipe(), recipe -> {
            if (announced.add(recipe.choice().notation())) {
                task.trying().accept(recipe.choice().notation());
            }
            return TriedWay.run(host, source, inputs.of(plugin).get(0), task.millis());
        });
    }

    Map<Integer, String> answersFor(TriedWay trial) {
        return task.answers().apply(trial.input());
    }

    /** Tells whether each part's answer, or the guess at it, is the right one. */
    boolean isRight(TriedWay trial) {
        Set<Map.Entry<Integer, String>> answers = answersFor(trial).entrySet();
        return !answers.isEmpty()
                && answers.stream().allMatch(answer -> trial.gives(answer.getKey(), answer.getValue()))
                && answers.stream().allMatch(answer -> computes(trial, answer.getKey(), answer.getValue()));
    }

    /** A value that stays in its place when half the input goes, and that stands in the code, is a constant or what a test expects. */
    boolean computes(TriedWay trial, int part, String answer) {
        Set<String> labels = trial.labelsOf(part, answer);
        if (labels.isEmpty()) {
            return false;
        }
        boolean stays = false;
        for (TriedWay half : halved.computeIfAbsent(trial, whole -> whole.onHalves(host, task.millis()))) {
            // A day that passes over the input which it is given is refused as having a bad one.
            if (half.labelsOf(part, answer).containsAll(labels) || half.of(part).status() == Status.BAD_INPUT) {
                stays = true;
            } else if (half.of(part).given().isPresent()) {
                return true;
            }
        }
        return !stays || !standsInCode.computeIfAbsent(answer, this::mayBeConstant);
    }

    /** A line's comment gives no value, and nor does what a test plainly expects, since that is never printed. */
    private boolean mayBeConstant(String answer) {
        Pattern value = Pattern.compile("(?<!\\d)" + Pattern.quote(answer) + "(?!\\d)");
        Pattern inert =
                Pattern.compile("(?<!\\S)//.*|\\b(assertEquals|is|equalTo|isEqualTo)\\(\\s*\"?" + value.pattern());
        Predicate<String> holds =
                text -> value.matcher(inert.matcher(text).replaceAll("")).find();
        return files.classesAnywhere().stream()
                .filter(type -> type.mayBeOf(task.day()))
                .anyMatch(type -> type.isCompiled() || holds.test(type.text().replace("_", "")));
    }

    /** Returns all so far, the nearest to the answers first. */
    List<TriedWay> byNearness() {
        return done.values().stream()
                .sorted(Comparator.comparingInt(this::nearness).reversed())
                .toList();
    }

    /** A right answer counts for more than two others. */
    private int nearness(TriedWay trial) {
        int nearness = 0;
        for (int part : List.of(1, 2)) {
            boolean right = answersFor(trial).values().stream()
                    .anyMatch(answer -> !trial.labelsOf(part, answer).isEmpty());
            nearness += right ? 3 : trial.of(part).given().isPresent() ? 1 : 0;
        }
        return nearness;
    }
}

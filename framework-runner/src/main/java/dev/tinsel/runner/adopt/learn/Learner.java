package dev.tinsel.runner.adopt.learn;

import dev.tinsel.runner.adopt.program.AdoptedDay;
import dev.tinsel.runner.adopt.project.EntrySearch;
import dev.tinsel.runner.adopt.project.Notation;
import dev.tinsel.runner.adopt.project.Project;
import dev.tinsel.runner.adopt.project.ProjectClass;
import dev.tinsel.runner.adopt.project.ProjectFiles;
import dev.tinsel.runner.adopt.project.ProjectSettings;
import dev.tinsel.runner.adopt.project.Shape;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.catalog.CodeDigest;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.WorkspaceInputs;
import dev.tinsel.runner.core.run.Inputs;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.NamePattern;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Tries the ways into one day until one gives its answers, and finds the item of {@code solutions} that does the same. */
public final class Learner {
    /**
     * What is to be learned from.
     *
     * @param answers gives those that are known for an input, by part
     * @param millis the time-out of each call
     * @param trying hears of each way before it runs
     */
    public record Task(
            Day day, Function<InputSnapshot, Map<Integer, String>> answers, long millis, Consumer<String> trying) {}

    /**
     * What came of it.
     *
     * @param item what to put first in the setting; null if nothing gave the answers, or if the settings do that already
     * @param trial the run that gave them, or else the one that came nearest; null if nothing could be run
     * @param timeouts how many ways were given up for their time
     */
    public record Lesson(
            boolean found,
            @Nullable Notation item,
            @Nullable Trial trial,
            int tried,
            long timeouts) {}

    /** What is tried gets no network and no child process, whatever the settings allow. */
    private static final ProjectSettings GUARDED = new ProjectSettings(List.of(), false, false);

    private final Project project;
    private final Host host;
    private final Inputs inputs;
    private final WorkspaceInputs ownInputs;

    @Inject
    Learner(Project project, Host host, Inputs inputs, WorkspaceInputs ownInputs) {
        this.project = project;
        this.host = host;
        this.inputs = inputs;
        this.ownInputs = ownInputs;
    }

    /** Throws {@link PluginException} if the day's own classes do not compile. */
    public Lesson learn(Task task) {
        return new Search(task).run();
    }

    private final class Search {
        private final Task task;
        private final Day day;
        private final Map<Recipe, Trial> trials = new LinkedHashMap<>();
        private final Map<Trial, List<Trial>> halved = new HashMap<>();
        private final List<String> codes = project.files().all().stream()
                .filter(type -> !type.isTest())
                .map(ProjectClass::content)
                .toList();

        /** For each part, a way with just the call that has given its answer. */
        private final Map<Integer, Choice> givers = new HashMap<>();

        Search(Task task) {
            this.task = task;
            day = task.day();
        }

        Lesson run() {
            Optional<Notation> current = project.itemOf(day);
            Optional<Trial> asItIs =
                    current.filter(Notation::chooses).flatMap(this::run).filter(this::givesAll);
            Optional<Notation> own = current.map(item -> item.choosing());
            Optional<Notation> learned =
                    asItIs.filter(trial -> guesses(trial) == 0).isPresent()
                            ? Optional.empty()
                            : own.flatMap(this::learnFrom)
                                    .or(() -> asItIs.isPresent() ? Optional.empty() : learnFromAnyClass());
            Optional<Trial> better = learned.flatMap(this::run)
                    .filter(trial -> asItIs.isEmpty() || guesses(trial) < guesses(asItIs.get()));
            Optional<Trial> right = better.or(() -> asItIs);
            return new Lesson(
                    right.isPresent(),
                    better.isPresent() ? learned.orElseThrow() : null,
                    right.or(() -> trials.values().stream().max(Comparator.comparingInt(this::nearness)))
                            .orElse(null),
                    trials.size(),
                    trials.values().stream()
                            .filter(trial -> trial.of(1).status() == Status.TIMEOUT
                                    || trial.of(2).status() == Status.TIMEOUT)
                            .count());
        }

        /** A class that speaks of the day or of its input comes first. */
        private Optional<Notation> learnFromAnyClass() {
            Pattern sign = Pattern.compile("(?i)day\\W?0?" + day.day() + "(?!\\d)|"
                    + Pattern.quote(ProjectFiles.nameOf(ownInputs.fileOf(day))));
            List<String> items = project.files().all().stream()
                    .filter(type -> type.mayBeOf(day))
                    .sorted(Comparator.comparing((ProjectClass type) -> !sign.matcher(type.name()
                                            + type.file().readOrEmpty().text())
                                    .find())
                            .thenComparing(type -> !type.content().contains("main")))
                    .map(type -> itemFor(type.asDeclared().name()))
                    .distinct()
                    .toList();
            for (String item : items) {
                try {
                    Optional<Notation> learned = learnFrom(new Notation(item));
                    if (learned.isPresent()) {
                        return learned;
                    }
                } catch (PluginException doesNotCompile) {
                    // Another class may be the day.
                }
            }
            return Optional.empty();
        }

        /** Returns an item for the classes that are named like one, or for this day alone if that name holds no day. */
        private String itemFor(String name) {
            String family = DayNames.withYearPlaceholder(name, day.year())
                    .replaceFirst("(?<!\\d)0?" + day.day() + "(?!\\d).*", "{day}*");
            boolean dated = DayNames.likelyDay(name).isPresent() && NamePattern.holdsDay(family);
            return (dated ? family + "#?" : name + "#? only " + day.day()) + " @" + day.year();
        }

        /** A method that other days have too comes before one that only this day has. */
        private Optional<Notation> learnFrom(Notation item) {
            return project.search(host, day, item).map(EntrySearch::all).orElse(List.of()).stream()
                    .sorted(Comparator.comparing(way -> !isTest(way.choice()) && isRare(way.choice())))
                    .filter(this::completesGivers)
                    .flatMap(way -> itemsFor(item))
                    .flatMap(candidate -> withReading(candidate).stream())
                    .findFirst();
        }

        /** Runs a way, notes which answers its calls give, and tells whether all have a call by that. */
        private boolean completesGivers(EntrySearch.Found way) {
            Trial trial = run(way);
            Map<Integer, String> answers = task.answers().apply(trial.input());
            Map<Integer, Choice> hits = new HashMap<>();
            answers.forEach((part, answer) -> Stream.of(part, 3 - part)
                    .filter(from -> trial.offers(from, answer) && isComputed(trial, from, answer))
                    .findFirst()
                    .ifPresent(from ->
                            hits.put(part, way.choice().only(way.choice().launch(from)))));
            if (!hits.isEmpty() && hits.size() == answers.size()) {
                givers.clear();
                // The way's other call may solve a part whose answer is not known.
                Stream.of(1, 2)
                        .filter(part ->
                                way.choice().launch(1) != null && way.choice().launch(2) != null)
                        .forEach(part ->
                                givers.put(part, way.choice().only(way.choice().launch(part))));
                givers.putAll(hits);
            }
            hits.forEach(givers::putIfAbsent);
            return !hits.isEmpty() && givers.keySet().containsAll(answers.keySet());
        }

        /** A value that stays when half the input goes, and that stands in the code, is a constant or what a test expects. */
        private boolean isComputed(Trial trial, int part, String answer) {
            List<Trial> halves = halved.computeIfAbsent(trial, whole -> whole.onHalves(host, task.millis()));
            Predicate<Trial> stays =
                    half -> half.offers(part, answer) || half.of(part).status() == Status.BAD_INPUT;
            Pattern literal = Pattern.compile("(?<!\\d)" + Pattern.quote(answer) + "(?!\\d)");
            return halves.stream().noneMatch(stays)
                    || halves.stream()
                            .anyMatch(half ->
                                    !stays.test(half) && half.of(part).given().isPresent())
                    || project.files().classesAnywhere().stream()
                            .noneMatch(type -> type.isCompiled()
                                    || literal.matcher(type.file()
                                                    .readOrEmpty()
                                                    .text()
                                                    .replace("_", ""))
                                            .find());
        }

        /** Returns the items that may lead to the calls which gave the answers, the most general first. */
        private Stream<Notation> itemsFor(Notation item) {
            Choice any = givers.values().iterator().next();
            Call some = any.nearest(1).call();
            Call lacking = new Call(
                    some.className(),
                    some.constructorArguments(),
                    Shape.NO_METHOD,
                    some.arguments(),
                    some.before(),
                    some.makers());
            List<Call> calls = Stream.of(1, 2)
                    .map(givers::get)
                    .map(way -> way == null ? lacking : way.nearest(1).call())
                    .toList();
            String flawed = givers.values().stream().anyMatch(way -> way.has(Choice.Trait.FLAWED)) ? "?" : "";
            String both =
                    NamePattern.pair(calls.get(0).className(), calls.get(1).className());
            Stream<Notation> ofBoth = Stream.of(both)
                    .filter(name -> name.contains("{"))
                    .map(name -> new Notation(itemFor(name.replaceFirst("\\{.*", "*"))));
            return Stream.concat(Stream.of(item), ofBoth)
                    .flatMap(start -> Clauses.like(calls.get(0), calls.get(1), day, isTest(any) && isRare(any))
                            .flatMap(like -> start.and(like + flawed)));
        }

        /** Runs an item, and returns it with what it needs to pick the answers from the output, if it gives them. */
        private Optional<Notation> withReading(Notation item) {
            Trial plain = run(item).orElse(null);
            if (plain == null) {
                return Optional.empty();
            }
            Stream<String> clauses = Clauses.reading(plain, task.answers().apply(plain.input())).stream();
            return Stream.concat(
                            Stream.of(item),
                            clauses.filter(clause -> guesses(plain) > 0).flatMap(item::and))
                    .filter(candidate -> run(candidate).filter(this::givesAll).isPresent())
                    .min(Comparator.comparingLong(
                            candidate -> guesses(run(candidate).orElseThrow())));
        }

        private Optional<Trial> run(Notation item) {
            return project.search(host, day, item).flatMap(EntrySearch::chosen).map(this::run);
        }

        private Trial run(EntrySearch.Found way) {
            AdoptedDay source = way.maker().make(day.toString(), way.choice(), ownInputs.fileOf(day), GUARDED);
            return trials.computeIfAbsent(source.recipe(), recipe -> {
                task.trying().accept(recipe.notation());
                Plugin plugin =
                        new Plugin(new PuzzleRef(source, ""), CodeDigest.NONE, day, "", "", null, false, "", List.of());
                return Trial.run(host, source, inputs.of(plugin).get(0), task.millis());
            });
        }

        private boolean givesAll(Trial trial) {
            Map<Integer, String> answers = task.answers().apply(trial.input());
            return !answers.isEmpty()
                    && answers.entrySet().stream()
                            .allMatch(answer -> trial.gives(answer.getKey(), answer.getValue())
                                    && isComputed(trial, answer.getKey(), answer.getValue()));
        }

        private long guesses(Trial trial) {
            return trial.results().stream().filter(Result::isUnconfirmed).count();
        }

        /** A right answer counts for more than any number of others. */
        private int nearness(Trial trial) {
            Map<Integer, String> answers = task.answers().apply(trial.input());
            return trial.results().stream()
                    .mapToInt(result ->
                            answers.values().stream().anyMatch(answer -> trial.offers(result.part(), answer))
                                    ? 3
                                    : result.given().isPresent() ? 1 : 0)
                    .sum();
        }

        private boolean isTest(Choice way) {
            return SourceFile.isTest(way.nearest(1).call().className().replace('.', '/') + ".java");
        }

        private boolean isRare(Choice way) {
            String name = way.nearest(1).call().method();
            return (isTest(way) ? project.files().all().stream().map(ProjectClass::content) : codes.stream())
                            .filter(code -> code.contains(name))
                            .count()
                    < 2;
        }
    }
}

package dev.tinsel.runner.adopt.learn;

import dev.tinsel.runner.adopt.project.EntrySearch;
import dev.tinsel.runner.adopt.project.Notation;
import dev.tinsel.runner.adopt.project.Project;
import dev.tinsel.runner.adopt.project.ProjectClass;
import dev.tinsel.runner.adopt.project.ProjectFiles;
import dev.tinsel.runner.adopt.project.Shape;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.WorkspaceInputs;
import dev.tinsel.runner.core.run.Inputs;
import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.NamePattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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

    private static final int ALL = Integer.MAX_VALUE;

    private final Project project;
    private final Host host;
    private final Day day;
    private final String inputFile;
    private final Trials trials;
    private final ItemCheck check;
    private final Map<Boolean, List<String>> codes = new HashMap<>();
    private final Map<String, List<EntrySearch.Found>> waysByItem = new HashMap<>();

    /** The ways that have given the answer of part 1, and those of part 2, each with just that call. */
    private final List<List<Choice>> earlierGivers = List.of(new ArrayList<>(), new ArrayList<>());

    public Learner(Task task, Project project, Host host, Inputs inputs, WorkspaceInputs ownInputs) {
        this.project = project;
        this.host = host;
        day = task.day();
        inputFile = ownInputs.fileOf(day);
        trials = new Trials(task, host, inputs, project.files());
        check = new ItemCheck(project, host, trials, day);
    }

    /**
     * Returns nothing if no way gives the answers. A day whose entry gives or prints them keeps it, since another may suit the
     * other days less.
     *
     * @throws PluginException if no way gives them, and one of the day's own files does not compile
     */
    public Optional<Lesson> learn() {
        Optional<Notation> current = project.itemOf(day);
        Optional<Lesson> found = current.filter(Notation::chooses)
                .flatMap(item -> check.lessonOf(item, false))
                .or(() -> current.flatMap(item -> learnFrom(item.choosing(), ALL)))
                .or(this::learnFromAnyClass);
        if (found.isEmpty()) {
            project.requireClasses();
            // The search has passed over the files that do not compile. This throws if the day has one.
            current.flatMap(item -> project.search(host, day, item.choosing())).ifPresent(EntrySearch::chosen);
        }
        return found.map(lesson ->
                new Lesson(lesson.items().stream().map(this::sparingOwnItems).toList(), lesson.trial()));
    }

    /** Tells whether a lesson's item is for other days too, and none of them has its shape. */
    public boolean missesAllOtherDays(Notation item) {
        return check.missesAllOtherDays(item);
    }

    /** Returns what was run, the nearest to the answers first. */
    public List<TriedWay> tried() {
        return trials.byNearness();
    }

    /** An item that comes first must not take the days that have one of their own, as an earlier lesson may have written. */
    private Notation sparingOwnItems(Notation item) {
        return item.except(project.daysOf(item).stream()
                .filter(other -> !other.equals(day)
                        && project.itemOf(other).filter(Notation::listsItsDays).isPresent())
                .toList());
    }

    /** A class that speaks of the day or of its input comes first. If one is named after the day, no others are tried. */
    private Optional<Lesson> learnFromAnyClass() {
        String input = Pattern.quote(ProjectFiles.nameOf(inputFile));
        Predicate<String> speaks = Pattern.compile("(?i)day\\W?0?" + day.day() + "(?!\\d)|" + input)
                .asPredicate();
        List<ProjectClass> classes = new ArrayList<>(project.files().all());
        classes.removeIf(type -> !type.mayBeOf(day));
        List<Predicate<String>> signs = List.of(speaks, text -> text.contains("main"), text -> true);
        boolean named = classes.stream().anyMatch(type -> speaks.test(type.name()));
        Set<String> items = new LinkedHashSet<>();
        for (Predicate<String> sign : named ? List.of(speaks) : signs) {
            classes.stream()
                    .filter(type -> sign.test(type.name() + type.text()))
                    .forEach(type -> items.add(itemFor(type.asDeclared().name())));
        }
        // The likeliest way into each class is tried before all the ways into any.
        return learnFromOneOf(items, 1).or(() -> learnFromOneOf(items, ALL));
    }

    private Optional<Lesson> learnFromOneOf(Set<String> items, int mostWays) {
        for (String item : items) {
            try {
                Optional<Lesson> lesson = learnFrom(new Notation(item), mostWays);
                if (lesson.isPresent()) {
                    return lesson;
                }
            } catch (PluginException doesNotCompile) {
                // Another class may be the day.
            }
        }
        return Optional.empty();
    }

    /** Returns an item for the classes that are named like one, or for this day alone if that name holds no day. */
    private String itemFor(String name) {
        String family = DayNames.withPlaceholders(name, day).replaceFirst("(\\{(day|word)}).*", "$1*");
        boolean dated = DayNames.likelyDay(name).isPresent() && NamePattern.holdsDay(family);
        return (dated ? family + "#?" : name + "#? only " + day.day()) + " @" + day.year();
    }

    /** A method that only this day has comes last, since it teaches nothing of the others. */
    private Optional<Lesson> learnFrom(Notation item, int mostWays) {
        List<EntrySearch.Found> ways = waysByItem.computeIfAbsent(
                item.toString(),
                text -> project.search(host, day, item).map(EntrySearch::all).orElse(List.of()));
        return ways.stream()
                .sorted(Comparator.comparing(way -> !isTest(way.choice())
                        && isRare(way.choice().nearest(1).call().method(), false)))
                .limit(mostWays)
                .flatMap(way -> giversWith(way).stream())
                .flatMap(givers -> itemsFor(item, givers))
                .flatMap(candidate -> check.lessonOf(candidate, true).stream())
                .findFirst();
    }

    /** Runs a way. If it gives an answer, and earlier ways gave the rest, returns the call for each part. */
    private Optional<Map<Integer, Choice>> giversWith(EntrySearch.Found found) {
        TriedWay trial = trials.run(found, day);
        Choice way = found.choice();
        Map<Integer, String> answers = trials.answersFor(trial);
        Map<Integer, Choice> givers = new HashMap<>();
        answers.forEach((part, answer) -> Stream.of(part, 3 - part)
                .filter(from -> trials.computes(trial, from, answer))
                .findFirst()
                .ifPresent(from -> givers.put(part, way.only(way.launch(from)))));
        if (givers.isEmpty()) {
            return Optional.empty();
        }
        givers.forEach((part, giver) -> earlierGivers.get(part - 1).add(giver));
        for (int part : List.of(1, 2)) {
            if (answers.containsKey(part)) {
                mostLike(way, earlierGivers.get(part - 1)).ifPresent(giver -> givers.putIfAbsent(part, giver));
            } else if (way.launch(1) != null && way.launch(2) != null) {
                // Its other call may solve a part whose answer is not known.
                givers.put(part, way.only(way.launch(part)));
            }
        }
        return givers.keySet().containsAll(answers.keySet()) ? Optional.of(givers) : Optional.empty();
    }

    /** Two calls that begin alike are the likeliest to suit other days too. */
    private static Optional<Choice> mostLike(Choice way, List<Choice> others) {
        char[] call = way.notation().toCharArray();
        return others.stream()
                .max(Comparator.comparingInt(
                        other -> Arrays.mismatch(call, other.notation().toCharArray())));
    }

    /** Returns the items that may lead to the calls which gave the answers, the most general first. */
    private Stream<Notation> itemsFor(Notation item, Map<Integer, Choice> givers) {
        Choice any = givers.values().iterator().next();
        Call lacking = any.nearest(1).call().to(Shape.NO_METHOD);
        Call first = givers.containsKey(1) ? givers.get(1).nearest(1).call() : lacking;
        Call second = givers.containsKey(2) ? givers.get(2).nearest(1).call() : lacking;
        String flawed = givers.values().stream().anyMatch(way -> way.has(Choice.Trait.FLAWED)) ? "?" : "";
        List<String> likes = Clauses.like(first, second, day, name -> isTest(any) && isRare(name, true));
        // The parts may lie in two classes that the item does not both cover.
        String ofBoth = NamePattern.pair(first.className(), second.className()).replaceFirst("\\{.*", "*");
        return Stream.of(item, new Notation(itemFor(ofBoth)))
                .flatMap(start -> likes.stream().flatMap(like -> start.and(like + flawed).stream()));
    }

    private static boolean isTest(Choice way) {
        return SourceFile.isTest(way.nearest(1).call().className().replace('.', '/') + ".java");
    }

    /** Tells whether only one solver, or one class of tests, speaks of a name. */
    private boolean isRare(String name, boolean amongTests) {
        List<String> all = codes.computeIfAbsent(amongTests, this::codeOf);
        return all.stream().filter(code -> code.contains(name)).count() < 2;
    }

    private List<String> codeOf(boolean tests) {
        return project.files().all().stream()
                .filter(type -> type.isTest() == tests)
                .map(ProjectClass::content)
                .toList();
    }
}

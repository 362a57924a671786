package dev.tinsel.runner.adopt.project;

import dev.tinsel.runner.adopt.choice.ChooseEntry;
import dev.tinsel.runner.adopt.choice.EntryChooser.Step;
import dev.tinsel.runner.adopt.program.ProjectClasses;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Place;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the list of {@link EntryChooser} for one day. A central class or a test is compiled only if the list is read that far. */
public final class EntrySearch {
    private static final int MOST_CENTRAL = 3;

    /** A way in, and the class path that it needs. */
    public record Found(Choice choice, RecipeMaker maker) {}

    /** What one step has found. Any two of these can serve as the parts. */
    private record Batch(List<Choice> choices, RecipeMaker maker) {
        Stream<Found> found(Stream<Choice> some) {
            return some.map(choice -> new Found(choice, maker));
        }
    }

    private final Host host;
    private final ProjectFiles files;
    private final DayFinder.Adopted adopted;
    private final Function<Boolean, RecipeMaker> makers;
    private final Set<String> passedOver = new LinkedHashSet<>();
    private final boolean central;
    private final List<ProjectClass> family;
    private final List<ProjectClass> solvers;
    private final List<ProjectClass> own;

    /** @param makers gives a new maker given whether it needs the libraries of tests */
    EntrySearch(Host host, ProjectFiles files, DayFinder.Adopted adopted, Function<Boolean, RecipeMaker> makers) {
        this.host = host;
        this.files = files;
        this.adopted = adopted;
        this.makers = makers;
        central = adopted.notation().servesManyDays();
        family = adopted.family().stream().map(DayFinder.Hit::file).toList();
        solvers = family.stream().filter(type -> !type.isTest()).toList();
        own = central ? List.of() : PartFolders.withoutNamesakes(solvers);
    }

    /** Returns the first way, or the first of the shape that the item asks for. */
    public Optional<Found> chosen() {
        Shape shape = adopted.notation().shape();
        if (shape == null) {
            return first();
        }
        Predicate<ProjectClass> meant = type -> shape.mayMean(type.simpleName(), adopted.day());
        return list(true, meant, meant)
                .flatMap(batch -> batch.found(shape.pick(batch.choices(), adopted.day()).stream()))
                .findFirst();
    }

    Optional<Found> first() {
        return ways(false).findFirst();
    }

    public List<Found> all() {
        return ways(true).toList();
    }

    /** Returns what {@code list} says of a way. */
    List<String> notesOn(Choice choice) {
        List<String> notes = new ArrayList<>();
        passedOver.forEach(reason -> notes.add("passed over: " + reason + "."));
        if (!choice.doubt().isEmpty()) {
            notes.add("its answers are guesses. " + choice.doubt());
        }
        return notes;
    }

    /** Says why there is no first way. */
    PluginException noEntry() {
        return new PluginException(Failure.of(
                Failure.Kind.NO_ENTRY,
                adopted.day() + " has no entry that Tinsel can choose in "
                        + adopted.first().file().name() + ": no parts, main or test fit."
                        + passedOver.stream().map(reason -> "\n    " + reason).collect(Collectors.joining())
                        + "\n    Give its answers, and Tinsel tries every method: tinsel learn " + adopted.day()
                        + " ANSWER1 ANSWER2"));
    }

    private Stream<Found> ways(boolean all) {
        return list(all, type -> true, type -> !all).flatMap(batch -> batch.found(batch.choices().stream()));
    }

    /**
     * @param all whether every way is wanted. Else each step gives its first, and those that no rule finds are left out.
     * @param wanted tells which central classes and tests to look into
     * @param needed tells which of the day's own files must compile
     */
    private Stream<Batch> list(boolean all, Predicate<ProjectClass> wanted, Predicate<ProjectClass> needed) {
        // A test that is found for many days cannot be each one's, so no shape is learned from it.
        List<ProjectClass> tests = family.stream()
                .filter(type -> type.isTest() && !(all && central) && wanted.test(type))
                .toList();
        return Stream.of(Step.values())
                .filter(step -> all || step.compareTo(Step.ANY_OWN) < 0)
                .flatMap(step -> switch (step) {
                    case PART_FOLDERS ->
                        central ? Stream.empty() : unlessBroken(() -> eachPart(PartFolders.split(solvers), all, ""));
                    case OWN ->
                        askOwn(step, all, needed)
                                .flatMap(batch -> Stream.concat(twoSubjects(batch, all), Stream.of(batch)));
                    case HELPERS, OTHER_HELPERS, ANY_OWN -> askOwn(step, all, needed);
                    case CENTRAL, ANY_CENTRAL ->
                        sharedClasses(all).stream().filter(wanted).flatMap(type -> askOthers(step, List.of(type), all));
                    case ALL_TESTS -> tests.size() < 2 ? Stream.empty() : askOthers(step, tests, all);
                    case TESTS, ANY_TEST -> tests.stream().flatMap(test -> askOthers(step, List.of(test), all));
                });
    }

    /** Each part is a program of its own, which is compiled apart from the other. A doubt takes the place of theirs. */
    private Stream<Batch> eachPart(List<List<ProjectClass>> parts, boolean all, String doubt) {
        if (parts.isEmpty()) {
            return Stream.empty();
        }
        RecipeMaker maker = makers.apply(false);
        List<Choice> first = ask(maker, Step.OWN, parts.get(0), List.of(), all);
        List<Choice> second = ask(maker, Step.OWN, parts.get(1), List.of(), all);
        if (first.isEmpty()
                || second.isEmpty()
                || first.get(0).launch(1) == null
                || second.get(0).launch(2) == null) {
            return Stream.empty();
        }
        Choice both = first.get(0).withPart2Of(second.get(0));
        return Stream.of(
                new Batch(List.of(doubt.isEmpty() ? both : new Choice(both.launches(), both.traits(), doubt)), maker));
    }

    /** What seems to solve the whole day may be one of two classes for the parts, with no mark in their names. */
    private Stream<Batch> twoSubjects(Batch found, boolean all) {
        Choice first = found.choices().get(0);
        List<ProjectClass> two = first.isWholeDay() && !all ? MentionOrder.twoOf(own, files.all()) : List.of();
        if (!names(two).contains(first.nearest(1).call().className())) {
            return Stream.empty();
        }
        String doubt = "Tinsel took " + two.get(0).simpleName() + " for part 1 and "
                + two.get(1).simpleName() + " for part 2, only because another class mentions them in that order.";
        return eachPart(two.stream().map(List::of).toList(), false, doubt);
    }

    private Stream<Batch> askOwn(Step step, boolean all, Predicate<ProjectClass> needed) {
        try {
            return own.isEmpty() ? Stream.empty() : batchOf(step, List.of(), all);
        } catch (PluginException together) {
            if (own.size() == 1) {
                throw together;
            }
            return eachFile(step, all, needed);
        }
    }

    /**
     * People who start each file on its own may declare one helper in several, or keep a broken draft beside them.
     *
     * @param needed tells which files must compile, so that a slip in the solver never lets another file take its place
     */
    private Stream<Batch> eachFile(Step step, boolean all, Predicate<ProjectClass> needed) {
        RecipeMaker maker = makers.apply(false);
        List<Choice> choices = new ArrayList<>();
        for (ProjectClass file : own) {
            try {
                choices.addAll(ask(maker, step, List.of(file), List.of(), all));
            } catch (PluginException broken) {
                if (needed.test(file)) {
                    throw broken;
                }
            }
        }
        // A file that has both parts, or runs the whole day, takes none from another, which may be an old version.
        if (choices.size() == 2
                && choices.get(0).launch(2) == null
                && choices.get(1).launch(1) == null) {
            choices.add(0, choices.get(0).withPart2Of(choices.get(1)));
        }
        return choices.isEmpty() ? Stream.empty() : Stream.of(new Batch(choices, maker));
    }

    /** Other classes than the day's own are passed over if they do not compile. */
    private Stream<Batch> askOthers(Step step, List<ProjectClass> others, boolean all) {
        return unlessBroken(() -> batchOf(step, others, all));
    }

    private Stream<Batch> batchOf(Step step, List<ProjectClass> others, boolean all) {
        RecipeMaker maker = makers.apply(others.stream().anyMatch(ProjectClass::isTest));
        List<Choice> choices = ask(maker, step, own, others, all);
        return choices.isEmpty() ? Stream.empty() : Stream.of(new Batch(choices, maker));
    }

    private Stream<Batch> unlessBroken(Supplier<Stream<Batch>> search) {
        try {
            return search.get();
        } catch (PluginException unusable) {
            passedOver.add(unusable.failure().message().lines().limit(2).collect(Collectors.joining(" ")));
            return Stream.empty();
        }
    }

    private List<Choice> ask(
            RecipeMaker maker, Step step, List<ProjectClass> types, List<ProjectClass> others, boolean all) {
        Place place =
                maker.placeOf(Stream.concat(types.stream(), others.stream()).toList());
        ProjectClasses classes = new ProjectClasses(adopted.first().file().name(), place.before(maker.entries()), true);
        ChooseEntry.Ways ways =
                host.ask(new ChooseEntry(classes, adopted.day(), step, names(types), names(others), place, all));
        // What the rules passed over is no news where the item names a shape.
        passedOver.addAll(all ? List.of() : ways.passedOver());
        return ways.choices();
    }

    /** Returns the classes of no one day that may have a method for this day, and then those that may have a main. */
    private List<ProjectClass> sharedClasses(boolean all) {
        // What is learned for single days is looked for class by class, and needs no others.
        if (central || (all && adopted.notation().listsItsDays())) {
            return central ? solvers : List.of();
        }
        Day day = adopted.day();
        List<ProjectClass> shared = files.all().stream()
                .filter(type -> !type.isTest()
                        && type.mayBeOf(day)
                        && DayNames.likelyDay(type.file().shownAs()).isEmpty())
                .toList();
        return Stream.of("(\\bday|[a-z]Day)_?0?" + day.day() + "(?!\\d)", "\\bmain\\b")
                .map(Pattern::compile)
                .flatMap(sign -> shared.stream()
                        .filter(type -> sign.matcher(type.content()).find()))
                .distinct()
                .limit(MOST_CENTRAL)
                .toList();
    }

    private static List<String> names(List<ProjectClass> types) {
        return types.stream().flatMap(type -> type.declaredNames().stream()).toList();
    }
}

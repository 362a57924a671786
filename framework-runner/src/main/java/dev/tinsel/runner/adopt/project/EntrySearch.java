package dev.tinsel.runner.adopt.project;

import dev.tinsel.runner.adopt.choice.ChooseEntry;
import dev.tinsel.runner.adopt.program.ProjectClasses;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Place;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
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

/**
 * The ways into a day, as one list with the likeliest first. {@code #?} takes the first, {@code like} the first of a shape, and
 * {@code learn} tries each. A central class or a test is compiled only if the list is read that far.
 */
public final class EntrySearch {
    /** What follows a day that has no way in. */
    public static final String NO_ENTRY = " has no entry that Tinsel can choose in ";

    private static final int MOST_CENTRAL = 3;

    /** A way in, and the class path that it needs. */
    public record Found(Choice choice, RecipeMaker maker) {}

    /** What one step has found. Any two of these can serve as the parts. */
    private record Batch(List<Choice> choices, RecipeMaker maker) {}

    private final Host host;
    private final ProjectFiles files;
    private final DayFinder.Adopted adopted;
    private final Function<Boolean, RecipeMaker> makers;
    private final Set<String> passedOver = new LinkedHashSet<>();
    private final boolean central;
    private final List<ProjectClass> solvers;
    private final List<ProjectClass> tests;
    private final List<ProjectClass> own;

    /** @param makers gives a new maker given whether it needs the libraries of tests */
    EntrySearch(Host host, ProjectFiles files, DayFinder.Adopted adopted, Function<Boolean, RecipeMaker> makers) {
        this.host = host;
        this.files = files;
        this.adopted = adopted;
        this.makers = makers;
        central = adopted.notation().servesManyDays();
        solvers = adopted.family().stream().filter(type -> !type.isTest()).toList();
        tests = adopted.family().stream().filter(ProjectClass::isTest).toList();
        own = central ? List.of() : PartFolders.withoutNamesakes(solvers);
    }

    /** Returns the first way, or the first of the shape that the item asks for. */
    public Optional<Found> chosen() {
        Shape shape = adopted.notation().shape();
        return shape == null
                ? first()
                : list(true, type -> shape.mayMean(type.simpleName(), adopted.day()))
                        .flatMap(
                                batch -> shape
                                        .pick(batch.choices(), adopted.day())
                                        .map(choice -> new Found(choice, batch.maker()))
                                        .stream())
                        .findFirst();
    }

    Optional<Found> first() {
        return list(false, type -> true)
                .map(batch -> new Found(batch.choices().get(0), batch.maker()))
                .findFirst();
    }

    /** Says why there is no first way. */
    PluginException noEntry() {
        return new PluginException(
                adopted.day() + NO_ENTRY + adopted.first().file().name() + ": no parts, main or test fit."
                        + passedOver.stream().map(reason -> "\n    " + reason).collect(Collectors.joining())
                        + "\n    Give its answers, and Tinsel tries every method: tinsel learn " + adopted.day()
                        + " ANSWER1 ANSWER2");
    }

    public List<Found> all() {
        return list(true, type -> true)
                .flatMap(batch -> batch.choices().stream().map(choice -> new Found(choice, batch.maker())))
                .toList();
    }

    /**
     * @param all whether every way is wanted. Else each step gives its first, and those that no rule finds are left out.
     * @param wanted tells which central classes and tests to look into
     */
    private Stream<Batch> list(boolean all, Predicate<ProjectClass> wanted) {
        // A test that is found for many days cannot be each one's, so no shape is learned from it.
        List<ProjectClass> ownTests =
                all && central ? List.of() : tests.stream().filter(wanted).toList();

        Supplier<Stream<ProjectClass>> shared = () -> sharedClasses(all).filter(wanted);
        Stream<Supplier<Stream<Batch>>> byRule = Stream.of(
                () -> unlessBroken(() -> eachPart(central ? List.of() : PartFolders.split(solvers), all)),
                () -> ask(Choice.Step.OWN, List.of(), all)
                        .flatMap(batch -> Stream.concat(twoSubjects(batch, all), Stream.of(batch))),
                () -> shared.get().flatMap(type -> ask(Choice.Step.CENTRAL, List.of(type), all)),
                () -> ask(Choice.Step.HELPERS, List.of(), all),
                () -> ownTests.size() < 2 ? Stream.empty() : ask(Choice.Step.TESTS, ownTests, all),
                () -> ownTests.stream().flatMap(test -> ask(Choice.Step.TESTS, List.of(test), all)),
                () -> ask(Choice.Step.OTHER_HELPERS, List.of(), all));
        Stream<Supplier<Stream<Batch>>> others = Stream.of(
                () -> ask(Choice.Step.ANY, List.of(), all),
                () -> ownTests.stream().flatMap(test -> ask(Choice.Step.ANY, List.of(test), all)),
                () -> shared.get()
                        .flatMap(type -> ask(Choice.Step.ANY, List.of(type), all))
                        .map(this::givenTheDay));
        return (all ? Stream.concat(byRule, others) : byRule).flatMap(Supplier::get);
    }

    /** A class for many days would do the same for each, unless it is told which. */
    private Batch givenTheDay(Batch batch) {
        String day = adopted.day().fill("{day}");
        return new Batch(
                batch.choices().stream()
                        .filter(choice -> choice.nearest(1).call().arguments().contains(day))
                        .toList(),
                batch.maker());
    }

    /** Each part is a program of its own, which is compiled apart from the other. */
    private Stream<Batch> eachPart(List<List<ProjectClass>> parts, boolean all) {
        if (parts.isEmpty()) {
            return Stream.empty();
        }
        RecipeMaker maker = makers.apply(false);
        List<Choice> first = choose(maker, Choice.Step.OWN, parts.get(0), List.of(), all);
        List<Choice> second = choose(maker, Choice.Step.OWN, parts.get(1), List.of(), all);
        return first.isEmpty()
                        || second.isEmpty()
                        || first.get(0).launch(1) == null
                        || second.get(0).launch(2) == null
                ? Stream.empty()
                : Stream.of(new Batch(List.of(first.get(0).withPart2Of(second.get(0))), maker));
    }

    /** What seems to solve the whole day may be one of two classes for the parts, with no mark in their names. */
    private Stream<Batch> twoSubjects(Batch found, boolean all) {
        Choice first = found.choices().get(0);
        List<ProjectClass> two =
                first.launches().size() == 1 && !all ? MentionOrder.twoOf(own, files.all()) : List.of();
        if (!names(two).contains(first.nearest(1).call().className())) {
            return Stream.empty();
        }
        String doubt = "Tinsel took " + two.get(0).simpleName() + " for part 1 and "
                + two.get(1).simpleName() + " for part 2, only because another class mentions them in that order.";
        return eachPart(two.stream().map(List::of).toList(), false)
                .map(both -> new Batch(List.of(both.choices().get(0).doubted(doubt)), both.maker()));
    }

    /** Other classes than the day's own are passed over if they do not compile. */
    private Stream<Batch> ask(Choice.Step step, List<ProjectClass> others, boolean all) {
        Supplier<Stream<Batch>> search = () -> {
            RecipeMaker maker = makers.apply(others.stream().anyMatch(ProjectClass::isTest));
            return Stream.of(new Batch(choose(maker, step, own, others, all), maker))
                    .filter(batch -> !batch.choices().isEmpty());
        };
        return !others.isEmpty() ? unlessBroken(search) : own.isEmpty() ? Stream.empty() : search.get();
    }

    private Stream<Batch> unlessBroken(Supplier<Stream<Batch>> search) {
        try {
            return search.get();
        } catch (PluginException unusable) {
            passedOver.add(String.join(
                    " ", unusable.failure().message().lines().limit(2).toList()));
            return Stream.empty();
        }
    }

    private List<Choice> choose(
            RecipeMaker maker, Choice.Step step, List<ProjectClass> types, List<ProjectClass> others, boolean all) {
        Place place =
                maker.placeOf(Stream.concat(types.stream(), others.stream()).toList());
        ProjectClasses classes = new ProjectClasses(adopted.first().file().name(), place.before(maker.entries()), true);
        List<Choice> choices =
                host.ask(new ChooseEntry(classes, adopted.day(), step, names(types), names(others), place, all));
        choices.forEach(choice -> passedOver.addAll(choice.passedOver()));
        return choices.stream()
                .filter(choice -> !choice.launches().isEmpty())
                .map(choice -> new Choice(choice.launches(), choice.traits(), choice.doubt(), List.copyOf(passedOver)))
                .toList();
    }

    /** Returns the classes of no one day that may have a method for this day, and then those that may have a main. */
    private Stream<ProjectClass> sharedClasses(boolean all) {
        // What is learned for single days is looked for class by class, and needs no others.
        if (central || (all && adopted.notation().listsItsDays())) {
            return central ? solvers.stream() : Stream.empty();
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
                .limit(MOST_CENTRAL);
    }

    private static List<String> names(List<ProjectClass> types) {
        return types.stream().flatMap(type -> type.declaredNames().stream()).toList();
    }
}

package dev.tinsel.runner.adopt.project;

import dev.tinsel.runner.adopt.choice.ChooseEntry;
import dev.tinsel.runner.adopt.program.ProjectClasses;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Launch;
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
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Has the host choose a day's entry, step by step. A central class or a test is compiled only if its step is reached. */
final class EntrySearch {
    private static final int MOST_CENTRAL = 3;

    /** What was chosen, and the class path that it needs. */
    record Found(Choice choice, RecipeMaker maker) {}

    private final Host host;
    private final ProjectFiles files;
    private final DayFinder.Adopted adopted;
    private final Function<Choice.Step, RecipeMaker> makers;
    private final Set<String> passedOver = new LinkedHashSet<>();

    /** @param makers gives a new maker with the libraries that a step needs */
    EntrySearch(Host host, ProjectFiles files, DayFinder.Adopted adopted, Function<Choice.Step, RecipeMaker> makers) {
        this.host = host;
        this.files = files;
        this.adopted = adopted;
        this.makers = makers;
    }

    /** Throws {@link PluginException} with all the reasons if there is no entry. */
    Found run() {
        List<ProjectClass> family =
                adopted.family().stream().map(DayFinder.Hit::file).toList();
        List<ProjectClass> solvers =
                family.stream().filter(type -> !type.isTest()).toList();
        List<ProjectClass> tests =
                family.stream().filter(ProjectClass::isTest).toList();
        boolean central = adopted.notation().servesManyDays();
        List<ProjectClass> own = central ? List.of() : PartFolders.withoutNamesakes(solvers);
        return unlessBroken(() -> askEachPart(central ? List.of() : PartFolders.split(solvers)))
                .or(() -> ask(Choice.Step.OWN, own, List.of()).map(found -> withOtherPart(found, own)))
                .or(() -> askEach(Choice.Step.CENTRAL, own, central ? solvers : centralClasses()))
                .or(() -> ask(Choice.Step.HELPERS, own, List.of()))
                .or(() -> tests.size() < 2 ? Optional.empty() : unlessBroken(() -> ask(Choice.Step.TESTS, own, tests)))
                .or(() -> askEach(Choice.Step.TESTS, own, tests))
                .or(() -> ask(Choice.Step.OTHER_HELPERS, own, List.of()))
                .orElseThrow(this::noEntry);
    }

    /** Each part is a program of its own, which is compiled apart from the other. */
    private Optional<Found> askEachPart(List<List<ProjectClass>> parts) {
        if (parts.isEmpty()) {
            return Optional.empty();
        }
        RecipeMaker maker = makers.apply(Choice.Step.OWN);
        Choice first = choose(maker, Choice.Step.OWN, parts.get(0), List.of());
        Choice second = choose(maker, Choice.Step.OWN, parts.get(1), List.of());
        return first.withPart2Of(second).map(both -> new Found(both, maker));
    }

    /** What seems to solve the whole day may be one of two classes for the parts, with no mark in their names. */
    private Found withOtherPart(Found found, List<ProjectClass> own) {
        List<@Nullable Launch> launches = found.choice().launches();
        Launch wholeDay = launches.size() == 1 ? launches.get(0) : null;
        List<ProjectClass> two = wholeDay == null ? List.of() : MentionOrder.twoOf(own, files.all());
        if (wholeDay == null || !names(two).contains(wholeDay.call().className())) {
            return found;
        }
        String doubt = "Tinsel took " + two.get(0).simpleName() + " for part 1 and "
                + two.get(1).simpleName() + " for part 2, only because another class mentions them in that order.";
        return askEachPart(two.stream().map(List::of).toList())
                .map(both -> new Found(both.choice().doubted(doubt), both.maker()))
                .orElse(found);
    }

    private Optional<Found> askEach(
            Choice.Step step, List<ProjectClass> own, List<ProjectClass> others) {
        for (ProjectClass other : others) {
            Optional<Found> found = unlessBroken(() -> ask(step, own, List.of(other)));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Classes that do not compile are passed over, since others may serve. */
    private Optional<Found> unlessBroken(Supplier<Optional<Found>> search) {
        try {
            return search.get();
        } catch (PluginException unusable) {
            passedOver.add(String.join(
                    " ", unusable.failure().message().lines().limit(2).toList()));
            return Optional.empty();
        }
    }

    private Optional<Found> ask(
            Choice.Step step, List<ProjectClass> own, List<ProjectClass> others) {
        if (own.isEmpty() && others.isEmpty()) {
            return Optional.empty();
        }
        RecipeMaker maker = makers.apply(step);
        Choice choice = choose(maker, step, own, others);
        return choice.launches().isEmpty() ? Optional.empty() : Optional.of(new Found(choice, maker));
    }

    private Choice choose(
            RecipeMaker maker,
            Choice.Step step,
            List<ProjectClass> own,
            List<ProjectClass> others) {
        Place place = maker.placeOf(Stream.concat(own.stream(), others.stream()).toList());
        List<String> classpath = maker.entries();
        if (!place.root().isEmpty()) {
            classpath.add(0, place.root());
        }
        ProjectClasses classes = new ProjectClasses(adopted.first().file().name(), classpath, true);
        Choice choice = host.ask(new ChooseEntry(classes, adopted.day(), step, names(own), names(others), place));
        passedOver.addAll(choice.passedOver());
        return new Choice(choice.launches(), choice.traits(), choice.doubt(), List.copyOf(passedOver));
    }

    /** Returns the classes of no one day that may have a method for this day, and then those that may have a main. */
    private List<ProjectClass> centralClasses() {
        Day day = adopted.day();
        List<ProjectClass> shared = files.all().stream()
                .filter(type -> !type.isTest() && !type.name().contains("$"))
                .filter(type -> DayNames.likelyDay(type.file().shownAs()).isEmpty())
                .filter(type -> DayNames.likelyYear(type.file().shownAs()).orElse(day.year()) == day.year())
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

    private PluginException noEntry() {
        return new PluginException(adopted.day() + " has no entry that Tinsel can choose in "
                + adopted.first().file().name() + ": no parts, main or test fit."
                + passedOver.stream().map(reason -> "\n    " + reason).collect(Collectors.joining())
                + "\n    Name its entry in the solutions setting, or write an adapter: see docs/your-project.md.");
    }
}

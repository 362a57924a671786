package dev.tinsel.runner.adopt.choice;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Launch;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.support.base.Day;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The ways into a day, as one list with the likeliest first. {@code #?} takes the first, {@code like} the first of a shape, and
 * {@code learn} tries each. None is run here, so a throw is no reason to pass one over.
 */
public final class EntryChooser {
    /** The sections of the list, in order. Each may need more files to be compiled, so each is asked for on its own. */
    public enum Step {
        /** The {@link #OWN} ways of two programs, which lie in a folder for each part. */
        PART_FOLDERS,
        /** The day's parts, its {@code main}, or a method that all days share. */
        OWN,
        /** A class that serves many days. */
        CENTRAL,
        /** The day's methods that may be mere helpers. */
        HELPERS,
        /** All its tests together, since each part may have a class of them. */
        ALL_TESTS,
        /** One class of tests, which may compile where the others do not. */
        TESTS,
        /** The methods that are least likely to solve the day, such as those of a class that is not named like it. */
        OTHER_HELPERS,
        /** Every method, in every way that it can be called. From here on, {@code #?} takes none unless {@code like} asks for it. */
        ANY_OWN,
        ANY_TEST,
        ANY_CENTRAL
    }

    private static final String MAY_BE_HELPER = "may be a mere helper";

    private final ClassLoader loader;
    private final Day day;
    private final Set<String> passedOver = new LinkedHashSet<>();
    private final List<DayClass> own;
    private final List<DayClass> others;

    private EntryChooser(ChooseEntry request, ClassLoader loader) {
        this.loader = loader;
        day = request.day();
        own = load(request.own());
        others = load(request.others());
    }

    static ChooseEntry.Ways choose(ChooseEntry request) {
        try (PluginLoader loader = request.classes().newLoader(List.of())) {
            EntryChooser chooser = new EntryChooser(request, loader);
            return new ChooseEntry.Ways(chooser.choices(request), List.copyOf(chooser.passedOver));
        }
    }

    private List<Choice> choices(ChooseEntry request) {
        for (DayClass type : own) {
            if (!request.all() && Puzzle.class.isAssignableFrom(type.type())) {
                Launch launch = new Launch(request.place(), Call.of(type.name(), "parse"));
                return List.of(new Choice(List.of(launch), List.of(Choice.Trait.CHOSEN), ""));
            }
        }
        Stream<Choice> ways = candidates(request.step()).map(way -> way.toChoice(request.place(), request.all()));
        return (request.all() ? ways.distinct() : ways.findFirst().stream()).toList();
    }

    /** They are worked out only as far as they are read. */
    private Stream<EntryCandidate> candidates(Step step) {
        return switch (step) {
            case PART_FOLDERS, OWN -> ownWays();
            case CENTRAL -> others.stream().flatMap(this::centralWays);
            case HELPERS -> helpers(way -> way.isLikelySolver() && way.maker().isEmpty());
            case ALL_TESTS, TESTS -> TestMethods.of(others).map(way -> way.doubted("is a test"));
            case OTHER_HELPERS -> helpers(way -> true);
            case ANY_OWN -> inOwn(EntryChooser::anyWays);
            case ANY_TEST -> others.stream().flatMap(EntryChooser::anyWays);
            // A class for many days would do the same for each, unless it is told which.
            case ANY_CENTRAL ->
                others.stream()
                        .flatMap(EntryChooser::anyWays)
                        .filter(way -> way.lead().call().arguments().stream()
                                .anyMatch(word -> word.matches("(--day=)?" + day.day())));
        };
    }

    private Stream<EntryCandidate> ownWays() {
        List<EntryCandidate> parts = inOwn(NamedParts::methods).toList();
        List<EntryCandidate> callable =
                parts.stream().filter(EntryCandidate::isCallable).toList();
        Optional<EntryCandidate> pair =
                callable.stream().filter(EntryCandidate::isPair).findFirst();
        Stream<Supplier<Stream<EntryCandidate>>> rules = Stream.of(
                () -> pair.filter(EntryCandidate::isDirect).stream(),
                () -> NamedParts.classes(own),
                () -> wholeDays().limit(1).filter(way -> pair.isEmpty() || !runsOnlyOne(way, pair.get())),
                () -> pair.stream().map(way -> way.isPrivate() ? way.doubted("is private, and " + MAY_BE_HELPER) : way),
                () -> callable.stream().filter(way -> !way.isPrivate()));
        return rules.flatMap(Supplier::get).map(way -> explained(way, parts));
    }

    /** Notes why the likeliest parts were not chosen. */
    private EntryCandidate explained(EntryCandidate chosen, List<EntryCandidate> parts) {
        if (!parts.isEmpty()) {
            parts.get(0)
                    .flaw()
                    .ifPresent(why -> passedOver.add(parts.get(0).lead().label() + " " + why));
        }
        return chosen;
    }

    /** Returns the day's {@code main}, and then methods such as {@code solve}. */
    private Stream<EntryCandidate> wholeDays() {
        return Stream.concat(
                inOwn(WholeDayMethods::main),
                inOwn(WholeDayMethods::solvers)
                        .filter(way -> way.isCallable() && way.maker().isEmpty())
                        .filter(way -> way.isLikelySolver() || own.stream().noneMatch(DayClass::isNamedLikeSolver)));
    }

    /** People comment out the call of the part that they have finished. */
    private static boolean runsOnlyOne(EntryCandidate way, EntryCandidate pair) {
        return pair.entries().stream().filter(way.lead()::calls).count() == 1;
    }

    /** Returns a method for each part of this day or for all of it, or a {@code main} that takes the day. */
    private Stream<EntryCandidate> centralWays(DayClass type) {
        Predicate<String> ofDay = name -> PartName.isOfDay(name, day.day());
        Stream<EntryCandidate> methods = Stream.concat(
                        NamedParts.methods(type, true, ofDay),
                        type.entries(name -> ofDay.test(name) && PartName.partOf(name) == 0)
                                .map(EntryCandidate::ofDay))
                .sorted(Comparator.comparing(way -> way.isPair() ? 0 : way.isWholeDay() ? 1 : 2))
                .map(way -> way.flaw().map(way::doubted).orElse(way));
        return Stream.concat(
                methods,
                WholeDayMethods.centralMain(type, own)
                        .map(way -> way.doubted("may want other arguments than the day")));
    }

    private Stream<EntryCandidate> helpers(Predicate<EntryCandidate> wanted) {
        List<EntryCandidate> lone = inOwn(WholeDayMethods::onlyPublic).toList();
        Stream<Stream<EntryCandidate>> rules = Stream.of(
                inOwn(NamedParts::methods),
                inOwn(WholeDayMethods::solvers),
                inOwn(type -> NamedParts.methods(type, false, name -> true))
                        .filter(way -> way.isPair() && way.lead().hasInput()),
                NamedParts.joinedByClass(lone),
                // Of several classes with one method each, only one that is named after the day is likely to solve it.
                lone.stream()
                        .filter(way -> lone.size() == 1 || way.lead().label().matches(".*\\d.*\\..*")));
        return Stream.concat(
                rules.flatMap(ways -> ways)
                        .filter(wanted)
                        .map(EntryCandidate::afterOnlySetup)
                        .map(way -> way.doubted(way.flaw().orElse(MAY_BE_HELPER))),
                inOwn(WholeDayMethods::constructor));
    }

    /** Returns the tests in their order, or else all that may get at the input, with those first that are named as solving. */
    private static Stream<EntryCandidate> anyWays(DayClass type) {
        List<Entry> tests = TestMethods.all(type);
        Stream<Entry> methods = type.everyEntry()
                // A main may leave the printing to a library that calls back.
                .filter(entry -> entry.isMain() ? heedsItsArguments(entry) : !entry.isSilent())
                .flatMap(entry -> Stream.concat(
                        Stream.of(entry), EntryCandidate.ofDay(entry).setups().flatMap(entry::after)))
                .filter(entry -> entry.hasInput() || entry.isMain() || entry.part() != 0);
        Comparator<Entry> solvingFirst =
                Comparator.comparing(entry -> entry.part() == 0 && !PartName.solvesDay(entry.name()));
        return (tests.isEmpty() ? methods.sorted(solvingFirst) : tests.stream())
                .map(entry ->
                        entry.returnsAnswer() ? EntryCandidate.ofParts(entry, null) : EntryCandidate.ofDay(entry));
    }

    private static boolean heedsItsArguments(Entry main) {
        return main.call().arguments().isEmpty() || WholeDayMethods.readsArguments(main);
    }

    private Stream<EntryCandidate> inOwn(Function<DayClass, Stream<EntryCandidate>> rule) {
        return own.stream().flatMap(rule);
    }

    /** Loads some classes, and then those that are nested in them and named as parts. */
    private List<DayClass> load(List<String> names) {
        List<Class<?>> types = new ArrayList<>();
        for (String name : names) {
            try {
                types.add(Class.forName(name, false, loader));
            } catch (ClassNotFoundException emptyFile) {
                passedOver.add("There is no class " + name);
            }
        }
        for (Class<?> outer : List.copyOf(types)) {
            Stream.of(outer.getDeclaredClasses())
                    .filter(nested -> PartName.standsAlone(nested.getSimpleName()))
                    .sorted(Comparator.comparing(Class::getName))
                    .forEach(types::add);
        }
        List<DayClass> loaded =
                types.stream().map(type -> new DayClass(type, day, passedOver)).toList();
        if (!loaded.stream().allMatch(type -> type.graph().isReadable())) {
            throw new PluginException("Tinsel cannot read the class files of " + day
                    + ", so it cannot tell whether an entry submits. Name the entry in the solutions setting.");
        }
        return loaded;
    }
}

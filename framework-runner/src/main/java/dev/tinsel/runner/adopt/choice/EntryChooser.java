package dev.tinsel.runner.adopt.choice;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Launch;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.source.methods.ReturnValues;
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

/** Lists the ways into a day that can be called, the likeliest first. None is run, so a throw is no reason to pass one over. */
final class EntryChooser {
    private static final String MAY_BE_HELPER = "may be a mere helper";

    private final ChooseEntry request;
    private final ClassLoader loader;
    private final Day day;
    private final Set<String> passedOver = new LinkedHashSet<>();
    private final List<DayClass> own;

    private EntryChooser(ChooseEntry request, ClassLoader loader) {
        this.request = request;
        this.loader = loader;
        day = request.day();
        own = load(request.own());
    }

    static List<Choice> choose(ChooseEntry request) {
        try (PluginLoader loader = request.classes().newLoader(List.of())) {
            return new EntryChooser(request, loader).choices();
        }
    }

    private List<Choice> choices() {
        if (request.all()) {
            return candidates()
                    .map(way -> way.toVouchedChoice(request.place()))
                    .distinct()
                    .toList();
        }
        for (DayClass type : own) {
            if (Puzzle.class.isAssignableFrom(type.type)) {
                Launch launch = new Launch(request.place(), Call.of(type.type.getName(), "parse"));
                return List.of(new Choice(List.of(launch), List.of(), "", List.of()));
            }
        }
        return List.of(candidates()
                .findFirst()
                .map(way -> way.toChoice(request.place(), List.copyOf(passedOver), false))
                .orElse(new Choice(List.of(), List.of(), "", List.copyOf(passedOver))));
    }

    /** Returns the candidates of a step, the likeliest first. They are worked out only as far as they are read. */
    private Stream<EntryCandidate> candidates() {
        List<DayClass> others = load(request.others());
        return switch (request.step()) {
            case OWN -> ownWays();
            case CENTRAL -> others.stream().flatMap(this::centralWays);
            case HELPERS -> helpers(way -> way.isLikelySolver() && way.maker().isEmpty());
            case TESTS -> TestMethods.of(others).map(way -> way.doubted("is a test"));
            case OTHER_HELPERS -> helpers(way -> true);
            case ANY -> (others.isEmpty() ? own : others).stream().flatMap(AnyMethods::of);
        };
    }

    private Stream<EntryCandidate> ownWays() {
        List<EntryCandidate> parts =
                inOwn(type -> PartMethods.of(type, true, name -> true)).toList();
        List<EntryCandidate> callable =
                parts.stream().filter(way -> way.flaw().isEmpty()).toList();
        Optional<EntryCandidate> pair =
                callable.stream().filter(EntryCandidate::isPair).findFirst();
        Stream<Supplier<Stream<EntryCandidate>>> rules = Stream.of(
                () -> pair.filter(EntryCandidate::isDirect).stream(),
                this::classForEachPart,
                () -> wholeDays().limit(1).filter(way -> pair.isEmpty() || !runsOnlyOne(way, pair.get())),
                () -> pair.stream().map(way -> way.isPrivate() ? way.doubted("is private, and " + MAY_BE_HELPER) : way),
                () -> callable.stream().filter(way -> !way.isPrivate()));
        return rules.flatMap(Supplier::get).map(way -> explained(way, parts));
    }

    /** Notes why the likeliest parts were not chosen. */
    private EntryCandidate explained(EntryCandidate chosen, List<EntryCandidate> parts) {
        if (!parts.isEmpty() && !parts.get(0).entries().equals(chosen.entries())) {
            parts.get(0)
                    .flaw()
                    .ifPresent(why -> passedOver.add(parts.get(0).lead().label() + " " + why));
        }
        return chosen;
    }

    /** Returns the day's {@code main}, and then methods such as {@code solve}. */
    private Stream<EntryCandidate> wholeDays() {
        return Stream.concat(
                own.stream()
                        .flatMap(type -> WholeDayMethods.main(type).stream())
                        .map(EntryCandidate::ofDay),
                inOwn(WholeDayMethods::solvers)
                        .filter(way -> way.flaw().isEmpty() && way.maker().isEmpty())
                        .filter(way -> way.isLikelySolver() || own.stream().noneMatch(DayClass::isNamedLikeSolver)));
    }

    /** Returns the pairs of classes that are named as the parts, and then such classes that have no twin. */
    private Stream<EntryCandidate> classForEachPart() {
        List<EntryCandidate> ways = new ArrayList<>();
        for (DayClass type : own) {
            boolean standsAlone = PartName.standsAlone(type.type.getName());
            PartName.of(type.type.getName())
                    .ifPresent(name -> entryOfPart(type, name.part())
                            .map(entry -> name.part() == 1
                                    ? EntryCandidate.ofParts(entry, null)
                                    : EntryCandidate.ofParts(
                                            firstPartBeside(name, standsAlone).orElse(null), entry))
                            .filter(way -> standsAlone || way.isPair())
                            .ifPresent(ways::add));
        }
        return ways.stream().sorted(Comparator.comparing(way -> !way.isPair()));
    }

    /** Returns a method for each part of this day or for all of it, or a {@code main} that takes the day. */
    private Stream<EntryCandidate> centralWays(DayClass type) {
        Predicate<String> ofDay = name -> PartName.isOfDay(name, day.day());
        List<EntryCandidate> ways = new ArrayList<>(PartMethods.of(type, true, ofDay));
        type.names(method -> ofDay.test(method.getName())
                        && PartName.of(method.getName()).isEmpty())
                .forEach(name -> type.entry(name).map(EntryCandidate::ofDay).ifPresent(ways::add));
        ways.sort(Comparator.comparing(way -> way.isPair() ? 0 : way.isWholeDay() ? 1 : 2));
        ways.replaceAll(way -> way.flaw().map(way::doubted).orElse(way));
        WholeDayMethods.centralMain(type, day, own)
                .ifPresent(
                        main -> ways.add(EntryCandidate.ofDay(main).doubted("may want other arguments than the day")));
        return ways.stream();
    }

    private Stream<EntryCandidate> helpers(Predicate<EntryCandidate> wanted) {
        List<EntryCandidate> lone = inOwn(WholeDayMethods::onlyPublic).toList();
        Stream<Stream<EntryCandidate>> rules = Stream.of(
                inOwn(type -> PartMethods.of(type, true, name -> true)),
                inOwn(WholeDayMethods::solvers),
                inOwn(type -> PartMethods.of(type, false, name -> true))
                        .filter(way -> way.isPair() && way.lead().hasInput()),
                EntryCandidate.ofPartClasses(lone),
                // Of several classes with one method each, only one that is named after the day is likely to solve it.
                lone.stream()
                        .filter(way -> lone.size() == 1 || way.lead().label().matches(".*\\d.*\\..*")));
        return Stream.concat(
                rules.flatMap(ways -> ways)
                        .filter(wanted)
                        .map(way -> PartMethods.afterSetup(way).orElse(way))
                        .map(way -> way.doubted(way.flaw().orElse(MAY_BE_HELPER))),
                own.stream()
                        .flatMap(type -> WholeDayMethods.constructor(type).stream())
                        .map(EntryCandidate::ofDay));
    }

    private Stream<EntryCandidate> inOwn(Function<DayClass, List<EntryCandidate>> ways) {
        return own.stream().flatMap(type -> ways.apply(type).stream());
    }

    /** People comment out the call of the part that they have finished. */
    private static boolean runsOnlyOne(EntryCandidate way, EntryCandidate pair) {
        return pair.entries().stream().filter(way.lead()::calls).count() == 1;
    }

    /**
     * The class of part 1 is named like that of part 2, or has no mark, as {@code Day02} beside {@code Day02b}. Or else
     * both are plainly parts, as {@code Part1} and {@code Part2Faster} are.
     */
    private Optional<Entry> firstPartBeside(PartName second, boolean standsAlone) {
        PartName wanted = new PartName(1, second.stem(), second.sure());
        return Stream.<Predicate<String>>of(
                        name -> PartName.of(name).equals(Optional.of(wanted)),
                        name -> PartName.words(name).equals(second.stem()),
                        name -> standsAlone
                                && PartName.standsAlone(name)
                                && PartName.of(name).map(PartName::part).equals(Optional.of(1)))
                .flatMap(fits -> own.stream().filter(type -> fits.test(type.type.getName())))
                .flatMap(type -> entryOfPart(type, 1).stream())
                .findFirst();
    }

    private static Optional<Entry> entryOfPart(DayClass type, int part) {
        return WholeDayMethods.main(type)
                .or(() -> Stream.of(
                                PartMethods.of(type, true, name -> true).stream()
                                        .filter(way -> (part == 1 ? way.second() : way.first()) == null),
                                WholeDayMethods.solvers(type).stream().filter(EntryCandidate::isWholeDay))
                        .flatMap(ways -> ways)
                        .filter(way -> way.flaw().isEmpty())
                        .map(way -> way.lead())
                        .filter(entry -> entry.point().prints()
                                || entry.wrapsAnswer()
                                || ReturnValues.mayAnswer(entry.point().returnType()))
                        .findFirst());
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
        if (!loaded.stream().allMatch(type -> type.graph.isReadable())) {
            throw new PluginException("Tinsel cannot read the class files of " + day
                    + ", so it cannot tell whether an entry submits. Name the entry in the solutions setting.");
        }
        return loaded;
    }
}

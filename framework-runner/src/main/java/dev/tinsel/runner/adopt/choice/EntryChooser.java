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
import java.util.stream.Stream;

/** Chooses a day's entry. The first way that can be called wins; none is run, so a throw is no reason to try the next. */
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

    static Choice choose(ChooseEntry request) {
        try (PluginLoader loader = request.classes().newLoader(List.of())) {
            EntryChooser chooser = new EntryChooser(request, loader);
            for (DayClass type : chooser.own) {
                if (Puzzle.class.isAssignableFrom(type.type)) {
                    Launch launch = new Launch(request.place(), Call.of(type.type.getName(), "parse"));
                    return new Choice(List.of(launch), List.of(), "", List.of());
                }
            }
            Optional<EntryCandidate> way = chooser.find();
            List<String> reasons = List.copyOf(chooser.passedOver);
            return way.map(found -> found.toChoice(request.place(), reasons))
                    .orElse(new Choice(List.of(), List.of(), "", reasons));
        }
    }

    private Optional<EntryCandidate> find() {
        Stream<DayClass> others = load(request.others()).stream();
        return switch (request.step()) {
            case OWN -> ownWay();
            case CENTRAL -> others.flatMap(type -> central(type).stream()).findFirst();
            case HELPERS -> helper(way -> isLikelySolver(way) && way.maker().isEmpty());
            case TESTS -> TestMethods.of(others.toList()).map(way -> way.doubted("is a test"));
            case OTHER_HELPERS -> helper(way -> true);
        };
    }

    private Optional<EntryCandidate> ownWay() {
        List<EntryCandidate> parts = inOwn(type -> PartMethods.of(type, true, name -> true).stream());
        List<EntryCandidate> callable =
                parts.stream().filter(way -> flawOf(way).isEmpty()).toList();
        Optional<EntryCandidate> pair =
                callable.stream().filter(EntryCandidate::isPair).findFirst();
        return pair.filter(EntryCandidate::isDirect)
                .or(this::classForEachPart)
                .or(() -> projectsWay().filter(way -> pair.isEmpty() || !runsOnlyOne(way, pair.get())))
                .or(() -> pair.map(EntryChooser::doubtedIfPrivate))
                .or(() -> callable.stream().filter(way -> !way.isPrivate()).findFirst())
                .map(way -> explained(way, parts));
    }

    /** Returns why parts that fit cannot be called on their own, or nothing. */
    private static Optional<String> flawOf(EntryCandidate way) {
        if (way.takesPieces()) {
            return Optional.of("may take pieces of the input, and not all of it");
        }
        if (way.entries().stream().noneMatch(Entry::hasInput)) {
            return Optional.of("neither takes the input nor reads it");
        }
        return way.unsetFields().stream()
                .sorted()
                .findFirst()
                .map(field -> "reads the field " + field + ", which other code sets");
    }

    private EntryCandidate explained(EntryCandidate chosen, List<EntryCandidate> parts) {
        for (EntryCandidate way : parts.subList(0, Math.min(1, parts.size()))) {
            flawOf(way)
                    .filter(why -> !way.entries().equals(chosen.entries()))
                    .ifPresent(why -> passedOver.add(way.entries().get(0).label() + " " + why));
        }
        return chosen;
    }

    /** People comment out the call of the part that they have finished. */
    private static boolean runsOnlyOne(EntryCandidate way, EntryCandidate pair) {
        return pair.entries().stream().filter(way.entries().get(0)::calls).count() == 1;
    }

    private static EntryCandidate doubtedIfPrivate(EntryCandidate way) {
        return way.isPrivate() ? way.doubted("is private, and " + MAY_BE_HELPER) : way;
    }

    /** Returns the day's {@code main}, or else a method such as {@code solve}. */
    private Optional<EntryCandidate> projectsWay() {
        return first(type -> WholeDayMethods.main(type).map(EntryCandidate::ofDay).stream())
                .or(() -> first(type -> WholeDayMethods.solvers(type).stream()
                        .filter(way -> flawOf(way).isEmpty() && way.maker().isEmpty())
                        .filter(way -> isLikelySolver(way) || own.stream().noneMatch(DayClass::isNamedLikeSolver))));
    }

    private static boolean isLikelySolver(EntryCandidate way) {
        return way.entries().get(0).owner().isNamedLikeSolver();
    }

    private Optional<EntryCandidate> classForEachPart() {
        Optional<EntryCandidate> lone = Optional.empty();
        for (DayClass type : own) {
            PartName name = PartName.of(type.type.getName()).orElse(null);
            Entry entry = name == null ? null : entryOfPart(type, name.part()).orElse(null);
            if (name == null || entry == null) {
                continue;
            }
            boolean standsAlone = PartName.standsAlone(type.type.getName());
            Optional<Entry> twin = name.part() == 1 ? Optional.empty() : firstPartBeside(name, standsAlone);
            if (twin.isPresent()) {
                return Optional.of(EntryCandidate.ofParts(twin.get(), entry));
            }
            if (lone.isEmpty() && standsAlone) {
                lone = Optional.of(
                        name.part() == 1 ? EntryCandidate.ofParts(entry, null) : EntryCandidate.ofParts(null, entry));
            }
        }
        return lone;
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
                        .filter(way -> flawOf(way).isEmpty())
                        .map(way -> way.entries().get(0))
                        .filter(entry -> entry.point().prints()
                                || entry.wrapsAnswer()
                                || ReturnValues.mayAnswer(entry.point().returnType()))
                        .findFirst());
    }

    /** Returns a method for each part of this day or for all of it, or a {@code main} that takes the day. */
    private Optional<EntryCandidate> central(DayClass type) {
        Predicate<String> ofDay = name -> PartName.isOfDay(name, day.day());
        List<EntryCandidate> parts = PartMethods.of(type, true, ofDay);
        return parts.stream()
                .filter(EntryCandidate::isPair)
                .findFirst()
                .or(() ->
                        type
                                .names(method -> ofDay.test(method.getName())
                                        && PartName.of(method.getName()).isEmpty())
                                .stream()
                                .flatMap(name -> type.entry(name).stream())
                                .map(EntryCandidate::ofDay)
                                .findFirst())
                .or(() -> parts.stream().findFirst())
                .map(way -> flawOf(way).map(way::doubted).orElse(way))
                .or(() -> WholeDayMethods.centralMain(type, day, own)
                        .map(main -> EntryCandidate.ofDay(main).doubted("may want other arguments than the day")));
    }

    private Optional<EntryCandidate> helper(Predicate<EntryCandidate> wanted) {
        List<EntryCandidate> ways = new ArrayList<>(inOwn(type -> PartMethods.of(type, true, name -> true).stream()));
        ways.addAll(inOwn(type -> WholeDayMethods.solvers(type).stream()));
        ways.addAll(inOwn(type -> PartMethods.of(type, false, name -> true).stream()
                .filter(way -> way.isPair() && way.entries().get(0).hasInput())));
        List<EntryCandidate> lone = inOwn(type -> WholeDayMethods.onlyPublic(type).stream());
        EntryCandidate.ofPartClasses(lone).ifPresent(ways::add);
        // Of several classes with one method each, only one that is named after the day is likely to solve it.
        lone.stream()
                .filter(way -> lone.size() == 1 || way.entries().get(0).label().matches(".*\\d.*\\..*"))
                .forEach(ways::add);
        return ways.stream()
                .filter(wanted)
                .findFirst()
                .map(way -> PartMethods.afterSetup(way).orElse(way))
                .map(way -> way.doubted(flawOf(way).orElse(MAY_BE_HELPER)))
                .or(() -> first(type -> WholeDayMethods.constructor(type).map(EntryCandidate::ofDay).stream()));
    }

    private List<EntryCandidate> inOwn(Function<DayClass, Stream<EntryCandidate>> ways) {
        return own.stream().flatMap(ways).toList();
    }

    private Optional<EntryCandidate> first(Function<DayClass, Stream<EntryCandidate>> ways) {
        return inOwn(ways).stream().findFirst();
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

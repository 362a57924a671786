package dev.tinsel.runner.adopt.project;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.NamePattern;
import dev.tinsel.runner.support.workspace.Globs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the days that the items of the {@code solutions} setting mean. Of two that mean one class, the first counts. */
record DayFinder(ProjectFiles files, Predicate<Day> hasInput) {
    static final int LAST_DAY = 25;

    /** A class that a side's pattern matches, in the folder that its {@code from} matches. */
    record Hit(Notation.Side side, String folder, ProjectClass file) {}

    /**
     * A day, with the class of each side, which is null for a part that it lacks.
     *
     * @param family all the day's classes, the likeliest first
     */
    record Adopted(Day day, Notation notation, List<@Nullable Hit> hits, List<Hit> family) {
        Hit first() {
            return Objects.requireNonNull(hits.get(0) != null ? hits.get(0) : hits.get(1));
        }

        /** Returns a unique name: that of the class, with the day and folder before it where that is not enough. */
        String key() {
            Hit hit = first();
            boolean nameIsUnique =
                    hit.folder().isEmpty() && NamePattern.holdsDay(hit.side().outerFinder());
            return (nameIsUnique ? "" : day + ":" + hit.folder() + ":")
                    + hit.file().name();
        }
    }

    Map<String, Adopted> find(List<Notation> notations) {
        Map<String, Adopted> found = new LinkedHashMap<>();
        for (Notation notation : notations) {
            List<Map<Day, List<Hit>>> sides = new ArrayList<>();
            Set<Day> days = new TreeSet<>();
            for (Notation.Side side : notation.sides()) {
                boolean again =
                        !sides.isEmpty() && findsTheSame(side, notation.sides().get(0));
                sides.add(again ? sides.get(0) : hits(notation, side));
                days.addAll(sides.get(sides.size() - 1).keySet());
            }
            // An item that has Tinsel choose takes no day from an earlier one, and one with a shape gives none to a
            // later one.
            found.values().stream()
                    .filter(earlier -> notation.chooses() || earlier.notation().shape() != null)
                    .forEach(earlier -> days.remove(earlier.day()));
            for (Day day : days) {
                for (int rival = 0; rival == 0 || !notation.chooses(); rival++) {
                    Adopted adopted = adopted(notation, day, sides, rival);
                    if (adopted == null) {
                        break;
                    }
                    found.putIfAbsent(adopted.key(), adopted);
                }
            }
        }
        return found;
    }

    private static boolean findsTheSame(Notation.Side one, Notation.Side other) {
        return one.finder().equals(other.finder())
                && one.place().root().equals(other.place().root());
    }

    private static @Nullable Adopted adopted(Notation notation, Day day, List<Map<Day, List<Hit>>> sides, int rival) {
        List<@Nullable Hit> hits = new ArrayList<>();
        for (Map<Day, List<Hit>> side : sides) {
            List<Hit> rivals = side.getOrDefault(day, List.of());
            hits.add(rival < rivals.size() ? rivals.get(rival) : null);
        }
        boolean none = Collections.frequency(hits, null) == hits.size();
        return none ? null : new Adopted(day, notation, hits, sides.get(0).getOrDefault(day, List.of()));
    }

    /** Returns the folders that items name after {@code from}. */
    List<Path> dayFolders(List<Notation> items) {
        return items.stream()
                .flatMap(item -> item.sides().stream())
                .flatMap(side -> folders(side).stream())
                .filter(folder -> !folder.isEmpty())
                .distinct()
                .map(files.workspace()::resolve)
                .toList();
    }

    /** Returns the folders that a side's classes may be in; an empty one stands for the whole project. */
    private List<String> folders(Notation.Side side) {
        String from = side.place().root();
        return from.isEmpty() ? List.of("") : Globs.expand(files.workspace(), from);
    }

    private Map<Day, List<Hit>> hits(Notation notation, Notation.Side side) {
        Map<Day, List<Hit>> hits = new HashMap<>();
        String from = side.place().root();
        Function<String, NamePattern> reading = notation.chooses() ? NamePattern::ofFamily : NamePattern::ofClass;
        NamePattern pattern = reading.apply(from + ":" + side.outerFinder());
        NamePattern compiled = reading.apply(from + ":" + side.finder());
        NamePattern simple = reading.apply(side.simpleFinder());
        Day undated = new Day(notation.year(), -1);
        for (String folder : folders(side)) {
            Set<String> names = new HashSet<>();
            for (ProjectClass listed : from.isEmpty() ? files.all() : files.in(folder)) {
                ProjectClass file = listed;
                Optional<Day> date = (file.isSource() ? pattern : compiled).dayOf(folder + ":" + file.name(), undated);
                if (date.isEmpty()
                        && file.isSource()
                        && (simple.dayOf(file.simpleName(), undated).isPresent()
                                || (notation.chooses() && mayBeOfFamily(file, side)))) {
                    file = file.asDeclared();
                    date = pattern.dayOf(folder + ":" + file.name(), undated);
                }
                if (date.isPresent() && (names.add(file.name()) || (notation.chooses() && file.isSource()))) {
                    Hit hit = new Hit(side, folder, file);
                    for (Day day :
                            date.get().day() < 0 ? daysIn(hit, date.get().year(), notation) : List.of(date.get())) {
                        if (notation.covers(day)) {
                            hits.computeIfAbsent(day, key -> new ArrayList<>()).add(hit);
                        }
                    }
                }
            }
        }
        if (notation.chooses()) {
            hits.values().forEach(family -> family.sort(likeliestFirst()));
        } else {
            hits.replaceAll(
                    (day, rivals) -> withoutHelpers(rivals, day.fill(side.call().method())));
        }
        return hits;
    }

    /** Tells whether a file is worth reading for its package: its path has the pattern's end, or no folder at all. */
    private static boolean mayBeOfFamily(ProjectClass file, Notation.Side side) {
        return !file.name().contains(".")
                || NamePattern.ofFamily("*" + side.simpleFinder()).matches(file.name());
    }

    /** {@code Day{dd}*} also matches a helper such as {@code Day05Parser}. A class that never names the method is one. */
    private static List<Hit> withoutHelpers(List<Hit> rivals, String method) {
        List<Hit> solvers = rivals.size() < 2
                ? rivals
                : rivals.stream()
                        .filter(hit -> mentions(hit.file().content(), method))
                        .toList();
        return solvers.isEmpty() ? rivals : solvers;
    }

    /** Returns the days of a class that serves many: those that its members are named after, or else those with an input. */
    private List<Day> daysIn(Hit hit, int year, Notation notation) {
        Notation.Side side = hit.side();
        String nested = side.finder().substring(side.finder().lastIndexOf('$') + 1);
        String member = NamePattern.holdsDay(nested) ? nested : side.call().method();
        String content = NamePattern.holdsDay(member) ? hit.file().content() : "";
        List<Day> days = new ArrayList<>();
        for (int number = 1; number <= LAST_DAY; number++) {
            Day day = new Day(year, number);
            if (notation.listsItsDays()
                    || (content.isEmpty() ? hasInput.test(day) : mentions(content, day.fill(member)))) {
                days.add(day);
            }
        }
        return days;
    }

    private static boolean mentions(String content, String name) {
        return Pattern.compile(Pattern.quote(name) + "(?!\\w)").matcher(content).find();
    }

    /** A day's main class is named after it or after its job, and more briefly than a variant such as {@code Day12Fast}. */
    private static Comparator<Hit> likeliestFirst() {
        return Comparator.comparing((Hit hit) -> hit.file().isTest())
                .thenComparing(hit -> !hit.file().simpleName().matches("(?i)(day|d\\d|main|sol|part|puzzle|aoc).*"))
                .thenComparing(hit -> hit.file().name().length());
    }
}

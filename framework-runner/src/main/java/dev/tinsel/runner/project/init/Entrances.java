package dev.tinsel.runner.project.init;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.input.InputTemplate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses how to enter a day: by a method for each part if it has those, else by a class for each part, else as a whole.
 */
final class Entrances {
    private static final Pattern PART_WORDS = Pattern.compile(
            "(?i).*(part|star|puzzle|task|teil|level).*|(main\\$|solve|solution|get|do|run|compute"
                    + "|calc(ulate)?|find|answer|result|output|problem|question|q|pt?|day|d|execute|process|exercise|challenge|print|step|phase|for|ex|[_\\d])*"
                    + "(one|two|first|second|silver|gold|easy|hard|i|ii|a|b)?(half|answer|solution|result|problem|question|challenge)?");
    private static final List<String> WHOLE = List.of(
            "main",
            "run",
            "solve",
            "execute",
            "doTask",
            "start",
            "print(Solution|Answer|Result|Part)s?",
            "(solve|run)?_?[dD]ay_?\\d+",
            "(solve|run|execute|solution|answer|process|calculate|compute)\\w*");

    /** A day's entrance, or else why it has none. */
    record Choice(@Nullable Entrance entrance, String flaw) {}

    private final Codebase code;
    private final Map<String, Integer> declarations = new HashMap<>();
    private final int days;

    /** @param all the classes of each day */
    Entrances(Codebase code, Collection<List<Declared>> all) {
        this.code = code;
        this.days = all.size();
        for (List<Declared> types : all) {
            types.stream()
                    .flatMap(type -> type.members().stream())
                    .map(Declared.Member::name)
                    .distinct()
                    .forEach(name -> declarations.merge(name, 1, Integer::sum));
        }
    }

    /** @param input the path of the day's input; empty if it has not been found */
    Choice choose(Day day, List<Declared> types, String input) {
        Search search = new Search(day, types, input);
        List<Declared> sorted = new ArrayList<>(types);
        sorted.sort(Comparator.comparingInt(type -> type.name().length()));
        Optional<Entrance> found = Stream.<Function<Declared, Optional<Entrance>>>of(
                        search::twins, search::methods, search::whole, search::central)
                .flatMap(way -> sorted.stream().map(way).flatMap(Optional::stream))
                .findFirst();
        return new Choice(
                found.orElse(null),
                search.flaw.isEmpty() ? "it has neither methods for its parts nor a main" : search.flaw);
    }

    /** Returns the class with a {@code main} that takes the day as its argument. */
    Optional<Declared> centralMain() {
        return code.all().stream()
                .filter(type -> DayNames.likelyDay(type.file()).isEmpty())
                .filter(type -> type.members().stream()
                        .anyMatch(member -> member.name().equals("main")
                                && member.mentions().contains("args[0]")))
                .findFirst();
    }

    private boolean isCommon(String name) {
        return declarations.getOrDefault(name, 0) >= Math.max(2, (days + 1) / 2);
    }

    /** The search for one day's entrance, which keeps the first thing that it found in the way. */
    private final class Search {
        private final Day day;
        private final List<Declared> types;
        private final String input;
        private String flaw = "";

        Search(Day day, List<Declared> types, String input) {
            this.types = types;
            this.day = day;
            this.input = input;
        }

        Optional<Entrance> methods(Declared type) {
            List<String> names = namesOf(type);
            for (List<String> pair : pairs(names)) {
                Fitting.Fit first = fit(type, pair.get(0), true);
                Fitting.Fit second = names.contains(pair.get(1)) ? fit(type, pair.get(1), true) : first;
                boolean alike = second.fits() && second.arguments().equals(first.arguments());
                // With no main to fall back on, half a day is better than none.
                boolean half = !names.contains("main")
                        && !second.flaw().contains(" needs ")
                        && second.arguments().equals(first.arguments());
                if (first.fits() && (alike || half) && !(first.fed() && mainSplitsInput(type))) {
                    String call = first.made() + "#" + Labels.pair(pair.get(0), pair.get(1)) + first.arguments();
                    return Optional.of(new Entrance(day, List.of(type), call, first.reach(), first.fed(), null));
                }
            }
            return Optional.empty();
        }

        /** Returns the way in if a class solves part 1, and has a twin for part 2. */
        Optional<Entrance> twins(Declared first) {
            for (Declared second : types) {
                boolean named = Labels.firstsOf(second.name()).contains(first.name())
                        || (second.name().equals(first.name())
                                && Labels.firstsOf(second.root()).contains(first.root()))
                        || Labels.firstsOf(second.name().replaceFirst("Kt$", ""))
                                .contains(first.name().replaceFirst("Kt$", ""));
                if (named && pairs(namesOf(first)).stream().noneMatch(namesOf(first)::containsAll)) {
                    Optional<Entrance> one = onePart(first, 0);
                    Optional<Entrance> two = onePart(second, 1);
                    if (one.isPresent() && two.isPresent()) {
                        String call = Labels.pair(one.get().call(), two.get().call());
                        return Optional.of(new Entrance(
                                day,
                                List.of(first, second),
                                call,
                                one.get().reach(),
                                one.get().fed(),
                                null));
                    }
                }
            }
            return Optional.empty();
        }

        Optional<Entrance> whole(Declared type) {
            List<String> names = namesOf(type);
            for (String wanted : WHOLE) {
                for (String name : names) {
                    Fitting.Fit fit = name.matches(wanted) && !InputTemplate.isSample(name.replaceAll("(?i)answer", ""))
                            ? fit(type, name, false)
                            : null;
                    if (fit != null
                            && fit.fits()
                            && (name.equals("main") || fit.fed() || fit.reach().reads())) {
                        return Optional.of(new Entrance(
                                day,
                                List.of(type),
                                fit.made() + "#" + name + fit.arguments(),
                                fit.reach(),
                                fit.fed(),
                                null));
                    }
                }
            }
            return type.members().stream()
                    .filter(member -> member.name().equals(Recipe.CONSTRUCTOR) && !type.isAbstract())
                    .map(member -> new Fitting(code, type, input).of(member, false))
                    .filter(fit -> fit.fits()
                            && fit.reach().reads()
                            && fit.reach().mentions().contains("println"))
                    .filter(fit -> DayNames.likelyDay(type.simpleName()).isPresent())
                    .findFirst()
                    .map(fit ->
                            new Entrance(day, List.of(type), "#new" + fit.arguments(), fit.reach(), fit.fed(), null));
        }

        Optional<Entrance> central(Declared type) {
            return centralMain()
                    .flatMap(central -> central.members().stream()
                            .filter(member -> member.name().equals("main") && !type.isNested())
                            .findFirst()
                            .map(main -> new Entrance(
                                    day, List.of(type), "#main({day})", code.reach(central, main), false, central)));
        }

        /** A class for one part may call its method after that part. */
        private Optional<Entrance> onePart(Declared type, int index) {
            for (String name : namesOf(type)) {
                boolean marked = !(index == 0 ? Labels.secondsOf(name) : Labels.firstsOf(name)).isEmpty();
                Fitting.Fit fit = marked && PART_WORDS.matcher(name).matches() ? fit(type, name, true) : null;
                if (fit != null
                        && fit.fits()
                        && fit.arguments().isEmpty()
                        && !namesOf(type).contains("main")) {
                    return Optional.of(
                            new Entrance(day, List.of(type), fit.made() + "#" + name, fit.reach(), fit.fed(), null));
                }
            }
            return whole(type);
        }

        /** A class for all days has the methods of each under its number. */
        private List<String> namesOf(Declared type) {
            boolean shared = DayNames.likelyDay(type.file() + "/" + type.name()).isEmpty();
            return code.methodsOf(type).stream()
                    .map(Declared.Member::name)
                    .filter(name -> !shared || DayNames.likelyDay(name).orElse(0) == day.day())
                    .distinct()
                    .toList();
        }

        /** Returns the pairs of names that may be the parts; those of which only the first exists come last. */
        private List<List<String>> pairs(List<String> names) {
            List<List<String>> both = new ArrayList<>();
            List<List<String>> lone = new ArrayList<>();
            for (String name : names) {
                Labels.firstsOf(name).stream()
                        .filter(first -> names.contains(first)
                                && (PART_WORDS.matcher(name).matches() || isCommon(name)))
                        .forEach(first -> both.add(List.of(first, name)));
                List<String> seconds = name.matches(".*[dD]ay_?\\d+") ? List.of() : Labels.secondsOf(name);
                // Beside a main, a method such as solveForA need not be a part.
                boolean telling = name.matches("(?i).*(part|star).*") || isCommon(name) || !names.contains("main");
                if (!seconds.isEmpty() && telling && PART_WORDS.matcher(name).matches()) {
                    Optional<String> odd = names.stream()
                            .filter(other -> other.matches("(?i).*part_?(2|two|b)"))
                            .findFirst();
                    lone.add(List.of(name, odd.orElse(seconds.get(0))));
                }
            }
            both.sort(Comparator.<List<String>>comparingInt(pair -> -declarations.getOrDefault(pair.get(1), 0))
                    .thenComparingInt(pair -> pair.get(1).length()));
            return both.isEmpty() ? lone : both;
        }

        /** Of overloads, the runner calls one that takes the input if there is one. */
        private Fitting.Fit fit(Declared type, String name, boolean onePart) {
            Fitting.Fit fit = code.methodsOf(type).stream()
                    .filter(method -> method.name().equals(name))
                    .map(method -> new Fitting(code, type, input).of(method, onePart))
                    .min(Comparator.comparingInt(any -> !any.fits() ? 2 : any.fed() ? 0 : 1))
                    .orElseThrow();
            flaw = flaw.isEmpty() ? fit.flaw() : flaw;
            return fit;
        }

        /** Parts that {@code main} hands the pieces of the input would take its lines for those. */
        private boolean mainSplitsInput(Declared type) {
            return types.stream()
                    .flatMap(any -> any.members().stream())
                    .anyMatch(member -> member.name().equals("main")
                            && !type.isKotlin()
                            && member.mentions().contains("split")
                            && member.literals().stream().anyMatch(text -> text.matches(", ?| |(\\\\n|\\n){2}|")));
        }
    }
}

package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.core.host.Remedies;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Spelling;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Workspace;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import javax.inject.Inject;

/** The ways to name a puzzle: by date, year, day, file, title or a word of its title, in any letter case. */
final class NameLookup {
    /** No solution has the name. */
    static final class Unknown extends RuntimeException {
        Unknown(String message) {
            super(message, null, false, false);
        }
    }

    private final DayArguments dates;
    private final Workspace workspace;
    private final Optional<Remedies> remedies;

    @Inject
    NameLookup(DayArguments dates, Workspace workspace, Optional<Remedies> remedies) {
        this.dates = dates;
        this.workspace = workspace;
        this.remedies = remedies;
    }

    Set<Day> daysCalled(List<String> words, Index index) {
        List<ListedSolution> solutions =
                index.rows().stream().map(Index.Row::solution).toList();
        Set<Day> days = new HashSet<>();
        for (String name : DayArguments.joined(
                words,
                day -> !days(solutions, (date, title) -> date.equals(day)).isEmpty())) {
            days.addAll(daysCalled(name, solutions, index));
        }
        return days;
    }

    private Set<Day> daysCalled(String name, List<ListedSolution> solutions, Index index) {
        boolean isFile = name.endsWith(".java") || name.endsWith(".kt") || name.endsWith(".jar");
        List<ListedSolution> inFile = isFile
                ? index.inFile(workspace.resolve(workspace.fromRoot(name)).normalize())
                        .orElse(null)
                : null;
        if (inFile != null) {
            return found(days(inFile, (day, title) -> true), name + " holds no day.");
        }
        Day date = dates.dateOf(name).orElse(null);
        if (date != null) {
            return found(days(solutions, (day, title) -> day.equals(date)), noPluginFor(date));
        }
        String word = isFile ? name.replaceAll(".*[/\\\\]|\\.\\w+$", "") : name;
        OptionalInt number = DayArguments.numberOf(word);
        SortedSet<Day> dated = new TreeSet<>();
        if (word.matches("\\d{4}")) {
            dated = days(solutions, (day, title) -> day.year() == Integer.parseInt(word));
        } else if (number.isPresent()) {
            SortedSet<Day> years = days(solutions, (day, title) -> day.day() == number.getAsInt());
            dated = years.isEmpty() ? years : years.tailSet(years.last());
        }
        return dated.isEmpty() ? titled(word, solutions) : dated;
    }

    private String noPluginFor(Day date) {
        String advice =
                remedies.map(commands -> " " + commands.forMissingPlugin(date)).orElse("");
        return "There is no plugin for " + date
                + (date.day() >= 1 && date.day() <= 25 ? "." + advice : "; days go from 1 to 25.");
    }

    private static Set<Day> titled(String given, List<ListedSolution> solutions) {
        String slug = slug(given);
        String letters = slug.replace("-", "");
        Set<Day> whole = days(
                solutions,
                (day, title) ->
                        !letters.isEmpty() && slug(title).replace("-", "").equals(letters));
        Set<Day> days = whole.isEmpty() && !slug.isEmpty()
                ? days(solutions, (day, title) -> ("-" + slug(title) + "-").contains("-" + slug + "-"))
                : whole;
        if (days.size() > 1) {
            throw new UserError("\"" + given + "\" is ambiguous. It matches:"
                    + solutions.stream()
                            .filter(solution -> solution.day() != null && days.contains(solution.day()))
                            .map(solution -> "\n  " + solution.label())
                            .distinct()
                            .sorted()
                            .collect(Collectors.joining()));
        }
        if (days.isEmpty()) {
            throw new Unknown("No puzzle is called \"" + given + "\"." + suggestion(slug, solutions)
                    + " tinsel list shows them all.");
        }
        return days;
    }

    private static String suggestion(String slug, List<ListedSolution> solutions) {
        Map<String, ListedSolution> names = new LinkedHashMap<>();
        for (ListedSolution solution : solutions) {
            String title = slug(solution.title());
            for (String name : (title.replace('-', ' ') + " " + title).split(" ", -1)) {
                if (solution.day() != null && !name.isEmpty()) {
                    names.putIfAbsent(name, solution);
                }
            }
        }
        return Spelling.near(slug, names.keySet())
                .filter(name -> !slug.matches("(d|day)?-?\\d+"))
                .map(name -> " Did you mean " + name + " ("
                        + Objects.requireNonNull(names.get(name)).label() + ")?")
                .orElse("");
    }

    private static Set<Day> found(Set<Day> days, String otherwise) {
        if (days.isEmpty()) {
            throw new Unknown(otherwise);
        }
        return days;
    }

    private static SortedSet<Day> days(List<ListedSolution> among, BiPredicate<Day, String> wanted) {
        SortedSet<Day> days = new TreeSet<>();
        for (ListedSolution solution : among) {
            if (solution.day() != null && wanted.test(solution.day(), solution.title())) {
                days.add(solution.day());
            }
        }
        return days;
    }

    private static String slug(String title) {
        return title.toLowerCase(Locale.ROOT)
                .replace("'", "")
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
    }
}

package dev.tinsel.runner.solve;

import dev.tinsel.runner.workspace.Day;
import dev.tinsel.runner.workspace.UserError;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The ways to name a puzzle: by date, year, day, title or a word of its title, in any letter case. */
final class Names {
    private final Catalog catalog;

    Names(Catalog catalog) {
        this.catalog = catalog;
    }

    Set<Day> daysCalled(String given) {
        String name = given.strip().toLowerCase(Locale.ROOT);
        Optional<Day> date = Day.parse(name);
        if (date.isPresent()) {
            return found(
                    days(plugin -> plugin.day().equals(date.get())),
                    "There is no plugin for " + date.get() + ". Start one with: tinsel new " + date.get());
        }
        SortedSet<Day> dated = new TreeSet<>();
        if (name.matches("\\d{4}")) {
            dated = days(plugin -> plugin.day().year() == Integer.parseInt(name));
        } else if (name.matches("(day[ -]?)?\\d\\d?")) {
            int number = Integer.parseInt(name.replaceAll("\\D", ""));
            SortedSet<Day> years = days(plugin -> plugin.day().day() == number);
            dated = years.isEmpty() ? years : years.tailSet(years.last());
        }
        return dated.isEmpty() ? titled(given) : dated;
    }

    private Set<Day> titled(String given) {
        String slug = slug(given);
        Set<Day> days = days(plugin -> slug(plugin.title()).replace("-", "").equals(slug.replace("-", "")));
        if (days.isEmpty()) {
            days = days(plugin -> ("-" + slug(plugin.title()) + "-").contains("-" + slug + "-"));
        }
        if (days.size() > 1) {
            Set<Day> matches = days;
            throw new UserError("\"" + given + "\" is ambiguous. It matches:"
                    + catalog.plugins().stream()
                            .filter(plugin -> matches.contains(plugin.day()))
                            .map(plugin -> "\n  " + plugin.label())
                            .distinct()
                            .collect(Collectors.joining()));
        }
        return days.isEmpty()
                ? found(days, "No puzzle is called \"" + given + "\"." + nearest(slug) + " tinsel list shows them all.")
                : days;
    }

    private String nearest(String slug) {
        Map<String, Plugin> names = new LinkedHashMap<>();
        for (Plugin plugin : catalog.plugins()) {
            String title = slug(plugin.title());
            for (String name : (title.replace('-', ' ') + " " + title).split(" ", -1)) {
                names.putIfAbsent(name, plugin);
            }
        }
        return Spelling.nearest(slug, names.keySet())
                .filter(name -> !slug.matches("(day-?)?\\d+"))
                .map(name -> " Did you mean " + name + " ("
                        + Objects.requireNonNull(names.get(name)).label() + ")?")
                .orElse("");
    }

    private Set<Day> found(Set<Day> days, String otherwise) {
        if (days.isEmpty()) {
            throw catalog.notFound(otherwise);
        }
        return days;
    }

    private SortedSet<Day> days(Predicate<Plugin> wanted) {
        SortedSet<Day> days = new TreeSet<>();
        for (Plugin plugin : catalog.plugins()) {
            if (wanted.test(plugin)) {
                days.add(plugin.day());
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

package dev.tinsel.runner.project.init;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.base.NamePattern;
import dev.tinsel.runner.input.InputTemplate;
import dev.tinsel.runner.workspace.Workspace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says of many days in few patterns what is known of each by its own names. */
final class Patterns {
    private static final String AFTER_DAY = "(\\{d(?:d|ay)})[^/.${}]+";

    private final Codebase code;

    Patterns(Codebase code) {
        this.code = code;
    }

    /** One item of the {@code solutions} setting, before it is told its days. */
    private record Item(String finder, String call, String from, String tail, int year) {
        String text(String days) {
            boolean dated = NamePattern.holdsYear(finder + from);
            String alone = tail.endsWith(" without input") ? " without input" : "";
            String head = finder
                    + call.replaceFirst("#part\\{1\\|2}$", "")
                    + (from.isEmpty() ? "" : " from " + from)
                    + tail.substring(0, tail.length() - alone.length())
                    + days
                    + alone;
            return dated ? head : head + (head.contains(" ") ? " @" : "@") + year;
        }
    }

    /**
     * A day as it is to be run.
     *
     * @param directory empty for the workspace
     * @param builtIn whether it has no input that can be told
     */
    record Planned(Entrance entrance, String directory, boolean builtIn) {}

    /** Returns the items, each with the days that it is meant for. */
    Map<String, List<Entrance>> solutions(List<Planned> days) {
        Map<String, List<Entrance>> items = new LinkedHashMap<>();
        cover(days, this::itemsOf).forEach((item, covered) -> {
            List<Entrance> entrances = covered.stream().map(Planned::entrance).toList();
            Set<Day> wanted = entrances.stream().map(Entrance::day).collect(Collectors.toCollection(TreeSet::new));
            Set<Day> others = new TreeSet<>(matches(item).keySet());
            others.removeAll(wanted);
            boolean dated = NamePattern.holdsDay(item.finder() + item.from());
            boolean only = dated ? !others.isEmpty() && !items.isEmpty() && others.size() >= wanted.size() : true;
            String clause =
                    only ? " only" + list(wanted, item) : others.isEmpty() ? "" : " except" + list(others, item);
            items.put(item.text(clause), entrances);
        });
        return items;
    }

    /** Returns the templates of the {@code inputs} setting, given each day's file. */
    static List<String> inputs(Map<Day, String> files, Workspace workspace) {
        List<String> templates = new ArrayList<>(cover(List.copyOf(files.keySet()), day -> {
                    String file = Objects.requireNonNull(files.get(day));
                    List<String> exact = Labels.patternsOf(file, day).stream()
                            .filter(NamePattern::holdsDay)
                            .toList();
                    List<String> starred = exact.stream()
                            .map(template -> template.replaceAll(AFTER_DAY, "$1*"))
                            .flatMap(template ->
                                    Stream.of(template, template.replaceFirst("/[^/.{]+(?=(\\.\\w+)?$)", "/*")))
                            .filter(template -> template.contains("*")
                                    && InputTemplate.matches(workspace, day.fill(template))
                                            .equals(List.of(file)))
                            .toList();
                    return Stream.concat(exact.stream(), starred.stream()).toList();
                })
                .keySet());
        // One without a year fits the days of every year, so it is tried last.
        templates.sort(Comparator.comparing(
                template -> DayNames.likelyYear(new Day(2022, 1).fill(template)).isEmpty()));
        return templates;
    }

    /** Greedy set cover: each step picks the pattern that matches the most of what is left, and of equals the earliest. */
    private static <T, P> Map<P, List<T>> cover(List<T> things, Function<T, List<P>> patterns) {
        Map<P, List<T>> serving = new LinkedHashMap<>();
        for (T thing : things) {
            new LinkedHashSet<>(patterns.apply(thing))
                    .forEach(pattern -> serving.computeIfAbsent(pattern, key -> new ArrayList<>())
                            .add(thing));
        }
        Map<P, List<T>> chosen = new LinkedHashMap<>();
        while (!serving.isEmpty()) {
            P best = Collections.max(
                            serving.entrySet(),
                            Comparator.comparingInt(entry -> entry.getValue().size()))
                    .getKey();
            Set<T> served = Collections.newSetFromMap(new IdentityHashMap<>());
            List<T> taken = serving.remove(best);
            served.addAll(taken);
            chosen.put(best, taken);
            serving.values().forEach(rest -> rest.removeIf(served::contains));
            serving.values().removeIf(List::isEmpty);
        }
        return chosen;
    }

    private List<Item> itemsOf(Planned planned) {
        Entrance entrance = planned.entrance();
        Declared first = entrance.type();
        Declared last = entrance.types().get(entrance.types().size() - 1);
        String from =
                !needsFolder(entrance) ? "" : first.root().isEmpty() ? "." : Labels.pair(first.root(), last.root());
        String call = (entrance.via() == null ? "" : " via " + entrance.via().name()) + entrance.call();
        String tail = (planned.directory().isEmpty() ? "" : " in " + planned.directory())
                + (planned.builtIn() ? " without input" : "");
        List<Item> items = new ArrayList<>();
        for (String pattern :
                Labels.patternsOf(String.join("\n", nameOf(first, last), call, from, tail), entrance.day())) {
            String[] parts = pattern.split("\n", -1);
            int year = NamePattern.holdsYear(parts[0] + parts[2])
                    ? 0
                    : entrance.day().year();
            Item exact = new Item(parts[0], parts[1], parts[2], parts[3], year);
            String titled = parts[0].replaceAll(AFTER_DAY, "$1*");
            String directory = parts[3].replaceAll("(\\{d(?:d|ay)})[^/{}]+?(?=/|$| without input)", "$1*");
            items.add(exact);
            for (String finder : List.of(titled, titled.replaceFirst("(?<=^|\\.)[^.${]+(?=$|\\{\\w*\\|)", "*"))) {
                Item starred = new Item(finder, parts[1], parts[2].replaceAll(AFTER_DAY, "$1*"), directory, year);
                if (NamePattern.holdsDay(finder + parts[2]) && singlesOut(starred, entrance)) {
                    items.add(starred);
                }
            }
        }
        return items;
    }

    /** A class that is named after part 1 or 2 is that part, even while its twin is not written. */
    private static String nameOf(Declared first, Declared last) {
        Matcher lone =
                Pattern.compile("(.*(?:[Pp]art_?|\\d_|Problem|Task))([12])").matcher(first.name());
        boolean alone = first.name().equals(last.name())
                && lone.matches()
                && DayNames.likelyDay(lone.group(1)).isPresent();
        return alone ? lone.group(1) + "{1|2}" : Labels.pair(first.name(), last.name());
    }

    /** The folder must be named if it alone tells the day, or which of several classes of one name is meant. */
    private boolean needsFolder(Entrance entrance) {
        Declared type = entrance.type();
        boolean byFolder = DayNames.likelyDay(type.name()).isEmpty()
                && DayNames.likelyDay(type.root()).isPresent();
        return !type.isKotlin()
                && (byFolder
                        || code.all().stream()
                                .anyMatch(other -> other.name().equals(type.name())
                                        && !other.file().equals(type.file())));
    }

    /** The runner tells a day from the helpers that a star matches too by the name of its method. */
    private boolean singlesOut(Item item, Entrance entrance) {
        String method = entrance.call().replaceAll(".*#|\\(.*", "").replaceAll("\\{([^|]*)\\|[^}]*}", "$1");
        List<Declared> matched = matches(item).getOrDefault(entrance.day(), List.of());
        List<Declared> speaking = matched.stream()
                .filter(type -> type.members().stream()
                        .anyMatch(member -> member.name().equals(method)
                                || member.mentions().contains(method)))
                .toList();
        List<Declared> left = matched.size() == 1 ? matched : speaking;
        return left.size() == 1 && left.get(0).file().equals(entrance.type().file());
    }

    /** Returns the classes for part 1 that an item matches, by their days. */
    private Map<Day, List<Declared>> matches(Item item) {
        String text =
                (item.from() + ":" + item.finder().replaceFirst("\\$.*", "")).replaceAll("\\{([^{}|]*)\\|[^}]*}", "$1");
        NamePattern pattern = NamePattern.ofClass(text);
        Map<Day, List<Declared>> matches = new HashMap<>();
        for (Declared type : code.all()) {
            String folder = item.from().isEmpty() ? "" : type.root().isEmpty() ? "." : type.root();
            pattern.dayOf(folder + ":" + type.name(), new Day(item.year(), 0))
                    .filter(day -> day.day() > 0)
                    .ifPresent(day -> matches.computeIfAbsent(day, key -> new ArrayList<>())
                            .add(type));
        }
        return matches;
    }

    private static String list(Set<Day> days, Item item) {
        return days.stream()
                .map(day -> " " + (item.year() == 0 ? day : day.day()))
                .collect(Collectors.joining());
    }
}

package dev.tinsel.runner.adopt.project;

import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Launch;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.NamePattern;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What follows {@code like} in an item: a pattern for the way into a day, such as {@code Day{day}*(<String>)#part1 after load}.
 * It may leave out what comes after the method. A question mark at its end admits a way that seems flawed.
 *
 * @param first the pattern of part 1; that of part 2 is the same if one call solves the whole day
 */
public record Shape(String first, String second) {
    /** In place of a method, it stands for a part that is not known. */
    public static final String NO_METHOD = "-";

    /** Tells whether a class may be meant. */
    boolean mayMean(String simpleName, Day day) {
        return Stream.of(first, second)
                .anyMatch(pattern -> matches(pattern.replaceFirst("[$(#].*", ""), simpleName, day));
    }

    /**
     * Returns the first way of this shape, or else joins the first call that fits each part. Where one star stands for
     * just two methods of a class, those are the parts, in their order.
     */
    Optional<Choice> pick(List<Choice> ways, Day day) {
        Optional<Choice> starred =
                first.equals(second) && first.contains("#*") ? twoOfOneClass(ways, day) : Optional.empty();
        if (starred.isPresent()) {
            return starred;
        }
        Optional<Choice> one = fitting(first, ways, day);
        Optional<Choice> two = fitting(second, ways, day);
        return ways.stream()
                .filter(way -> fits(first, way, way.launch(1), day) && fits(second, way, way.launch(2), day))
                .filter(way -> !way.isWholeDay() || first.equals(second))
                .findFirst()
                .or(() -> one.flatMap(found -> two.map(found::withPart2Of)))
                .filter(way -> way.launches().stream().anyMatch(Objects::nonNull));
    }

    private Optional<Choice> twoOfOneClass(List<Choice> ways, Day day) {
        List<Choice> alike = ways.stream()
                .filter(way -> way.isWholeDay() && fits(first, way, way.launch(1), day))
                .toList();
        List<String> classes =
                alike.stream().map(way -> way.nearest(1).call().className()).toList();
        return classes.size() == 2 && classes.get(0).equals(classes.get(1))
                ? Optional.of(alike.get(0).withPart2Of(alike.get(1)))
                : Optional.empty();
    }

    /** Returns a way with only the first call that fits, or with none if the pattern names no method. */
    private static Optional<Choice> fitting(String pattern, List<Choice> ways, Day day) {
        if (pattern.contains("#" + NO_METHOD)) {
            return Optional.of(new Choice(Collections.singletonList(null), List.of(Choice.Trait.values()), ""));
        }
        return ways.stream()
                .flatMap(way -> way.launches().stream()
                        .filter(launch -> fits(pattern, way, launch, day))
                        .map(way::only))
                .findFirst();
    }

    private static boolean fits(String pattern, Choice way, @Nullable Launch launch, Day day) {
        if (launch == null || (way.has(Choice.Trait.FLAWED) && !pattern.endsWith("?"))) {
            return false;
        }
        String call = launch.notation().replaceFirst("^[^(#]*\\.", "");
        return Stream.of(call, call.replaceFirst(" after .*", ""))
                .anyMatch(text -> matches(pattern.replaceFirst("\\?$", ""), text, day));
    }

    private static boolean matches(String pattern, String text, Day day) {
        return NamePattern.ofFile(pattern).dayOf(text, day).equals(Optional.of(day));
    }
}

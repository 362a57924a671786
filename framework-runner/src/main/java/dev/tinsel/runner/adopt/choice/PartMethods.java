package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.source.methods.ReturnValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds the methods of a class that are named as its parts. */
final class PartMethods {
    private record Named(PartName name, Entry entry) {}

    private PartMethods() {}

    /**
     * Returns the pairs, the likeliest first, and then the parts that have no twin.
     *
     * @param sure whether the names that can mean nothing else are wanted, or the others
     */
    static List<EntryCandidate> of(DayClass type, boolean sure, Predicate<String> wanted) {
        List<Named> found = new ArrayList<>();
        List<String> names = type.names(method -> wanted.test(method.getName()));
        for (String method : names) {
            PartName.of(method)
                    .filter(name -> name.sure() == sure)
                    .ifPresent(name -> part(type, method).ifPresent(entry -> found.add(new Named(name, entry))));
        }
        found.sort(Comparator.comparing((Named one) -> one.entry().isPrivate())
                .thenComparing(one -> one.entry().wrapsAnswer()
                        || !one.entry().point().makers().isEmpty())
                .thenComparing(one -> one.entry().point().prints())
                .thenComparing(one -> one.entry().name().length()));
        List<EntryCandidate> ways = new ArrayList<>();
        for (Named second : withPart(found, 2)) {
            firstFor(second, withPart(found, 1), names)
                    .ifPresent(first -> ways.add(EntryCandidate.ofParts(first, second.entry())));
        }
        withPart(found, 1).forEach(first -> ways.add(EntryCandidate.ofParts(first.entry(), null)));
        withPart(found, 2).forEach(second -> ways.add(EntryCandidate.ofParts(null, second.entry())));
        ways.removeIf(way -> way.entries().stream().noneMatch(Entry::runsOwnCode));
        return ways;
    }

    /** Returns a method that can give one part's answer. */
    static Optional<Entry> part(DayClass type, String method) {
        return type.entry(method).filter(entry -> {
            boolean answers = entry.point().prints()
                    ? entry.whole().prints()
                    : ReturnValues.mayAnswer(entry.point().returnType())
                            || (entry.wrapsAnswer()
                                    && PartName.of(method)
                                            .filter(PartName::sure)
                                            .isPresent());
            if (!answers) {
                type.passOver(entry.label() + " neither returns nor prints an answer");
            }
            return answers;
        });
    }

    /** Returns parts with the method that sets their fields called first, if the class has just one such. */
    static Optional<EntryCandidate> afterSetup(EntryCandidate way) {
        DayClass type = way.lead().owner();
        Set<String> unset = way.unsetFields();
        List<String> setups = type.names(method -> method.getReturnType() == void.class).stream()
                .filter(name -> !name.equals("main")
                        && PartName.of(name).filter(PartName::sure).isEmpty())
                .filter(name -> type.entry(name)
                        .filter(setup ->
                                setup.hasInput() && way.entries().stream().noneMatch(setup::calls))
                        .filter(setup -> setup.body().fieldsSet().containsAll(unset))
                        .isPresent())
                .toList();
        UnaryOperator<@Nullable Entry> after = entry -> entry == null
                ? null
                : type.entry(entry.name(), List.of(), setups).orElse(null);
        return setups.size() == 1 && !unset.isEmpty()
                ? Optional.of(new EntryCandidate(
                                after.apply(way.first()), after.apply(way.second()), way.isWholeDay(), ""))
                        .filter(ready -> !ready.entries().isEmpty())
                : Optional.empty();
    }

    /** Part 1 is named like part 2, or has no mark, as {@code solve} beside {@code solve2}; or else it is any part 1. */
    private static Optional<Entry> firstFor(Named second, List<Named> firsts, List<String> names) {
        List<String> stem = second.name().stem();
        return firsts.stream()
                .filter(first -> first.name().stem().equals(stem))
                .findFirst()
                .or(() -> firsts.stream().filter(first -> first.name().sure()).findFirst())
                .map(Named::entry)
                .or(() -> names.stream()
                        .filter(name -> PartName.words(name).equals(stem))
                        .flatMap(name -> part(second.entry().owner(), name).stream())
                        .filter(first -> !first.calls(second.entry()))
                        .findFirst());
    }

    private static List<Named> withPart(List<Named> found, int part) {
        return found.stream().filter(one -> one.name().part() == part).toList();
    }
}

package dev.tinsel.runner.adopt.choice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Pairs the methods, or the classes, whose names mark them as a day's parts. */
final class NamedParts {
    private NamedParts() {}

    /** Returns the methods whose names can mean nothing else. */
    static Stream<EntryCandidate> methods(DayClass type) {
        return methods(type, true, name -> true);
    }

    /** @param sure whether the names that can mean nothing else are wanted, or the others */
    static Stream<EntryCandidate> methods(DayClass type, boolean sure, Predicate<String> wanted) {
        List<Entry> found = type.entries(wanted.and(name ->
                        PartName.of(name).filter(part -> part.sure() == sure).isPresent()))
                .filter(NamedParts::canBePart)
                .sorted(Comparator.comparing(Entry::isPrivate)
                        .thenComparing(entry -> entry.wrapsAnswer() || entry.hasMakers())
                        .thenComparing(entry -> entry.point().prints())
                        .thenComparing(entry -> entry.name().length()))
                .toList();
        List<Entry> firsts = found.stream().filter(entry -> entry.part() == 1).toList();
        // Part 1 is named like part 2; or is surely a part 1; or has no mark, as solve beside solve2.
        Function<Entry, Optional<Entry>> firstBeside = second -> firsts.stream()
                .filter(first -> stemOf(first.name()).equals(stemOf(second.name())))
                .findFirst()
                .or(() -> sure ? firsts.stream().findFirst() : Optional.empty())
                .or(() -> type.entries(wanted.and(name -> PartName.words(name).equals(stemOf(second.name()))))
                        .filter(first -> canBePart(first) && !first.calls(second))
                        .findFirst());
        return paired(found, Entry::name, firstBeside)
                .filter(way -> way.entries().stream().anyMatch(Entry::runsOwnCode));
    }

    /** Tells whether a method can give one part's answer, and notes why if not. */
    static boolean canBePart(Entry entry) {
        boolean answers = entry.point().prints()
                ? !entry.isSilent()
                : entry.returnsAnswer() || (entry.wrapsAnswer() && PartName.surePartOf(entry.name()) != 0);
        if (!answers) {
            entry.owner().passedOver().add(entry.label() + " neither returns nor prints an answer");
        }
        return answers;
    }

    /** Returns the classes that are a program for one part each. Without a twin, a class must be plainly named as a part. */
    static Stream<EntryCandidate> classes(List<DayClass> types) {
        List<Entry> found = types.stream()
                .filter(type -> PartName.partOf(type.name()) != 0)
                .flatMap(type -> entryOfPart(type, PartName.partOf(type.name())).stream())
                .toList();
        return paired(found, Entry::className, second -> firstClassBeside(second.className(), types))
                .filter(way -> way.isPair() || PartName.standsAlone(way.lead().className()));
    }

    /** Joins the ways of two classes that are named as the parts, if there are such. */
    static Stream<EntryCandidate> joinedByClass(List<EntryCandidate> ways) {
        Map<Integer, Entry> byPart = new HashMap<>();
        for (EntryCandidate way : ways) {
            Entry last = way.entries().get(way.entries().size() - 1);
            byPart.putIfAbsent(PartName.partOf(last.className()), last);
        }
        return Stream.of(EntryCandidate.ofParts(byPart.get(1), byPart.get(2))).filter(EntryCandidate::isPair);
    }

    /** Returns each part 2 with its part 1, and then each part alone. */
    private static Stream<EntryCandidate> paired(
            List<Entry> entries, Function<Entry, String> name, Function<Entry, Optional<Entry>> firstBeside) {
        List<EntryCandidate> ways = new ArrayList<>();
        for (Entry entry : entries) {
            if (PartName.partOf(name.apply(entry)) == 1) {
                ways.add(EntryCandidate.ofParts(entry, null));
            } else {
                firstBeside.apply(entry).ifPresent(first -> ways.add(EntryCandidate.ofParts(first, entry)));
                ways.add(EntryCandidate.ofParts(null, entry));
            }
        }
        return ways.stream().sorted(Comparator.comparing(way -> way.isPair() ? 0 : way.first() != null ? 1 : 2));
    }

    /**
     * The class of part 1 is named like that of part 2, or has no mark, as {@code Day02} beside {@code Day02b}. Or else
     * both are plainly parts, as {@code Part1} and {@code Part2Faster} are.
     */
    private static Optional<Entry> firstClassBeside(String second, List<DayClass> types) {
        return Stream.<Predicate<String>>of(
                        name -> PartName.partOf(name) == 1 && stemOf(name).equals(stemOf(second)),
                        name -> PartName.words(name).equals(stemOf(second)),
                        name -> PartName.partOf(name) == 1
                                && PartName.standsAlone(name)
                                && PartName.standsAlone(second))
                .flatMap(fits -> types.stream().filter(type -> fits.test(type.name())))
                .flatMap(type -> entryOfPart(type, 1).stream())
                .findFirst();
    }

    private static Optional<Entry> entryOfPart(DayClass type, int part) {
        return WholeDayMethods.main(type)
                .findFirst()
                .map(EntryCandidate::lead)
                .or(() -> Stream.concat(
                                methods(type).filter(way -> (part == 1 ? way.second() : way.first()) == null),
                                WholeDayMethods.solvers(type).filter(EntryCandidate::isWholeDay))
                        .filter(EntryCandidate::isCallable)
                        .map(EntryCandidate::lead)
                        .filter(entry -> entry.point().prints() || entry.wrapsAnswer() || entry.returnsAnswer())
                        .findFirst());
    }

    private static List<String> stemOf(String name) {
        return PartName.of(name).orElseThrow().stem();
    }
}

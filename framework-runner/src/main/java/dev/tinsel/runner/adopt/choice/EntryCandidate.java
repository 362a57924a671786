package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.source.methods.Choice;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.Recipe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way into a day: an entry for the whole of it, or one for each part that it has.
 *
 * @param doubt why its answers are only guesses, or empty
 */
record EntryCandidate(@Nullable Entry first, @Nullable Entry second, boolean isWholeDay, String doubt) {
    static EntryCandidate ofDay(Entry entry) {
        return new EntryCandidate(entry, null, true, "");
    }

    static EntryCandidate ofParts(@Nullable Entry first, @Nullable Entry second) {
        return new EntryCandidate(first, second, false, "");
    }

    /** Joins the ways of two classes that are named as the parts, if there are such. */
    static Optional<EntryCandidate> ofPartClasses(List<EntryCandidate> ways) {
        Map<Integer, Entry> byPart = new HashMap<>();
        for (EntryCandidate way : ways) {
            Entry last = way.entries().get(way.entries().size() - 1);
            PartName.of(last.owner().type.getName()).ifPresent(name -> byPart.putIfAbsent(name.part(), last));
        }
        return byPart.size() == 2 ? Optional.of(ofParts(byPart.get(1), byPart.get(2))) : Optional.empty();
    }

    List<Entry> entries() {
        return Stream.concat(Stream.ofNullable(first), Stream.ofNullable(second))
                .toList();
    }

    boolean isPair() {
        return first != null && second != null;
    }

    boolean isPrivate() {
        return entries().stream().anyMatch(Entry::isPrivate);
    }

    /** Returns the first piece of the project's code that makes an argument for it. */
    Optional<EntryPoint> maker() {
        return entries().stream()
                .flatMap(entry -> entry.point().makers().stream())
                .findFirst();
    }

    /** Tells whether its parts can be called and understood as they are, with nothing left to guess. */
    boolean isDirect() {
        return !isPrivate()
                && !sharesFields()
                && maker().isEmpty()
                && entries().stream().noneMatch(Entry::wrapsAnswer);
    }

    /** @param why completes a sentence that starts with the entry's name */
    EntryCandidate doubted(String why) {
        String reason = "Tinsel chose " + entries().get(0).label() + ", which " + why
                + ". If that is the right entry, name it in the solutions setting.";
        return new EntryCandidate(first, second, isWholeDay, doubt.isEmpty() ? reason : doubt);
    }

    /** Tells whether part 2 reads a field of the instance that part 1 sets. */
    boolean sharesFields() {
        return first != null
                && second != null
                && first.owner().equals(second.owner())
                && !Collections.disjoint(
                        first.body().fieldsSet(false), second.body().fieldsRead());
    }

    /** Returns the fields that it reads, and that only code which it does not run sets. */
    Set<String> unsetFields() {
        CallGraph graph = entries().get(0).owner().graph;
        ReachableCode own = reach(Entry::body);
        Set<String> unset = own.fieldsRead();
        Set<String> setByOthers = graph.annotatedFields();
        setByOthers.removeAll(reach(Entry::whole).fieldsSet(true));
        setByOthers.addAll(
                graph.from(graph.methods()).without(reach(Entry::whole)).fieldsSet(true));
        unset.retainAll(setByOthers);
        unset.removeAll(own.fieldsSet(true));
        return unset;
    }

    boolean takesPieces() {
        return entries().stream().anyMatch(entry -> entry.takesPieces(reach(Entry::body)));
    }

    Choice toChoice(List<String> passedOver) {
        Recipe.Call missing = entries().get(0).call().to("", List.of(), "", List.of(), List.of());
        List<Recipe.Call> calls = new ArrayList<>(List.of(first == null ? missing : first.call()));
        if (!isWholeDay) {
            calls.add(second == null ? missing : second.call());
        }
        List<Choice.Trait> traits = new ArrayList<>();
        if (entries().stream().allMatch(Entry::findsItsInput)) {
            traits.add(Choice.Trait.FINDS_ITS_INPUT);
        }
        Stream<Set<String>> named = entries().stream().map(entry -> entry.body().fileNames());
        if (named.filter(names -> !names.isEmpty()).distinct().count() > 1) {
            traits.add(Choice.Trait.NAMES_TWO_FILES);
        }
        if (sharesFields()) {
            traits.add(Choice.Trait.SHARES_FIELDS);
        }
        if (isWholeDay && namesOnlyPart1()) {
            traits.add(Choice.Trait.NAMES_ONLY_PART_1);
        }
        String why = maker().map(maker -> "Tinsel made an argument of "
                        + entries().get(0).label() + " with " + maker.type().getSimpleName() + "." + maker.name()
                        + ", which may not be what the project does.")
                .orElse(doubt);
        return new Choice(calls, traits, why, passedOver);
    }

    private boolean namesOnlyPart1() {
        return reach(Entry::body).methods().stream()
                .filter(entries().get(0).owner()::declares)
                .flatMap(code -> PartName.of(code.node().name).filter(PartName::sure).stream())
                .map(PartName::part)
                .collect(Collectors.toSet())
                .equals(Set.of(1));
    }

    private ReachableCode reach(Function<Entry, ReachableCode> which) {
        Set<CallGraph.Code> all = new HashSet<>();
        entries().forEach(entry -> all.addAll(which.apply(entry).methods()));
        return new ReachableCode(entries().get(0).owner().graph, all);
    }
}

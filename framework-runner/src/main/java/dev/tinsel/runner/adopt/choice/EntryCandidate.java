package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.adopt.code.ReachableCode;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Launch;
import dev.tinsel.runner.adopt.recipe.Place;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.support.bytecode.CallGraph;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    static Stream<EntryCandidate> ofPartClasses(List<EntryCandidate> ways) {
        Map<Integer, Entry> byPart = new HashMap<>();
        for (EntryCandidate way : ways) {
            Entry last = way.entries().get(way.entries().size() - 1);
            PartName.of(last.owner().type.getName()).ifPresent(name -> byPart.putIfAbsent(name.part(), last));
        }
        return byPart.size() == 2 ? Stream.of(ofParts(byPart.get(1), byPart.get(2))) : Stream.empty();
    }

    List<Entry> entries() {
        return Stream.concat(Stream.ofNullable(first), Stream.ofNullable(second))
                .toList();
    }

    Entry lead() {
        return Objects.requireNonNull(first != null ? first : second);
    }

    boolean isLikelySolver() {
        return lead().owner().isNamedLikeSolver();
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
        return !isPrivate() && maker().isEmpty() && entries().stream().noneMatch(Entry::wrapsAnswer);
    }

    /** @param why completes a sentence that starts with the entry's name */
    EntryCandidate doubted(String why) {
        String reason = "Tinsel chose " + lead().label() + ", which " + why
                + ". If that is the right entry, name it in the solutions setting.";
        return new EntryCandidate(first, second, isWholeDay, doubt.isEmpty() ? reason : doubt);
    }

    /** Returns it for an item that asks for it, with no doubt but one about this very day. A program or a test has none. */
    Choice toVouchedChoice(Place place) {
        EntryCandidate plain = new EntryCandidate(first, second, isWholeDay, "");
        Optional<String> flaw = lead().name().equals("main") || TestMethods.isTest(lead()) ? Optional.empty() : flaw();
        return flaw.map(plain::doubted).orElse(plain).toChoice(place, List.of(), flaw.isPresent());
    }

    /** Returns why it cannot be called on its own, or nothing. */
    Optional<String> flaw() {
        if (entries().stream().anyMatch(entry -> entry.takesPieces(reach(Entry::body)))) {
            return Optional.of("may take pieces of the input, and not all of it");
        }
        if (entries().stream().noneMatch(Entry::hasInput)) {
            return Optional.of("neither takes the input nor reads it");
        }
        return unsetFields().stream()
                .sorted()
                .findFirst()
                .map(field -> "reads the field " + field + ", which other code sets");
    }

    /** Returns the fields that it reads, and that only code which it does not run sets. */
    Set<String> unsetFields() {
        CallGraph graph = lead().owner().graph;
        ReachableCode own = reach(Entry::body);
        Set<String> unset = own.fieldsRead();
        Set<String> setByOthers = graph.annotatedFields();
        // Another constructor makes another instance, so it counts only for a field that this one leaves unset.
        ReachableCode constructors = new ReachableCode(
                graph,
                graph.methods().stream()
                        .filter(code -> code.node().name.equals("<init>"))
                        .collect(Collectors.toSet()));
        setByOthers.addAll(constructors.fieldsSet());
        setByOthers.removeAll(reach(Entry::whole).fieldsSet());
        setByOthers.addAll(ReachableCode.from(graph, graph.methods())
                .without(reach(Entry::whole))
                .without(constructors)
                .fieldsSet());
        unset.retainAll(setByOthers);
        unset.removeAll(own.fieldsSet());
        return unset;
    }

    Choice toChoice(Place place, List<String> passedOver, boolean flawed) {
        List<@Nullable Launch> launches = Stream.of(first, second)
                .limit(isWholeDay ? 1 : 2)
                .map(entry -> entry == null ? null : new Launch(place, entry.call()))
                .toList();
        Stream<Set<String>> named = entries().stream().map(entry -> entry.body().fileNames());
        Map<Choice.Trait, Boolean> traits = new EnumMap<>(Choice.Trait.class);
        traits.put(Choice.Trait.FINDS_ITS_INPUT, entries().stream().allMatch(Entry::findsItsInput));
        traits.put(
                Choice.Trait.NAMES_TWO_FILES,
                named.filter(names -> !names.isEmpty()).distinct().count() > 1);
        traits.put(Choice.Trait.NAMES_ONLY_PART_1, isWholeDay && namesOnlyPart1());
        traits.put(Choice.Trait.FLAWED, flawed);
        traits.put(Choice.Trait.MAY_PROMPT, lead().mayPrompt());
        String why = maker().map(maker -> "Tinsel made an argument of " + lead().label() + " with "
                        + maker.type().getSimpleName() + "." + maker.name()
                        + ", which may not be what the project does.")
                .orElse(doubt);
        return new Choice(launches, traits.keySet().stream().filter(traits::get).toList(), why, passedOver);
    }

    private boolean namesOnlyPart1() {
        return reach(Entry::body).methods().stream()
                .filter(lead().owner()::declares)
                .flatMap(code -> PartName.of(code.node().name).filter(PartName::sure).stream())
                .map(PartName::part)
                .collect(Collectors.toSet())
                .equals(Set.of(1));
    }

    private ReachableCode reach(Function<Entry, ReachableCode> which) {
        Set<CallGraph.Code> all = new HashSet<>();
        entries().forEach(entry -> all.addAll(which.apply(entry).methods()));
        return new ReachableCode(lead().owner().graph, all);
    }
}

package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.adopt.code.ReachableCode;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Launch;
import dev.tinsel.runner.adopt.recipe.Place;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.support.bytecode.CallGraph;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way into a day: an entry for the whole of it, or one for each part that it has.
 *
 * @param doubt why its answers are only guesses, as the end of a sentence that starts with the entry's name; or empty
 */
record EntryCandidate(@Nullable Entry first, @Nullable Entry second, boolean isWholeDay, String doubt) {
    static EntryCandidate ofDay(Entry entry) {
        return new EntryCandidate(entry, null, true, "");
    }

    static EntryCandidate ofParts(@Nullable Entry first, @Nullable Entry second) {
        return new EntryCandidate(first, second, false, "");
    }

    EntryCandidate doubted(String why) {
        return new EntryCandidate(first, second, isWholeDay, doubt.isEmpty() ? why : doubt);
    }

    List<Entry> entries() {
        return Stream.of(first, second).filter(Objects::nonNull).toList();
    }

    Entry lead() {
        return entries().get(0);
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
        return entries().stream().noneMatch(entry -> entry.isPrivate() || entry.hasMakers() || entry.wrapsAnswer());
    }

    boolean isCallable() {
        return flaw().isEmpty();
    }

    /** Returns why it cannot be called on its own, or nothing. */
    Optional<String> flaw() {
        if (entries().stream().anyMatch(entry -> entry.takesPieces(reach(Entry::body)))) {
            return Optional.of("may take pieces of the input, and not all of it");
        }
        // The first and the second of a pair are no parts.
        if (!isLikelySolver() && lead().isAccessor() && !PartName.standsAlone(lead().name())) {
            return Optional.of("only returns a field of a class that may be a mere helper");
        }
        if (entries().stream().noneMatch(Entry::hasInput)) {
            return Optional.of("neither takes the input nor reads it");
        }
        return unsetFields().stream()
                .sorted()
                .findFirst()
                .map(field -> "reads the field " + field + ", which other code sets");
    }

    /** Returns the calls of other methods that set a field which it needs. */
    Stream<Entry> setups() {
        return settersOf(unsetFields());
    }

    private Stream<Entry> settersOf(Set<String> unset) {
        DayClass type = lead().owner();
        return type.names(method -> !unset.isEmpty() && !method.getName().equals("main"))
                .flatMap(name -> Stream.of(name, name + " " + Call.FILE))
                .flatMap(words -> type.entry(lead().call().to(words)).stream())
                .filter(setup -> entries().stream().noneMatch(setup::calls))
                .filter(setup -> !Collections.disjoint(setup.body().fieldsSet(), unset));
    }

    /** Returns it after the one method that loads the input into all the fields that it needs, or else as it is. */
    EntryCandidate afterOnlySetup() {
        Set<String> unset = unsetFields();
        List<Entry> loaders = settersOf(unset)
                .filter(setup ->
                        setup.point().prints() && setup.call().arguments().isEmpty())
                .filter(setup -> setup.hasInput() && PartName.surePartOf(setup.name()) == 0)
                .filter(setup -> setup.body().fieldsSet().containsAll(unset))
                .toList();
        UnaryOperator<@Nullable Entry> after = entry -> entry == null || loaders.size() != 1
                ? entry
                : entry.after(loaders.get(0)).findFirst().orElse(entry);
        return new EntryCandidate(after.apply(first), after.apply(second), isWholeDay, doubt);
    }

    /** @param askedFor whether an item asks for it, so that no doubt is left but one about this very day. A program or a test has none. */
    Choice toChoice(Place place, boolean askedFor) {
        Optional<String> flaw = askedFor && !lead().isMain() && !TestMethods.isTest(lead()) ? flaw() : Optional.empty();
        List<@Nullable Launch> launches = Stream.of(first, second)
                .limit(isWholeDay ? 1 : 2)
                .map(entry -> entry == null ? null : new Launch(place, entry.call()))
                .toList();
        Stream<Set<String>> files = entries().stream().map(entry -> entry.body().fileNames());
        Predicate<Choice.Trait> holds = trait -> switch (trait) {
            case CHOSEN -> true;
            case FINDS_ITS_INPUT -> entries().stream().allMatch(Entry::findsItsInput);
            case NAMES_TWO_FILES ->
                files.filter(names -> !names.isEmpty()).distinct().count() > 1;
            case NAMES_ONLY_PART_1 -> isWholeDay && lead().namesOnlyPart1();
            case FLAWED -> flaw.isPresent();
            case MAY_PROMPT -> lead().mayPrompt();
        };
        List<Choice.Trait> traits =
                Stream.of(Choice.Trait.values()).filter(holds).toList();
        return new Choice(launches, traits, inWords(askedFor ? flaw.orElse("") : doubt));
    }

    private String inWords(String why) {
        String chosen = "Tinsel chose " + lead().label() + ", which " + why
                + ". If that is the right entry, name it in the solutions setting.";
        return maker().map(maker -> "Tinsel made an argument of " + lead().label() + " with "
                        + maker.type().getSimpleName() + "." + maker.name()
                        + ", which may not be what the project does.")
                .orElse(why.isEmpty() ? "" : chosen);
    }

    /** Returns the fields that it reads, and that only code which it does not run sets. */
    private Set<String> unsetFields() {
        CallGraph graph = lead().owner().graph();
        ReachableCode own = reach(Entry::body);
        ReachableCode whole = reach(Entry::whole);
        Set<String> setByOthers = graph.annotatedFields();
        // Another constructor makes another instance, so it counts only for a field that this one leaves unset.
        ReachableCode constructors = new ReachableCode(graph, Set.copyOf(graph.named("<init>")));
        setByOthers.addAll(constructors.fieldsSet());
        setByOthers.removeAll(whole.fieldsSet());
        setByOthers.addAll(ReachableCode.from(graph, graph.methods())
                .without(whole.and(constructors))
                .fieldsSet());
        setByOthers.retainAll(own.fieldsRead());
        setByOthers.removeAll(own.fieldsSet());
        return setByOthers;
    }

    private ReachableCode reach(Function<Entry, ReachableCode> which) {
        return entries().stream().map(which).reduce(which.apply(lead()), ReachableCode::and);
    }
}

package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.source.methods.Reflection;
import dev.tinsel.runner.source.methods.ReturnValues;
import dev.tinsel.runner.support.base.Day;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Lists every way to call a class: each method, with each constructor, set-up call and likely argument. */
final class AnyMethods {
    private static final int MOST_PARAMETERS = 3;
    private static final int MOST_CALLS_OF_A_METHOD = 64;

    private AnyMethods() {}

    /** Returns the tests, or else all that may get at the input; first those that are named as solving. */
    static Stream<EntryCandidate> of(DayClass type) {
        List<Entry> tests = TestMethods.all(type);
        return (tests.isEmpty() ? methodsOf(type) : tests.stream())
                .sorted(Comparator.comparing(
                        entry -> PartName.of(entry.name()).isEmpty() && !PartName.solvesDay(entry.name())))
                .map(entry -> ReturnValues.mayAnswer(entry.point().returnType())
                                && !entry.point().prints()
                        ? EntryCandidate.ofParts(entry, null)
                        : EntryCandidate.ofDay(entry));
    }

    private static Stream<Entry> methodsOf(DayClass type) {
        List<List<String>> made = argumentsOf(type.day, List.of(type.type.getDeclaredConstructors()));
        return type.names(method -> !method.getName().matches("toString|hashCode")).stream()
                .flatMap(name -> made.stream()
                        .flatMap(one -> argumentsOf(
                                        type.day, type.overloads(name).toList())
                                .stream()
                                .map(given -> new Call(type.type.getName(), one, name, given, List.of(), Map.of())))
                        .limit(MOST_CALLS_OF_A_METHOD))
                .flatMap(call -> type.entry(call).stream())
                .filter(entry -> entry.point().constructor().isPresent()
                        || entry.call().constructorArguments().equals(made.get(0)))
                .filter(entry -> !entry.point().prints() || entry.whole().prints())
                .flatMap(entry -> Stream.concat(Stream.of(entry), afterSetups(entry)))
                .filter(entry -> entry.hasInput()
                        || entry.name().equals("main")
                        || PartName.of(entry.name()).isPresent());
    }

    /** Returns an entry after each method that sets a field which it needs. */
    private static Stream<Entry> afterSetups(Entry entry) {
        DayClass type = entry.owner();
        Call call = entry.call();
        Set<String> unset = EntryCandidate.ofDay(entry).unsetFields();
        return type.names(method -> !unset.isEmpty() && !method.getName().equals("main")).stream()
                .flatMap(name -> Stream.of(name, name + " " + Call.FILE))
                .filter(setup -> type.entry(call.to(setup))
                        .filter(first -> !first.calls(entry)
                                && !Collections.disjoint(first.body().fieldsSet(), unset))
                        .filter(first -> first.call().makers().equals(call.makers()))
                        .isPresent())
                .flatMap(setup -> type
                        .entry(new Call(
                                call.className(),
                                call.constructorArguments(),
                                call.method(),
                                call.arguments(),
                                List.of(setup),
                                call.makers()))
                        .stream());
    }

    /** Returns each list of arguments that some overloads may want. An interface has no constructor, and wants none. */
    private static List<List<String>> argumentsOf(Day day, List<? extends Executable> overloads) {
        Set<List<String>> all = new LinkedHashSet<>(Set.of(List.of()));
        boolean several = overloads.stream().map(Call::signatureOf).distinct().count() > 1;
        for (Executable code : overloads) {
            Stream<List<String>> lists = Stream.of(several ? List.of(Call.signatureOf(code)) : List.of());
            for (Parameter parameter : code.getParameters()) {
                lists = lists.flatMap(start -> wordsFor(parameter, day).stream()
                        .map(words -> Stream.concat(
                                        start.stream(),
                                        words.isEmpty() ? Stream.empty() : Stream.of(words.split(" ", -1)))
                                .toList()));
            }
            lists.filter(list -> code.getParameterCount() <= MOST_PARAMETERS).forEach(all::add);
        }
        return List.copyOf(all);
    }

    /** With no word, a parameter is filled by its type. */
    private static List<String> wordsFor(Parameter parameter, Day day) {
        Class<?> type = parameter.getType();
        List<String> words = switch (type.getSimpleName()) {
            case "int", "long" -> List.of("{day}", "1", "2", "{year}");
            case "boolean" -> List.of("false", "true");
            case "String" -> List.of("", Call.FILE);
            case "String[]" ->
                parameter.getDeclaringExecutable().getName().equals("main")
                        ? List.of("", Call.FILE, "{day}", "{day} 1", "{day} 2", "{year} {day}", "1", "2")
                        : List.of("");
            default -> type.isEnum() ? Reflection.constantsOf(type) : List.of("");
        };
        return words.stream().map(day::fill).toList();
    }
}

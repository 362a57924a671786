package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.core.input.InputTemplate;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.source.methods.Reflection;
import dev.tinsel.runner.support.base.Day;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says what a method and the constructors of its class may be called with, where the types of their parameters do not. */
final class CallArguments {
    private static final int MOST_PARAMETERS = 3;
    private static final int MOST_CALLS = 64;
    private static final Pattern OFF = Pattern.compile("(?i)(is|use)?_?(test|sample|example|demo|debug|verbose).*");

    /** A parameter may be the day under another name, as {@code number} may and {@code width} may not. */
    private static final Pattern DAY = Pattern.compile("(?i).*day(?!s).*|(puzzle)?_?(n|no|nr|num|number|id)|arg\\d");

    private static final List<String> MAIN_ARGUMENTS = List.of(
            "",
            Call.FILE,
            "{day}",
            "{day} 1",
            "{day} 2",
            "{year} {day}",
            "1",
            "2",
            "--day={day}",
            "--day={day} --part=1",
            "--day={day} --part=2");

    private CallArguments() {}

    /** Returns the calls of a method with some arguments, or else with what its parameters ask for by their names. */
    static List<Call> likely(DayClass type, String method, List<String> arguments) {
        List<List<String>> made = new ArrayList<>();
        type.constructors().forEach(code -> made.add(byNames(code, type.day())));
        made.sort(Comparator.comparingInt(List::size));
        if (type.constructors().stream()
                .flatMap(code -> Stream.of(code.getParameters()))
                .map(Parameter::getName)
                .anyMatch(DAY.asMatchPredicate())) {
            made.add(List.of(type.day().fill("{day}")));
        }
        List<List<String>> given = new ArrayList<>(List.of(arguments));
        if (arguments.isEmpty()) {
            type.overloads(method).forEach(code -> given.add(byNames(code, type.day())));
        }
        // An interface, or the class of a Kotlin file, has no constructor.
        return calls(type, made.isEmpty() ? List.of(List.of()) : made, method, given);
    }

    /** Returns the calls of each overload with each constructor, and with all that their types may want. */
    static Stream<Call> all(DayClass type, String method) {
        return calls(
                        type,
                        byTypes(type.constructors(), type.day()),
                        method,
                        byTypes(type.overloads(method), type.day()))
                .stream()
                .limit(MOST_CALLS);
    }

    private static List<Call> calls(DayClass type, List<List<String>> made, String method, List<List<String>> given) {
        return made.stream()
                .flatMap(one -> given.stream().map(other -> new Call(type.name(), one, method, other)))
                .distinct()
                .toList();
    }

    /** Returns the date, and the real input in place of a sample. Other parameters are left out. */
    private static List<String> byNames(Executable code, Day day) {
        // A method's "day" without a "year" is more often a day within the puzzle.
        boolean dated = code instanceof Constructor
                || Stream.of(code.getParameters()).anyMatch(one -> one.getName().equals("year"));
        List<String> arguments = new ArrayList<>();
        for (Parameter parameter : code.getParameters()) {
            String name = parameter.getName();
            List<String> constants = Reflection.constantsOf(parameter.getType());
            List<String> real = constants.stream()
                    .filter(constant -> !InputTemplate.isSample(constant))
                    .toList();
            if (dated && name.matches("year|day")) {
                arguments.add(day.fill("{" + name + "}"));
            } else if (parameter.getType() == boolean.class && OFF.matcher(name).matches()) {
                arguments.add("false");
            } else if (real.size() == 1 && constants.size() > 1) {
                arguments.add(real.get(0));
            }
        }
        return arguments;
    }

    /** Returns no arguments, and then each list that one of some overloads may want. */
    private static List<List<String>> byTypes(List<? extends Executable> overloads, Day day) {
        List<String> lists = new ArrayList<>(List.of(""));
        boolean several = overloads.stream().map(Call::signatureOf).distinct().count() > 1;
        for (Executable code : overloads) {
            if (code.getParameterCount() <= MOST_PARAMETERS) {
                Stream<String> starts = Stream.of(several ? Call.signatureOf(code) : "");
                for (Parameter parameter : code.getParameters()) {
                    starts =
                            starts.flatMap(start -> wordsFor(parameter).stream().map(word -> start + " " + word));
                }
                starts.map(day::fill).forEach(lists::add);
            }
        }
        return lists.stream().map(Call::words).distinct().toList();
    }

    /** With no word, a parameter is filled by its type. */
    private static List<String> wordsFor(Parameter parameter) {
        Class<?> type = parameter.getType();
        return switch (type.getSimpleName()) {
            case "int", "long" -> List.of("{day}", "1", "2", "{year}");
            case "boolean" -> List.of("false", "true");
            case "String" -> List.of("", Call.FILE);
            case "String[]" ->
                parameter.getDeclaringExecutable().getName().equals("main") ? MAIN_ARGUMENTS : List.of("");
            default -> type.isEnum() ? Reflection.constantsOf(type) : List.of("");
        };
    }
}

package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.core.input.InputTemplate;
import dev.tinsel.runner.source.methods.Reflection;
import dev.tinsel.runner.support.base.Day;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The arguments that parameters ask for by their names: the date, and the real input in place of a sample. */
final class NamedArguments {
    private static final Pattern OFF = Pattern.compile("(?i)(is|use)?_?(test|sample|example|demo|debug|verbose).*");

    private static final Pattern DAY = Pattern.compile("(?i).*day(?!s).*|(puzzle)?_?(n|no|nr|num|number|id)|arg\\d");

    private NamedArguments() {}

    /** Tells whether a parameter may be the day under another name, as {@code number} may and {@code width} may not. */
    static boolean mayTakeDay(Constructor<?> code) {
        return Stream.of(code.getParameters()).map(Parameter::getName).anyMatch(DAY.asMatchPredicate());
    }

    /** Returns them in order, as a recipe gives them. Other parameters are left out. */
    static List<String> of(Executable code, Day day) {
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
                arguments.add(Integer.toString(name.equals("day") ? day.day() : day.year()));
            } else if (parameter.getType() == boolean.class && OFF.matcher(name).matches()) {
                arguments.add("false");
            } else if (real.size() == 1 && constants.size() > 1) {
                arguments.add(real.get(0));
            }
        }
        return arguments;
    }
}

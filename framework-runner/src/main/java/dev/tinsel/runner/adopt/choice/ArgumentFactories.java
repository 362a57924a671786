package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.core.input.InputTemplate;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.ParameterKind;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the project's code that makes an argument of a type that Tinsel cannot supply. */
final class ArgumentFactories {
    private ArgumentFactories() {}

    /** Returns a call for each such type that a method or a constructor of the class takes, by the type's full name. */
    static Map<String, Call> of(DayClass day, String method) {
        Map<String, Call> makers = new HashMap<>();
        Stream.concat(day.constructors().stream(), day.overloads(method).stream())
                .flatMap(code -> Stream.of(code.getParameters()))
                .filter(ArgumentFactories::needsMaker)
                .forEach(parameter -> makerOf(day, parameter).ifPresent(call -> makers.put(nameOf(parameter), call)));
        return makers;
    }

    /** Two parameters of one type are two pieces of the input, which one maker cannot tell apart. */
    private static boolean needsMaker(Parameter parameter) {
        Type[] all = parameter.getDeclaringExecutable().getGenericParameterTypes();
        return !parameter.getType().isPrimitive()
                && !parameter.getType().isEnum()
                && ParameterKind.of(nameOf(parameter)).isEmpty()
                && Collections.frequency(List.of(all), parameter.getParameterizedType()) == 1;
    }

    /** A method of the day comes first, then a static factory of the type, then its constructor. */
    private static Optional<Call> makerOf(DayClass day, Parameter parameter) {
        Class<?> type = parameter.getType();
        Predicate<Method> isStatic = method -> Modifier.isStatic(method.getModifiers());
        Executable taker = parameter.getDeclaringExecutable();
        Stream<Entry> makers =
                givers(day.makerIn(day.type()), parameter, taker instanceof Method ? method -> true : isStatic);
        if (!type.isArray() && !EntryPoint.isOfJdk(type)) {
            DayClass own = day.makerIn(type);
            makers = Stream.concat(makers, givers(own, parameter, isStatic));
            if (!Modifier.isAbstract(type.getModifiers())) {
                makers = Stream.concat(makers, own.entry(Call.CONSTRUCTOR).stream());
            }
        }
        // What needs no input is a helper. A part's only parameter is none, and nor is what a method makes.
        boolean mayBeHelper = !(taker instanceof Method) || taker.getParameterCount() > 1;
        return makers.filter(maker ->
                        maker.hasInput() || (mayBeHelper && maker.name().equals(Call.CONSTRUCTOR)))
                .findFirst()
                .map(Entry::call);
    }

    /** Returns the methods that give a parameter's type, the outermost first. */
    private static Stream<Entry> givers(DayClass owner, Parameter parameter, Predicate<Method> wanted) {
        String taker = parameter.getDeclaringExecutable().getName();
        return owner.names(wanted.and(method -> gives(method, parameter)))
                .filter(name -> !name.equals(taker) && !InputTemplate.isSample(name))
                .flatMap(name -> owner.entry(name).stream())
                .filter(entry -> entry.point().method() instanceof Method method && gives(method, parameter))
                .sorted(Entry.OUTERMOST_FIRST);
    }

    /** An {@code ArrayList<Rule>} serves as a {@code List<Rule>}. */
    private static boolean gives(Method method, Parameter parameter) {
        String returned = method.getGenericReturnType().getTypeName();
        return returned.equals(nameOf(parameter))
                || returned.replace("ArrayList<", "List<").equals(nameOf(parameter));
    }

    private static String nameOf(Parameter parameter) {
        return parameter.getParameterizedType().getTypeName();
    }
}

package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.adopt.code.ReachableCode;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.bytecode.CallGraph;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * One of a day's classes, and the ways in which its methods can be called.
 *
 * @param passedOver gets the reason for each method that is asked for and cannot be an entry
 * @param depth 0 for a solver, 1 for the maker of its argument, and so on
 */
record DayClass(Class<?> type, CallGraph graph, Day day, Set<String> passedOver, int depth) {
    /** The argument of a maker may have a maker too, as in {@code parse(new Lines(text))}, but no more. */
    private static final int DEEPEST_MAKER = 2;

    DayClass(Class<?> type, Day day, Set<String> passedOver) {
        this(type, new CallGraph(type), day, passedOver, 0);
    }

    /** Returns this class or another, as a place to look for the code that makes an argument. */
    DayClass makerIn(Class<?> other) {
        return new DayClass(other, other == type ? graph : new CallGraph(other), day, new HashSet<>(), depth + 1);
    }

    String name() {
        return type.getName();
    }

    /** Tells whether its name, such as {@code Day07} or {@code Solution}, says that it solves the day. */
    boolean isNamedLikeSolver() {
        return type.getSimpleName().matches("(?i).*(\\d|day|main|solution|solver|part|puzzle|aoc|app$).*");
    }

    boolean declares(CallGraph.Code code) {
        return code.owner().equals(Type.getInternalName(type));
    }

    /** Returns the names of some of the methods that it declares or inherits from the project's classes. None is one of {@code Object}'s. */
    Stream<String> names(Predicate<Method> wanted) {
        return EntryPoint.methodsOf(type).stream()
                .filter(method -> !EntryPoint.isOfJdk(method.getDeclaringClass()) && !method.isSynthetic())
                .filter(wanted)
                .map(Method::getName)
                .filter(name -> !name.matches("toString|hashCode|equals"))
                .distinct()
                .sorted();
    }

    List<Method> overloads(String name) {
        return EntryPoint.methodsOf(type).stream()
                .filter(method -> method.getName().equals(name))
                .toList();
    }

    List<Executable> constructors() {
        return List.of(type.getDeclaredConstructors());
    }

    /** Returns the likeliest call of each method with some name. */
    Stream<Entry> entries(Predicate<String> wanted) {
        return names(method -> wanted.test(method.getName())).flatMap(name -> entry(name).stream());
    }

    /** Returns every call of every method. A static one needs no arguments for a constructor. */
    Stream<Entry> everyEntry() {
        return names(method -> true)
                .flatMap(name -> CallArguments.all(this, name))
                .flatMap(call -> entry(call).stream())
                .filter(entry -> entry.point().constructor().isPresent()
                        || entry.call().constructorArguments().isEmpty());
    }

    Optional<Entry> entry(String method, String... arguments) {
        return entry(method, List.of(arguments), List.of());
    }

    /**
     * Returns a method as an entry, if it can be one. Where its code opens a file, a string is taken for that file's name.
     *
     * @param before the methods to call first on the new instance
     */
    Optional<Entry> entry(String method, List<String> arguments, List<String> before) {
        List<Call> calls = CallArguments.likely(this, method, arguments).stream()
                .map(call -> call.after(before))
                .toList();
        try {
            // If none fits, the first throws the reason.
            Entry fitted = firstThatFits(calls).orElseGet(() -> Entry.of(this, calls.get(0)));
            Call call = fitted.call();
            List<String> made = fitted.point()
                    .constructor()
                    .map(code -> withFile(code, call.constructorArguments()))
                    .orElse(call.constructorArguments());
            List<String> given = withFile(fitted.point().method(), call.arguments());
            Entry entry = Entry.of(this, new Call(name(), made, method, given, before, call.makers()));
            if (entry.whole().submits()) {
                passedOver.add(entry.label() + " may submit an answer");
            } else if (stringsOf(entry.point().method()) > 1 + given.size()) {
                passedOver.add(entry.label() + " takes several strings, and only one can be the input");
            } else {
                return Optional.of(entry);
            }
        } catch (PluginException misfit) {
            passedOver.add(misfit.failure().message().replaceFirst(" cannot be run as a solution(.*)\\.$", "$1"));
        }
        return Optional.empty();
    }

    /** Returns a call as an entry, with just the arguments that it names, unless it does not fit or may submit. */
    Optional<Entry> entry(Call call) {
        return firstThatFits(List.of(call)).filter(entry -> !entry.whole().submits());
    }

    /** Returns what one method leads to. */
    ReachableCode reachOf(Executable code) {
        return ReachableCode.from(graph, graph.codeOf(List.of(code)));
    }

    /** Returns the same arguments, with the input's path for the one string if that is to be a file's name. */
    private List<String> withFile(Executable code, List<String> arguments) {
        List<Parameter> takers = Stream.of(code.getParameters())
                .filter(one -> one.getType().isPrimitive() || one.getType().isEnum() || one.getType() == String.class)
                .toList();
        int at = takers.stream().<Class<?>>map(Parameter::getType).toList().indexOf(String.class);
        List<String> all = new ArrayList<>(arguments);
        if (stringsOf(code) == 1
                && takers.size() > arguments.size()
                && (takers.get(at).getName().matches("(?i).*(file|file_?name|path)")
                        || reachOf(code).opensFiles())) {
            all.add(at, Call.FILE);
        }
        return all;
    }

    private static int stringsOf(Executable code) {
        return Collections.frequency(List.of(code.getParameterTypes()), String.class);
    }

    /** The project's code makes an argument only if no call fits without that. */
    private Optional<Entry> firstThatFits(List<Call> calls) {
        Optional<Entry> plain = firstThatFits(calls, Map.of());
        return plain.isPresent() || depth == DEEPEST_MAKER
                ? plain
                : firstThatFits(calls, ArgumentFactories.of(this, calls.get(0).method()));
    }

    private Optional<Entry> firstThatFits(List<Call> calls, Map<String, Call> makers) {
        for (Call call : calls) {
            try {
                return Optional.of(Entry.of(this, call.withMakers(makers)));
            } catch (PluginException misfit) {
                // The next may fit.
            }
        }
        return Optional.empty();
    }
}

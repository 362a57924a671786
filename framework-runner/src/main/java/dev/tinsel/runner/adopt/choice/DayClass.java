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
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** One of a day's classes, and the ways in which its methods can be called. */
final class DayClass {
    /** The argument of a maker may have a maker too, as in {@code parse(new Lines(text))}, but no more. */
    private static final int DEEPEST_MAKER = 2;

    final Class<?> type;
    final CallGraph graph;
    final Day day;

    private final Set<String> passedOver;
    private final int depth;

    /**
     * Reads a class.
     *
     * @param passedOver gets the reason for each method that is asked for and cannot be an entry
     */
    DayClass(Class<?> type, Day day, Set<String> passedOver) {
        this(type, new CallGraph(type), day, passedOver, 0);
    }

    private DayClass(Class<?> type, CallGraph graph, Day day, Set<String> passedOver, int depth) {
        this.type = type;
        this.graph = graph;
        this.depth = depth;

        this.day = day;
        this.passedOver = passedOver;
    }

    /** Returns the names of some of the methods that it declares or inherits from the project's classes. */
    List<String> names(Predicate<Method> wanted) {
        return EntryPoint.methodsOf(type).stream()
                .filter(method -> !EntryPoint.isOfJdk(method.getDeclaringClass()) && !method.isSynthetic())
                .filter(wanted)
                .map(Method::getName)
                .distinct()
                .sorted()
                .toList();
    }

    Stream<Method> overloads(String name) {
        return EntryPoint.methodsOf(type).stream()
                .filter(method -> method.getName().equals(name));
    }

    /** Returns this class or another, as a place to look for the code that makes an argument. */
    DayClass makerIn(Class<?> other) {
        CallGraph calls = other == type ? graph : new CallGraph(other);
        return new DayClass(other, calls, day, new HashSet<>(), depth + 1);
    }

    /** Tells whether its name, such as {@code Day07} or {@code Solution}, says that it solves the day. */
    boolean isNamedLikeSolver() {
        return type.getSimpleName().matches("(?i).*(\\d|day|main|solution|solver|part|puzzle|aoc|app$).*");
    }

    boolean declares(CallGraph.Code code) {
        return code.owner().equals(Type.getInternalName(type));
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
        try {
            Entry fitted = fit(method, arguments, before);
            Call call = fitted.call();
            List<String> made = fitted.point()
                    .constructor()
                    .map(code -> withFile(code, call.constructorArguments()))
                    .orElse(call.constructorArguments());
            List<String> given = withFile(fitted.point().method(), call.arguments());
            Entry entry = entryOf(new Call(type.getName(), made, method, given, before, call.makers()));
            if (entry.whole().submits()) {
                passOver(entry.label() + " may submit an answer");
            } else if (stringsOf(entry.point().method()) > 1 + given.size()) {
                passOver(entry.label() + " takes several strings, and only one can be the input");
            } else {
                return Optional.of(entry);
            }
        } catch (PluginException misfit) {
            passOver(misfit.failure().message().replaceFirst(" cannot be run as a solution(.*)\\.$", "$1"));
        }
        return Optional.empty();
    }

    /** Returns a call as an entry, with just the arguments that it names, unless it does not fit or may submit. */
    Optional<Entry> entry(Call call) {
        return firstThatFits(List.of(call)).filter(entry -> !entry.whole().submits());
    }

    void passOver(String reason) {
        passedOver.add(reason);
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
                        || reach(Stream.of(code), List.of()).opensFiles())) {
            all.add(at, Call.FILE);
        }
        return all;
    }

    private static int stringsOf(Executable code) {
        return Collections.frequency(List.of(code.getParameterTypes()), String.class);
    }

    /** Tries the likely arguments. Throws if nothing fits. */
    private Entry fit(String method, List<String> arguments, List<String> before) {
        List<List<String>> made = new ArrayList<>();
        Stream.of(type.getDeclaredConstructors()).forEach(code -> made.add(NamedArguments.of(code, day)));
        made.sort(Comparator.comparingInt(List::size));
        if (Stream.of(type.getDeclaredConstructors()).anyMatch(NamedArguments::mayTakeDay)) {
            made.add(List.of(Integer.toString(day.day())));
        }
        // An interface, or the class of a Kotlin file, has no constructor.
        if (made.isEmpty()) {
            made.add(List.of());
        }
        List<List<String>> given = new ArrayList<>(List.of(arguments));
        if (arguments.isEmpty()) {
            overloads(method).forEach(code -> given.add(NamedArguments.of(code, day)));
        }
        List<Call> calls = given.stream()
                .flatMap(one ->
                        made.stream().map(other -> new Call(type.getName(), other, method, one, before, Map.of())))
                .distinct()
                .toList();
        return firstThatFits(calls).orElseGet(() -> entryOf(calls.get(0)));
    }

    /** The project's code makes an argument only if no call fits without that. */
    private Optional<Entry> firstThatFits(List<Call> calls) {
        return firstThatFits(calls, Map.of())
                .or(() -> depth < DEEPEST_MAKER
                        ? firstThatFits(
                                calls, ArgumentFactories.of(this, calls.get(0).method()))
                        : Optional.empty());
    }

    private Optional<Entry> firstThatFits(List<Call> calls, Map<String, Call> makers) {
        for (Call call : calls) {
            try {
                return Optional.of(entryOf(call.withMakers(makers)));
            } catch (PluginException misfit) {
                // The next may fit.
            }
        }
        return Optional.empty();
    }

    private Entry entryOf(Call call) {
        EntryPoint point = Objects.requireNonNull(EntryPoint.find(type, call));
        return new Entry(
                this,
                call,
                point,
                reach(Stream.of(point.method()), List.of()),
                reach(point.allCode().stream(), graph.initialisers()));
    }

    private ReachableCode reach(Stream<Executable> starts, List<CallGraph.Code> more) {
        return ReachableCode.from(
                graph,
                Stream.concat(starts.flatMap(code -> graph.codeOf(code).stream()), more.stream())
                        .toList());
    }
}

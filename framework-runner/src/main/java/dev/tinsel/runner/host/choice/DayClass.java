package dev.tinsel.runner.host.choice;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.methods.EntryPoint;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** One of a day's classes, and the ways in which its methods can be called. */
final class DayClass {
    final Class<?> type;
    final CallGraph graph;

    private final Recipe.Call template;
    private final Day day;
    private final Set<String> passedOver;

    /**
     * Reads a class.
     *
     * @param template what all calls of the day have in common
     * @param passedOver gets the reason for each method that is asked for and cannot be an entry
     */
    DayClass(Class<?> type, Recipe.Call template, Day day, Set<String> passedOver) {
        this.type = type;
        this.graph = new CallGraph(type);
        this.template = template;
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
            Entry entry = fit(template.to(type.getName(), dateArguments(), method, arguments, before));
            List<String> made = entry.call().constructorArguments().isEmpty()
                            && entry.point()
                                    .constructor()
                                    .filter(this::takesFileName)
                                    .isPresent()
                    ? List.of(Recipe.FILE)
                    : entry.call().constructorArguments();
            List<String> given =
                    arguments.isEmpty() && takesFileName(entry.point().method()) ? List.of(Recipe.FILE) : arguments;
            entry = fit(template.to(type.getName(), made, method, given, before));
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

    void passOver(String reason) {
        passedOver.add(reason);
    }

    private boolean takesFileName(Executable code) {
        return stringsOf(code) == 1 && reach(Stream.of(code), List.of()).opensFiles();
    }

    private static int stringsOf(Executable code) {
        return Collections.frequency(List.of(code.getParameterTypes()), String.class);
    }

    /** Returns the year and the day for a class whose only constructor has just parameters of those names. */
    private List<String> dateArguments() {
        Constructor<?>[] constructors = type.getDeclaredConstructors();
        List<String> names = Stream.of(constructors)
                .flatMap(one -> Stream.of(one.getParameters()))
                .map(Parameter::getName)
                .toList();
        return constructors.length == 1 && names.stream().allMatch(name -> name.matches("year|day"))
                ? names.stream()
                        .map(name -> Integer.toString(name.equals("day") ? day.day() : day.year()))
                        .toList()
                : List.of();
    }

    /** A constructor that wants a number is given the day. */
    private Entry fit(Recipe.Call call) {
        try {
            return entryOf(call);
        } catch (PluginException misfit) {
            try {
                List<String> number = List.of(Integer.toString(day.day()));
                return entryOf(call.to(call.className(), number, call.method(), call.arguments(), call.before()));
            } catch (PluginException stillNoFit) {
                throw misfit;
            }
        }
    }

    private Entry entryOf(Recipe.Call call) {
        EntryPoint point = Objects.requireNonNull(EntryPoint.find(type, call));
        return new Entry(
                this,
                call,
                point,
                reach(Stream.of(point.method()), List.of()),
                reach(point.allCode().stream(), graph.initialisers()));
    }

    private Reach reach(Stream<Executable> starts, List<CallGraph.Code> more) {
        return graph.from(Stream.concat(starts.flatMap(code -> graph.codeOf(code).stream()), more.stream())
                .toList());
    }
}

package dev.tinsel.runner.source.methods;

import dev.tinsel.runner.core.host.PluginException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method that solves a part or a day, with the constructor that makes its instance.
 *
 * @param creator null for a static method, or if the constructor is itself the entry point
 * @param before what is called on each new instance
 */
public record EntryPoint(
        Class<?> type, Invocable code, @Nullable Invocable creator, List<Invocable> before) {
    /** A method or constructor whose parameters can be filled. */
    record Invocable(Executable code, ParameterList parameters) {
        @Nullable
        public Object call(@Nullable Object target, ParameterKind.Supplies supplies) {
            return code instanceof Method method
                    ? Reflection.invoke(method, target, parameters.make(target, supplies))
                    : Reflection.construct((Constructor<?>) code, parameters.make(null, supplies));
        }
    }

    /** Returns the methods that a class declares or inherits, the nearest first. Of the JDK's, only the public ones can be called. */
    public static List<Method> methodsOf(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> owner = type; owner != null && !isOfJdk(owner); owner = owner.getSuperclass()) {
            methods.addAll(Arrays.asList(owner.getDeclaredMethods()));
        }
        methods.addAll(Arrays.asList(type.getMethods()));
        methods.removeIf(Method::isBridge);
        return methods;
    }

    public static boolean isOfJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }

    /** Returns the method that a call means, null if there is none of its name, and else says what is wrong. */
    public static @Nullable EntryPoint find(Class<?> type, Call call) {
        String name = call.method();
        List<Executable> constructors = List.of(type.getDeclaredConstructors());
        List<Executable> named = new ArrayList<>(methodsOf(type));
        named.removeIf(method -> !method.getName().equals(name));
        named.addAll(name.equals(Call.CONSTRUCTOR) ? constructors : List.of());
        if (named.isEmpty()) {
            return null;
        }
        Invocable invocable = best(type, named, call.arguments(), call.makers(), true);
        if (invocable == null) {
            throw misfit(
                    type,
                    call.arguments().isEmpty()
                            ? "each parameter of " + name + " must be one of " + ParameterKind.TYPES
                                    + ParameterList.unfit(named.get(0))
                            : name + " cannot take the arguments " + String.join(" ", call.arguments()));
        }
        List<Invocable> before = new ArrayList<>();
        for (String setup : call.before()) {
            before.add(Objects.requireNonNull(find(type, call.to(setup))).code);
        }
        if (invocable.code() instanceof Constructor
                || Modifier.isStatic(invocable.code().getModifiers())) {
            return new EntryPoint(type, invocable, null, before);
        }
        Invocable creator = best(
                type,
                constructors,
                call.constructorArguments(),
                call.makers(),
                !invocable.parameters().takesInput());
        if (creator == null || Modifier.isAbstract(type.getModifiers())) {
            throw misfit(
                    type, name + " is not static, and no constructor takes nothing, or only " + ParameterKind.TYPES);
        }
        return new EntryPoint(type, invocable, creator, before);
    }

    static PluginException misfit(Class<?> type, String reason) {
        return new PluginException(type.getName() + " cannot be run as a solution: " + reason + ".");
    }

    /**
     * Of the overloads that can be filled, prefers one that takes the input if that is wanted, else one that does not; then
     * the shortest. A constructor without parameters always wins, since beside it a string is most often a file's name.
     */
    private static @Nullable Invocable best(
            Class<?> type,
            List<Executable> overloads,
            List<String> arguments,
            Map<String, Call> makers,
            boolean withInput) {
        Invocable best = null;
        int bestRank = Integer.MAX_VALUE;
        for (Executable code : overloads) {
            ParameterList parameters =
                    ParameterList.of(type, code, arguments, makers).orElse(null);
            if (parameters != null) {
                boolean bare = code instanceof Constructor && code.getParameterCount() == 0;
                int rank = (parameters.takesInput() == withInput || bare ? 0 : 1000) + 2 * code.getParameterCount();
                // Beside a list of lines, a string is most often one line.
                rank += Arrays.asList(code.getParameterTypes()).contains(String.class) ? 1 : 0;
                if (code.getName().equals("main")
                        && List.of(code.getParameterTypes()).equals(List.of(String[].class))) {
                    // As under java, it comes before any other main.
                    rank = -1;
                }
                if (rank < bestRank) {
                    code.setAccessible(true);
                    best = new Invocable(code, parameters);
                    bestRank = rank;
                }
            }
        }
        return best;
    }

    public String name() {
        return code.code() instanceof Method method ? method.getName() : Call.CONSTRUCTOR;
    }

    public Executable method() {
        return code.code();
    }

    public Optional<Executable> constructor() {
        return Optional.ofNullable(creator).map(Invocable::code);
    }

    /** Returns all that a call runs directly. */
    public List<Executable> allCode() {
        return Stream.concat(
                        invocables().stream().map(Invocable::code),
                        makers().stream().flatMap(one -> one.allCode().stream()))
                .toList();
    }

    /** Returns the project's code that makes some of its arguments. */
    public List<EntryPoint> makers() {
        return invocables().stream()
                .flatMap(one -> one.parameters().makers().stream())
                .toList();
    }

    private List<Invocable> invocables() {
        List<Invocable> all = new ArrayList<>(before);
        all.add(code);
        if (creator != null) {
            all.add(creator);
        }
        return all;
    }

    public Class<?> returnType() {
        return code.code() instanceof Method method ? method.getReturnType() : void.class;
    }

    /** Tells whether it gives its answer by printing. */
    public boolean prints() {
        return returnType() == void.class;
    }

    public boolean takesInput() {
        return invocables().stream().anyMatch(one -> one.parameters().takesInput());
    }

    /** Tells whether the input is a parameter of the method itself. */
    public boolean methodTakesInput() {
        return code.parameters().takesInput();
    }

    public boolean takesFile() {
        return invocables().stream().anyMatch(one -> one.parameters().takesFile());
    }

    /** Tells whether an instance that was made for another entry point serves this one. */
    boolean isMadeLike(EntryPoint other) {
        return creator != null && other.creator != null && creator.code().equals(other.creator.code());
    }

    @Nullable
    public Object newTarget(ParameterKind.Supplies supplies) {
        Object target = creator == null ? null : creator.call(null, supplies);
        if (target != null) {
            supplies.afterConstructor().accept(target);
        }
        for (Invocable setup : before) {
            setup.call(target, supplies);
        }
        return target;
    }

    public @Nullable Object call(@Nullable Object target, ParameterKind.Supplies supplies) {
        return code.call(target, supplies);
    }

    /** Tells whether the day's class has the method from a base class. */
    boolean isInherited() {
        return method().getDeclaringClass() != type;
    }

    /** Tells whether its instance is made with no chance of seeing the input. */
    boolean isMadeWithoutInput() {
        return methodTakesInput()
                && before.isEmpty()
                && (creator == null || creator.code().getParameterCount() == 0);
    }
}

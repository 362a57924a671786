package dev.tinsel.runner.source.methods;

import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the parameters of a method or constructor are filled. The arguments that a recipe gives go, in order, to those that
 * are numbers, truth values or enums, and any that are left to strings. Every other parameter is a {@link ParameterKind},
 * an interface that hands one out, or is made by the project's own code if the recipe says how.
 */
final class ParameterList {
    private static final Map<Class<?>, Function<String, Object>> SCALARS =
            Map.of(int.class, Integer::valueOf, long.class, Long::valueOf, boolean.class, Boolean::valueOf);

    /** Gives one argument for a call on some instance. */
    private interface Filler {
        @Nullable
        Object fill(@Nullable Object target, ParameterKind.Supplies supplies);
    }

    private final List<Filler> fillers = new ArrayList<>();
    private final List<EntryPoint> makers = new ArrayList<>();
    private boolean input;
    private boolean file;

    private ParameterList() {}

    /** Returns nothing if some parameter cannot be filled, or some argument is left over. */
    static Optional<ParameterList> of(
            Class<?> owner, Executable code, List<String> arguments, Map<String, Call> makers) {
        ParameterList filled = new ParameterList();
        Deque<String> given = new ArrayDeque<>(arguments);
        if (!given.isEmpty()
                && given.element().startsWith("<")
                && !given.remove().equals(Call.signatureOf(code))) {
            return Optional.empty();
        }
        filled.file = arguments.contains(Call.FILE);
        int spare = given.size();
        for (Class<?> type : code.getParameterTypes()) {
            spare -= SCALARS.containsKey(type) || type.isEnum() ? 1 : 0;
        }
        for (Parameter parameter : code.getParameters()) {
            Class<?> type = parameter.getType();
            Function<String, Object> scalar = SCALARS.get(type);
            Call maker = makers.get(parameter.getParameterizedType().getTypeName());
            if (scalar != null) {
                String text = given.poll();
                if (text == null || !text.matches(type == boolean.class ? "true|false" : "-?\\d{1,18}")) {
                    return Optional.empty();
                }
                filled.fillers.add((target, supplies) -> scalar.apply(text));
            } else if (type.isEnum()) {
                String name = given.poll();
                if (name == null || !Reflection.constantsOf(type).contains(name)) {
                    return Optional.empty();
                }
                filled.fillers.add((target, supplies) -> constant(type, name));
            } else if (type == String.class && spare > 0) {
                spare--;
                String text = given.remove();
                filled.fillers.add((target, supplies) -> word(text, supplies));
            } else if (type == String[].class && (spare > 0 || code.getName().equals("main"))) {
                List<String> words = new ArrayList<>();
                for (; spare > 0; spare--) {
                    words.add(given.remove());
                }
                filled.fillers.add((target, supplies) ->
                        words.stream().map(text -> word(text, supplies)).toArray(String[]::new));
            } else if (maker != null) {
                filled.addMade(
                        Objects.requireNonNull(EntryPoint.find(Reflection.beside(owner, maker.className()), maker)));
            } else if (!filled.addByType(parameter)) {
                return Optional.empty();
            }
        }
        return given.isEmpty() ? Optional.of(filled) : Optional.empty();
    }

    /** Returns the end of a sentence that names the first parameter with no kind in full, as it may look like one. */
    static String unfit(Executable code) {
        for (Parameter parameter : code.getParameters()) {
            String type = parameter.getParameterizedType().getTypeName();
            if (ParameterKind.of(type).isEmpty()) {
                boolean namesake = parameter.getType() != List.class
                        && parameter.getType().getSimpleName().equals("List");
                return ", but it takes " + type + (namesake ? ", which is not java.util.List" : "");
            }
        }
        return "";
    }

    /** Tells whether the input itself is handed over. */
    boolean takesInput() {
        return input;
    }

    boolean takesFile() {
        return file;
    }

    List<EntryPoint> makers() {
        return makers;
    }

    Object[] make(@Nullable Object target, ParameterKind.Supplies supplies) {
        Object[] arguments = new Object[fillers.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = fillers.get(i).fill(target, supplies);
        }
        return arguments;
    }

    /** A parser of the day runs on the part's own instance, since it may also set fields. */
    private void addMade(EntryPoint maker) {
        fillers.add((target, supplies) ->
                maker.call(maker.type().isInstance(target) ? target : maker.newTarget(supplies), supplies));
        makers.add(maker);
        input |= maker.takesInput();
        file |= maker.takesFile();
    }

    private boolean addByType(Parameter parameter) {
        ParameterKind kind =
                ParameterKind.of(parameter.getParameterizedType().getTypeName()).orElse(null);
        if (kind == null) {
            return addInterface(parameter.getType());
        }
        fillers.add((target, supplies) -> kind.make(supplies));
        input |= kind.isInput();
        file |= kind.isFile();
        return true;
    }

    /** Implements a public interface whose one method hands out the input, such as {@code List<String> read()}. */
    private boolean addInterface(Class<?> type) {
        List<Method> open = Stream.of(type.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .toList();
        if (!type.isInterface() || !Modifier.isPublic(type.getModifiers()) || open.size() != 1) {
            return false;
        }
        Optional<ParameterKind> result = ParameterKind.of(
                        open.get(0).getGenericReturnType().getTypeName())
                .filter(kind -> kind.isInput() && open.get(0).getParameterCount() == 0);
        result.ifPresent(kind -> fillers.add((target, supplies) -> MethodHandleProxies.asInterfaceInstance(
                type, MethodHandles.constant(Object.class, kind.make(supplies)))));
        input |= result.isPresent();
        return result.isPresent();
    }

    private static Object constant(Class<?> type, String name) {
        return Stream.of(type.getEnumConstants())
                .filter(one -> ((Enum<?>) one).name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static String word(String text, ParameterKind.Supplies supplies) {
        return text.equals(Call.FILE) ? supplies.file().get().toString() : text;
    }
}

package dev.tinsel.runner.host.methods;

import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.loading.Reflection;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An argument whose type is no {@link ParameterKind}, such as what the day's own parser returns.
 *
 * @param maker the project's code that makes it; null for an interface that Tinsel implements
 */
public record MadeValue(Class<?> type, @Nullable EntryPoint maker) {
    /** @param caller the class that takes the value, whose loader also has the maker */
    static MadeValue of(Class<?> type, Recipe.Call maker, Class<?> caller) {
        return maker.method().equals(Recipe.PROXY)
                ? new MadeValue(type, null)
                : new MadeValue(
                        type,
                        Objects.requireNonNull(EntryPoint.find(Reflection.beside(caller, maker.className()), maker)));
    }

    /** Tells whether a type is an interface that only hands out the input, such as {@code List<String> read()}. */
    public static boolean canBeProxy(Class<?> type) {
        List<Method> open = Stream.of(type.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .toList();
        return type.isInterface()
                && !type.isSealed()
                && open.size() == 1
                && open.get(0).getParameterCount() == 0
                && resultOf(open.get(0)).filter(ParameterKind::isInput).isPresent();
    }

    /** @param day the instance that the part is called on, whose fields its parser may set; null if there is none */
    @Nullable
    Object make(@Nullable Object day, ParameterKind.Supplies supplies) {
        if (maker == null) {
            return proxy(supplies);
        }
        return maker.call(maker.type().isInstance(day) ? day : maker.newTarget(supplies), supplies);
    }

    private Object proxy(ParameterKind.Supplies supplies) {
        Object identity = new Object();
        InvocationHandler handler = (proxy, method, arguments) -> {
            Class<?> owner = method.getDeclaringClass();
            if (method.isDefault()) {
                // InvocationHandler.invokeDefault refuses an interface that is not public.
                return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                        .unreflectSpecial(method, owner)
                        .bindTo(proxy)
                        .invokeWithArguments(arguments);
            }
            return owner == Object.class
                    ? method.invoke(identity, arguments)
                    : resultOf(method).orElseThrow().make(supplies);
        };
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler);
    }

    private static Optional<ParameterKind> resultOf(Method method) {
        return ParameterKind.of(method.getGenericReturnType().getTypeName());
    }
}

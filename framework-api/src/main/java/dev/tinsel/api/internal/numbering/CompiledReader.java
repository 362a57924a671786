package dev.tinsel.api.internal.numbering;

import static java.lang.invoke.MethodType.methodType;

import dev.tinsel.api.internal.numbering.RecordShape.Component;
import dev.tinsel.api.internal.numbering.RecordShape.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.List;
import java.util.Objects;

/**
 * Makes a {@link KeyReader} that reads what a {@link ReflectiveReader} does, but through one method handle, which the
 * JIT compiles to plain reads of the fields.
 *
 * <p>The JIT inlines a handle only from a static final field. So each reader is an instance of its own hidden copy of
 * {@link Template}, which has such a field.
 */
final class CompiledReader {
    private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();
    /** Every step takes the key so far, a record and the layout, and returns the key. */
    private static final MethodType STEP = methodType(long.class, long.class, Object.class, KeyLayout.class);

    private CompiledReader() {}

    /** Returns the compiled reader, or the fallback if the template's class file cannot be read. */
    static KeyReader of(List<Component> components, KeyReader fallback) {
        try (InputStream template = CompiledReader.class.getResourceAsStream("CompiledReader$Template.class")) {
            return template == null
                    ? fallback
                    : LOOKUP.defineHiddenClassWithClassData(template.readAllBytes(), steps(components), true)
                            .lookupClass()
                            .asSubclass(KeyReader.class)
                            .getDeclaredConstructor()
                            .newInstance();
        } catch (IOException unreadable) {
            return fallback;
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Cannot compile a reader of " + components, impossible);
        }
    }

    private static MethodHandle steps(List<Component> components) throws ReflectiveOperationException {
        MethodHandle all = MethodHandles.permuteArguments(MethodHandles.identity(long.class), STEP, 0);
        for (Component component : components) {
            MethodHandle step = step(component);
            MethodHandle field = LOOKUP.unreflectGetter(component.field())
                    .asType(methodType(step.type().parameterType(1), Object.class));
            all = then(all, MethodHandles.filterArguments(step, 1, field));
        }
        return all;
    }

    /** Returns a step that takes the component's value in place of the record. */
    private static MethodHandle step(Component component) throws ReflectiveOperationException {
        MethodHandle place = place(component.kind().method, component.part(), component.kind().type);
        if (component.kind() != Kind.RECORD) {
            return place;
        }
        MethodHandle isNull = LOOKUP.findStatic(Objects.class, "isNull", methodType(boolean.class, Object.class));
        MethodHandle zeros =
                MethodHandles.insertArguments(place("placeZeros", component.part() + 1, int.class), 1, component.end());
        return then(
                place,
                MethodHandles.guardWithTest(
                        MethodHandles.dropArguments(isNull, 0, long.class),
                        MethodHandles.dropArguments(zeros, 1, Object.class),
                        steps(component.within())));
    }

    /** Turns a layout's method of (part, key, value) into a step of (key, value, layout). */
    private static MethodHandle place(String name, int part, Class<?> value) throws ReflectiveOperationException {
        MethodHandle method =
                LOOKUP.findVirtual(KeyLayout.class, name, methodType(long.class, int.class, long.class, value));
        return MethodHandles.permuteArguments(
                MethodHandles.insertArguments(method, 1, part), STEP.changeParameterType(1, value), 2, 0, 1);
    }

    private static MethodHandle then(MethodHandle first, MethodHandle second) {
        return MethodHandles.foldArguments(MethodHandles.dropArguments(second, 1, long.class), first);
    }

    /** The class that is copied for each reader. It is never loaded under its own name. */
    static final class Template extends KeyReader {
        private static final MethodHandle STEPS;

        static {
            try {
                STEPS = MethodHandles.classData(MethodHandles.lookup(), "_", MethodHandle.class);
            } catch (IllegalAccessException impossible) {
                throw new LinkageError("A class cannot read its own data", impossible);
            }
        }

        @Override
        long keyOf(Object state, KeyLayout layout) {
            try {
                return (long) STEPS.invokeExact(0L, state, layout);
            } catch (RuntimeException | Error fromAComponent) {
                throw fromAComponent;
            } catch (Throwable undeclared) {
                throw new UndeclaredThrowableException(undeclared);
            }
        }
    }
}

package dev.tinsel.api.search;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.UndeclaredThrowableException;
import org.jspecify.annotations.Nullable;

/**
 * Calls the method handle of a {@link Shape}. The JIT inlines a handle only from a static final field, so each shape gets
 * its own copy of a class that has one.
 */
abstract class KeyReader {
    /** Places each part of a state in a layout, and returns the key. */
    abstract long keyOf(Object state, Layout layout);

    /** Returns null where the kernel cannot read its own class files. */
    static @Nullable KeyReader of(MethodHandle pack) throws ReflectiveOperationException {
        try (InputStream file = KeyReader.class.getResourceAsStream("KeyReader$Template.class")) {
            return file == null
                    ? null
                    : (KeyReader) MethodHandles.lookup()
                            .defineHiddenClassWithClassData(file.readAllBytes(), pack, true)
                            .lookupClass()
                            .getDeclaredConstructor()
                            .newInstance();
        } catch (IOException unreadable) {
            return null;
        }
    }

    /** Only copies of this are ever loaded. */
    static final class Template extends KeyReader {
        private static final MethodHandle PACK;

        static {
            try {
                PACK = MethodHandles.classData(MethodHandles.lookup(), "_", MethodHandle.class);
            } catch (IllegalAccessException impossible) {
                throw new LinkageError("A class cannot read its own data", impossible);
            }
        }

        @Override
        long keyOf(Object state, Layout layout) {
            try {
                return (long) PACK.invokeExact(state, layout);
            } catch (RuntimeException | Error fromAComponent) {
                throw fromAComponent;
            } catch (Throwable undeclared) {
                throw new UndeclaredThrowableException(undeclared);
            }
        }
    }
}

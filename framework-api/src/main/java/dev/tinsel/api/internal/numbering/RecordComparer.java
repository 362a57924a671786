package dev.tinsel.api.internal.numbering;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Hashes and compares the records of one class without calling their generated {@code hashCode} and {@code equals}. A
 * new JVM takes as long to link those as to make a thousand small searches, and reflection would slow each search down.
 * So this defines a small class beside the record, which {@link ComparerClass} writes.
 */
final class RecordComparer {
    private final Class<?> type;
    private final ToIntFunction<Object> hash;
    private final ToIntBiFunction<Object, Object> difference;

    @SuppressWarnings("unchecked") // Its methods take any object.
    private RecordComparer(Class<?> type, Object written) {
        this.type = type;
        hash = (ToIntFunction<Object>) written;
        difference = (ToIntBiFunction<Object, Object>) written;
    }

    /**
     * Returns null if the record's accessors may give anything but its fields, or if its package takes no more classes.
     * Call this once for a class, which must have the generated {@code equals}.
     */
    static @Nullable RecordComparer of(Class<?> record, List<Field> fields) {
        if (!RecordMethods.hasPlainAccessors(record, fields)) {
            return null;
        }
        try {
            Class<?> written = MethodHandles.privateLookupIn(record, MethodHandles.lookup())
                    .defineClass(ComparerClass.write(record, fields));
            return new RecordComparer(record, written.getConstructor().newInstance());
        } catch (ReflectiveOperationException | LinkageError refused) {
            return null;
        }
    }

    /** Returns a hash of any object. That of a record is not its own. */
    int hash(Object object) {
        return object.getClass() == type ? hash.applyAsInt(object) : object.hashCode();
    }

    /** Answers as {@code one.equals(other)} does. */
    boolean areEqual(Object one, Object other) {
        if (one.getClass() != type) {
            return one.equals(other);
        }
        return other.getClass() == type && difference.applyAsInt(one, other) == 0;
    }
}

package dev.tinsel.api.internal.numbering;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Refuses the states of one search, or the keys of one table, where an array would keep equal ones apart. An array
 * equals only itself, and so a record's generated {@code equals} tells two copies of one apart. A record may hold an
 * array if it is the same one each time, as the puzzle's map may be.
 */
public final class ArrayCheck {
    private final String role;
    /** The latest class whose objects cannot hold an array. For most searches, comparing with it is the whole check. */
    private @Nullable Class<?> harmless;

    private @Nullable Place top;

    /**
     * Makes a check that has seen nothing yet.
     *
     * @param role what messages call the objects, such as "state"
     */
    public ArrayCheck(String role) {
        this.role = role;
    }

    /** Throws {@link IllegalArgumentException} if an object is itself an array. */
    public static void refuseArray(Object object, String role) {
        if (object.getClass().isArray()) {
            throw new IllegalArgumentException("An array (" + object.getClass().getSimpleName() + ") cannot be a "
                    + role + ", since it equals no other array and would never be recognised."
                    + " Use a List, a String or a record of numbers.");
        }
    }

    /** Throws {@link IllegalArgumentException} if an object is an array, or holds another array than those before it. */
    public void check(Object object) {
        if (object.getClass() != harmless) {
            inspect(object);
        }
    }

    /** Forgets the arrays seen so far. */
    public void reset() {
        top = null;
    }

    private void inspect(Object object) {
        refuseArray(object, role);
        if (ArrayFields.of(object.getClass()).length == 0) {
            harmless = object.getClass();
            return;
        }
        if (top == null) {
            top = new Place();
        }
        inspectFields(object, top);
    }

    private void inspectFields(Object record, Place place) {
        for (Field field : ArrayFields.of(record.getClass())) {
            Object value = valueOf(field, record);
            if (value != null && ArrayFields.of(value.getClass()).length > 0) {
                inspectFields(value, place.of(field));
            } else if (value != null && value.getClass().isArray()) {
                Place component = place.of(field);
                if (component.array != null && component.array != value) {
                    throw differs(field, value);
                }
                component.array = value;
            }
        }
    }

    private static @Nullable Object valueOf(Field field, Object record) {
        try {
            return field.get(record);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("Cannot read " + field, impossible);
        }
    }

    private IllegalArgumentException differs(Field field, Object array) {
        String record = field.getDeclaringClass().getSimpleName();
        return new IllegalArgumentException("The component " + field.getName() + " of the record " + record
                + " is an array (" + array.getClass().getSimpleName() + "), which equals no other array, so a " + role
                + " that comes again would never be recognised. Make it a List, a String or a Grid, or give " + record
                + " an equals and a hashCode of its own.");
    }

    /** A component at some depth. Two components of one record type are two places, and may each keep their own array. */
    private static final class Place {
        private final Map<Field, Place> within = new HashMap<>();
        private @Nullable Object array;

        Place of(Field field) {
            Place place = within.get(field);
            if (place == null) {
                place = new Place();
                within.put(field, place);
            }
            return place;
        }
    }
}

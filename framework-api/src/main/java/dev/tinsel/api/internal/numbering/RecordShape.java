package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.Point;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The fields that a record's generated {@code equals} compares, with those of nested records. It reads fields and never
 * accessors, as that {@code equals} does. There is one shape for each class, and it holds the class's {@link
 * KeyReader}.
 */
final class RecordShape {
    /** After about this many states, a compiled reader has saved the time that it takes to make. */
    static final int STATES_BEFORE_COMPILING = 500_000;
    /** See {@link #beginsColdSearch}. */
    private static final int COLD_SEARCHES = 4;
    /** See {@link #beginsComparerSearch}. */
    private static final int COMPARER_SEARCHES = 100_000;
    /** Keeps the compiled reader small. A wider state would seldom fit in a key. */
    private static final int MOST_PARTS = 40;

    private static final ClassValue<Optional<RecordShape>> SHAPES = new ClassValue<>() {
        @Override
        protected Optional<RecordShape> computeValue(Class<?> type) {
            try {
                Analysis analysis = new Analysis();
                List<Component> components = analysis.componentsOf(type);
                return components == null || analysis.parts > MOST_PARTS
                        ? Optional.empty()
                        : Optional.of(new RecordShape(type, components, analysis.parts));
            } catch (NoClassDefFoundError mentionsAMissingClass) {
                return Optional.empty();
            }
        }
    };

    /** The kinds of field, each with the method of {@link KeyLayout} that places it, and that method's type of value. */
    enum Kind {
        /** Also the narrower numbers, and {@code char}. */
        INT("placeInt", int.class),
        BOOLEAN("placeBoolean", boolean.class),
        FLOAT("placeFloat", float.class),
        LONG("placeLong", long.class),
        DOUBLE("placeDouble", double.class),
        ENUM("placeEnum", Enum.class),
        /** A {@link Point} or a record with the compiler's {@code equals}. Its own fields follow. */
        RECORD("placePresence", Object.class),
        OBJECT("placeObject", Object.class);

        final String method;
        final Class<?> type;

        Kind(String method, Class<?> type) {
            this.method = method;
            this.type = type;
        }
    }

    /**
     * One field of a record.
     *
     * @param part the index of its first part
     * @param end the index after its last part
     * @param within its own components, if it is a nested record
     */
    record Component(Field field, Kind kind, int part, int end, List<Component> within) {}

    final int parts;
    private final Class<?> type;
    private final List<Component> components;
    private final AtomicLong statesRead = new AtomicLong();
    /** Threads may lose a count, which does no harm. */
    private int coldSearches;

    private int comparerSearches;

    private volatile KeyReader reader;

    private volatile boolean comparerIsMade;
    private @Nullable RecordComparer comparer;

    private RecordShape(Class<?> type, List<Component> components, int parts) {
        this.type = type;
        this.components = components;
        this.parts = parts;
        reader = new ReflectiveReader(components);
    }

    /** Returns the shape of a class, or null if only its own {@code equals} can compare its objects. */
    static @Nullable RecordShape of(Class<?> type) {
        // Unlike isRecord, this is no native call.
        return type.getSuperclass() == Record.class ? SHAPES.get(type).orElse(null) : null;
    }

    /**
     * Counts a search that begins, and tells whether to pack it however small it is. Packing never calls a record's
     * generated {@code hashCode} and {@code equals}, which a new JVM is slow to link. A program that goes on searching is
     * better off with a hash table and a {@link #comparer}.
     */
    boolean beginsColdSearch() {
        if (coldSearches >= COLD_SEARCHES) {
            return false;
        }
        coldSearches++;
        return true;
    }

    /**
     * Counts a later search, and tells whether it should use the {@link #comparer}. Once they are linked and compiled,
     * the record's own methods are a little faster, and over very many searches that repays the linking.
     */
    boolean beginsComparerSearch() {
        if (comparerSearches >= COMPARER_SEARCHES) {
            return false;
        }
        comparerSearches++;
        return true;
    }

    /** Returns the comparer of this class, or null if it can have none. */
    @Nullable
    RecordComparer comparer() {
        if (!comparerIsMade) {
            makeComparer();
        }
        return comparer;
    }

    private synchronized void makeComparer() {
        if (!comparerIsMade) {
            List<Field> fields = new ArrayList<>();
            for (Component component : components) {
                fields.add(component.field());
            }
            comparer = RecordComparer.of(type, fields);
            comparerIsMade = true;
        }
    }

    /** Counts some more states of this shape, from any search, and returns the reader that is now the best. */
    KeyReader readerAfter(int states) {
        long before = statesRead.getAndAdd(states);
        if (before < STATES_BEFORE_COMPILING && before + states >= STATES_BEFORE_COMPILING) {
            reader = CompiledReader.of(components, reader);
        }
        return reader;
    }

    private static final class Analysis {
        private final List<Class<?>> around = new ArrayList<>();
        private int parts;
        private int objects;

        /** Returns null for a class that cannot be taken apart. A record within one of its own class counts as that. */
        @Nullable
        List<Component> componentsOf(Class<?> type) {
            if (!type.isRecord() || around.contains(type) || parts > MOST_PARTS) {
                return null;
            }
            List<Field> fields = fieldsOf(type);
            if (fields == null || (type != Point.class && !RecordMethods.isGenerated(type, "equals"))) {
                return null;
            }
            int partsBefore = parts;
            int objectsBefore = objects;
            around.add(type);
            List<Component> found = new ArrayList<>();
            for (Field field : fields) {
                found.add(componentOf(field));
            }
            around.remove(type);
            // Packing calls hashCode on the objects in a record, which a hand-written hashCode may avoid on purpose.
            if (objects > objectsBefore && !RecordMethods.isGenerated(type, "hashCode")) {
                parts = partsBefore;
                return null;
            }
            return found;
        }

        /** Returns null if the record's module denies access to them. */
        private static @Nullable List<Field> fieldsOf(Class<?> record) {
            List<Field> fields = new ArrayList<>();
            for (Field field : record.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    if (!field.trySetAccessible()) {
                        return null;
                    }
                    fields.add(field);
                }
            }
            return fields;
        }

        private Component componentOf(Field field) {
            Class<?> type = field.getType();
            Kind kind = switch (type.getName()) {
                case "byte", "short", "char", "int" -> Kind.INT;
                case "boolean" -> Kind.BOOLEAN;
                case "float" -> Kind.FLOAT;
                case "long" -> Kind.LONG;
                case "double" -> Kind.DOUBLE;
                default -> type.isEnum() ? Kind.ENUM : Kind.OBJECT;
            };
            int part = parts;
            parts += kind == Kind.LONG || kind == Kind.DOUBLE ? 2 : 1;
            List<Component> within = componentsOf(type);
            if (within != null) {
                return new Component(field, Kind.RECORD, part, parts, within);
            }
            objects += kind == Kind.OBJECT ? 1 : 0;
            return new Component(field, kind, part, parts, List.of());
        }
    }
}

package dev.tinsel.runner.source.methods;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an object holds at one moment, field by field. It follows the fields into the day's other objects. What lies in an
 * array, a collection or an object of a library counts as part of the field that holds it. It keeps hashes, not copies.
 */
final class Snapshot {
    /** What a field holds, in all the objects that have it. */
    enum Content {
        /** Nothing, or one value over and over. */
        BLANK,
        ONE_VALUE,
        VARIED
    }

    /** How many objects are looked at below each field of the day, so that it takes few milliseconds. */
    private static final int GLANCE = 500;

    private static final int CLOSE_LOOK = 200_000;

    /** So many elements of a primitive array take as long as one object. */
    private static final int ELEMENTS_PER_OBJECT = 500;

    /** The field itself in one object, or else one container in it. */
    private record Slot(@Nullable Object holder, boolean isContainer, int size, long hash) {}

    private record Visit(Field field, Object value) {}

    private final Class<?> day;
    private final Map<Field, List<Slot>> slots = new LinkedHashMap<>();
    private final Map<Class<?>, Optional<List<Field>>> fieldsOfOwnClasses = new HashMap<>();
    private final Set<Field> partlySeen = new LinkedHashSet<>();

    private final Set<Object> metObjects = identitySet();

    /** A container that two fields hold counts for both. */
    private final Map<Field, Set<Object>> metContainers = new HashMap<>();

    private final Deque<Visit> open = new ArrayDeque<>();
    private final int mostObjects;
    private long weight;

    private Snapshot(Class<?> day, int mostObjects) {
        this.day = day;
        this.mostObjects = mostObjects;
    }

    /** Takes a quick one, which sees only the start of a large structure. */
    static Snapshot of(Object instance) {
        return new Snapshot(instance.getClass(), GLANCE).with(instance);
    }

    static Snapshot thorough(Object instance) {
        return new Snapshot(instance.getClass(), CLOSE_LOOK).with(instance);
    }

    /** Returns a number for what a static field holds: the same for an equal copy, and 0 for nothing. */
    static long weigh(Field field, Class<?> day) {
        Snapshot snapshot = new Snapshot(day, GLANCE);
        snapshot.addField(field, null);
        snapshot.walk();
        return snapshot.weight;
    }

    Set<Field> fields() {
        return slots.keySet();
    }

    /** Returns the fields in which a change may go unnoticed. */
    Set<Field> partlySeenFields() {
        Set<Field> fields = new LinkedHashSet<>(partlySeen);
        // An object that was left out may be of any class but the day's.
        for (Field field : slots.keySet()) {
            if (!partlySeen.isEmpty() && !field.getDeclaringClass().isAssignableFrom(day)) {
                fields.add(field);
            }
        }
        return fields;
    }

    /** Returns the fields that hold something else by now. A collection that has grown is not looked into. */
    Set<Field> changedFields() {
        Set<Field> changed = new LinkedHashSet<>();
        for (Map.Entry<Field, List<Slot>> entry : slots.entrySet()) {
            for (Slot slot : entry.getValue()) {
                if (!isUnchanged(entry.getKey(), slot)) {
                    changed.add(entry.getKey());
                    break;
                }
            }
        }
        return changed;
    }

    /** Looks at what a field holds now. Of a map only the values count, since a table may start with all its keys. */
    Content contentOf(Field field) {
        long only = 0;
        int count = 0;
        for (Slot slot : slots.getOrDefault(field, List.of())) {
            Object holder = slot.holder();
            List<@Nullable Object> values = slot.isContainer() && holder != null
                    ? valuesIn(holder)
                    : Arrays.asList(new Object[] {Reflection.read(field, holder)});
            for (Object value : values) {
                if (value != null && !isContainer(value)) {
                    if (count > 0 && only != Values.hashOf(value)) {
                        return Content.VARIED;
                    }
                    only = Values.hashOf(value);
                    count++;
                }
            }
        }
        return count == 1 ? Content.ONE_VALUE : Content.BLANK;
    }

    private boolean isUnchanged(Field field, Slot slot) {
        Object holder = slot.holder();
        if (slot.isContainer() && holder != null) {
            return Values.sizeOf(holder) == slot.size() && Values.hashOfItems(holder, mostObjects) == slot.hash();
        }
        return Values.hashOf(Reflection.read(field, holder)) == slot.hash();
    }

    private Snapshot with(Object instance) {
        metObjects.add(instance);
        for (Field field : Values.fieldsOf(day, false)) {
            addField(field, instance);
            walk();
        }
        return this;
    }

    private void addField(Field field, @Nullable Object holder) {
        Object value = Reflection.read(field, holder);
        add(field, new Slot(holder, false, 0, Values.hashOf(value)));
        meet(field, value);
    }

    private void add(Field field, Slot slot) {
        List<Slot> known = slots.get(field);
        if (known == null) {
            known = new ArrayList<>();
            slots.put(field, known);
        }
        known.add(slot);
    }

    private void meet(Field field, @Nullable Object value) {
        if (value == null || Values.isImmutable(value.getClass())) {
            weight += Values.isPlain(value) ? Values.hashOf(value) : 0;
            return;
        }
        Set<Object> met = ownFields(value).isPresent() ? metObjects : metContainers.get(field);
        if (met == null) {
            met = identitySet();
            metContainers.put(field, met);
        }
        if (met.add(value)) {
            open.add(new Visit(field, value));
        }
    }

    /** Goes depth first, so as to meet each kind of object before it has seen too many. */
    private void walk() {
        int left = mostObjects;
        for (Visit visit = open.pollLast(); visit != null; visit = open.pollLast()) {
            Object value = visit.value();
            Optional<List<Field>> fields = ownFields(value);
            if (left <= 0) {
                partlySeen.add(visit.field());
                continue;
            }
            left -= 1
                    + (Values.isPrimitiveArray(value)
                            ? Math.min(Values.sizeOf(value), Values.LONGEST_ARRAY) / ELEMENTS_PER_OBJECT
                            : 0);
            if (fields.isPresent()) {
                weight++;
                for (Field field : fields.get()) {
                    addField(field, value);
                }
            }
            if (isContainer(value)) {
                addContainer(visit.field(), value);
            }
        }
    }

    private void addContainer(Field field, Object container) {
        int size = Values.sizeOf(container);
        long hash = Values.hashOfItems(container, mostObjects);
        boolean primitive = Values.isPrimitiveArray(container);
        add(field, new Slot(container, true, size, hash));
        weight += primitive ? hash : size;
        if (size > (primitive ? Values.LONGEST_ARRAY : mostObjects)) {
            partlySeen.add(field);
        }
        if (!primitive) {
            for (Object item : Values.itemsOf(container, mostObjects)) {
                meet(field, item);
            }
        }
    }

    private List<@Nullable Object> valuesIn(Object container) {
        return Values.itemsOf(container instanceof Map<?, ?> map ? map.values() : container, mostObjects);
    }

    private boolean isContainer(Object value) {
        return !Values.isImmutable(value.getClass())
                && (value instanceof Collection
                        || value instanceof Map
                        || ownFields(value).isEmpty());
    }

    /** Returns nothing unless the object is of one of the day's own classes. */
    private Optional<List<Field>> ownFields(Object value) {
        Class<?> type = value.getClass();
        Optional<List<Field>> fields = fieldsOfOwnClasses.get(type);
        if (fields == null) {
            fields = Values.isOwn(type, day) ? Optional.of(Values.fieldsOf(type, false)) : Optional.empty();
            fieldsOfOwnClasses.put(type, fields);
        }
        return fields;
    }

    private static Set<Object> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }
}

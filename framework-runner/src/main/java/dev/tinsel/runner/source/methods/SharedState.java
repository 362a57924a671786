package dev.tinsel.runner.source.methods;

import dev.tinsel.runner.core.loading.PluginLoader;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Watches a day's fields around its parts, to tell whether part 2 may have missed something on its new instance. What
 * changes is observed. The day's code is read only once that shows a reason, which it does not for most days.
 */
public final class SharedState {
    private final MethodParts methods;
    private final EntryPoint part1;
    private final EntryPoint part2;
    private final Set<Field> changedByPart1 = new LinkedHashSet<>();

    /** The fields that part 1 may have changed unseen: they are too large to watch, or it has not run. */
    private final Set<Field> unseen = new LinkedHashSet<>();

    private final List<StaticField> statics = new ArrayList<>();
    private @Nullable Snapshot snapshot;
    private @Nullable FieldUse use;
    private boolean part1HasRun;
    private boolean argumentsChanged;

    /** A static field, with {@link Snapshot#weigh its weight} after the first construction and after part 1. */
    private static final class StaticField {
        final Field field;
        final long constructed;
        long afterPart1;
        boolean grown;

        StaticField(Field field, long constructed) {
            this.field = field;
            this.constructed = constructed;
        }
    }

    SharedState(MethodParts methods) {
        this.methods = methods;
        part1 = methods.entries.all().get(0);
        part2 = methods.entries.all().get(1);
    }

    /** Tells from the code alone whether part 2 may read something that part 1 leaves in its instance. */
    static boolean mayNeedOneObject(EntryPoints entries) {
        List<EntryPoint> parts = entries.all();
        return entries.areOfOneClass()
                && parts.get(1).isMadeLike(parts.get(0))
                && !Values.fieldsOf(parts.get(0).type(), false).isEmpty()
                && new FieldUse(parts.get(0), parts.get(1)).mayPassAnyField();
    }

    void beforePart1() {
        part1HasRun = true;
        Object instance = methods.instance();
        if (instance != null && part2.isMadeLike(part1)) {
            snapshot = Snapshot.of(instance);
            for (Field field : staticFields()) {
                // What is empty now, as a memo is, the constructor does not add to.
                long weight = Snapshot.weigh(field, part1.type());
                if (weight != 0) {
                    statics.add(new StaticField(field, weight));
                }
            }
        }
    }

    void beforeSecondInstance() {
        argumentsChanged = part1HasRun && methods.copies.haveChanged();
        if (snapshot != null) {
            changedByPart1.addAll(snapshot.changedFields());
            unseen.addAll(snapshot.partlySeenFields());
            snapshot = null;
        }
        for (StaticField watched : statics) {
            watched.afterPart1 = Snapshot.weigh(watched.field, part1.type());
        }
    }

    void beforePart2() {
        for (StaticField watched : statics) {
            // A constructor that assigns the field, or clears and refills it, leaves it as the first one did.
            long weight = Snapshot.weigh(watched.field, part1.type());
            watched.grown = weight != watched.afterPart1 && weight != watched.constructed;
        }
        Object instance = methods.instance();
        if (instance != null
                && part2.isMadeLike(part1)
                && !(part1HasRun && changedByPart1.isEmpty() && unseen.isEmpty())) {
            snapshot = Snapshot.of(instance);
            if (!part1HasRun) {
                unseen.addAll(snapshot.fields());
            }
        }
    }

    /** Returns why part 2, which has just run, may need part 1's instance, or null. */
    public SecondWay.@Nullable Suspicion suspicion() {
        for (StaticField watched : statics) {
            if (watched.grown && use().constructorReads(watched.field)) {
                return new SecondWay.Suspicion(
                        "The constructor adds to the static field " + nameOf(watched.field)
                                + ", and runs once for each part",
                        "Remove static from the field, or have the constructor start it afresh.");
            }
        }
        Snapshot fresh = snapshot;
        if (fresh == null) {
            return null;
        }

        Set<Field> changedByPart2 = fresh.changedFields();
        for (Field field : mayBeChangedByPart1()) {
            if (changedByPart2.contains(field) ? isBuiltOn(field) : isOnlyRead(field, fresh)) {
                return new SecondWay.Suspicion(
                        "Part 2 reads what part 1 leaves in the field " + nameOf(field)
                                + ", but each part gets a new instance",
                        "Have the constructor or part 2 fill the field, or make it static.");
            }
        }
        return null;
    }

    /** Returns a field in which a part 2 on part 1's instance would find something else to go on from, or null. */
    public @Nullable String fieldCarriedOver() {

        for (Field field : mayBeChangedByPart1()) {
            if ((changedByPart1.contains(field) || use().part1MayChange(field)) && use().part2GoesOnFrom(field)) {
                return nameOf(field);
            }
        }
        return null;
    }

    /** Tells whether part 1 has changed a list or an array that held the input, or may if it has not run. */
    public boolean part1ChangesArguments() {
        return part1HasRun ? argumentsChanged : methods.copies.types().stream().anyMatch(use()::part1MayChange);
    }

    /** Returns what the day's code shows of its fields. */
    public FieldUse use() {
        if (use == null) {
            use = new FieldUse(part1, part2);
        }
        return use;
    }

    private Set<Field> mayBeChangedByPart1() {
        Set<Field> fields = new LinkedHashSet<>(changedByPart1);
        fields.addAll(unseen);
        return fields;
    }

    private boolean isOnlyRead(Field field, Snapshot fresh) {
        return !holdsInput(field, fresh)
                && (changedByPart1.contains(field) ? use().part2OnlyReads(field) : use().mayPass(field))
                && !isFilledFurtherOn(field, fresh);
    }

    /** What both parts change is a memo or a counter, unless it is part 1's result, or all that part 2 has of the input. */
    private boolean isBuiltOn(Field field) {
        if (field.getType().isPrimitive()) {
            return use().part2UpdatesResultIn(field);
        }
        return part1.isMadeWithoutInput() && use().part2IgnoresInput() && use().mayPass(field);
    }

    /** Tells whether the constructor has read the input into a field. Part 2 is then meant to find it as it was. */
    private boolean holdsInput(Field field, Snapshot fresh) {
        return !part1.isMadeWithoutInput()
                && switch (fresh.contentOf(field)) {
                    case BLANK -> false;
                    case ONE_VALUE -> !use().startsAsConstant(field);
                    case VARIED -> true;
                };
    }

    /** A large structure that starts blank may hold the input, or part 2's marks, where a quick snapshot does not look. */
    private boolean isFilledFurtherOn(Field field, Snapshot fresh) {
        return fresh.partlySeenFields().contains(field)
                && Snapshot.thorough(Objects.requireNonNull(methods.instance())).contentOf(field)
                        == Snapshot.Content.VARIED;
    }

    /** Reading a static field initialises its class, so that of a helper is read only if the constructor uses it. */
    private List<Field> staticFields() {
        Class<?> type = part1.type();
        List<Field> fields = Values.fieldsOf(type, true);
        if (mayHaveStaticHelper(type)) {
            for (Field field : use().staticsOfConstructor()) {
                if (!fields.contains(field)) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    private static boolean mayHaveStaticHelper(Class<?> type) {
        if (!(type.getClassLoader() instanceof PluginLoader loader)) {
            return true;
        }
        for (Class<?> other : loader.loadedClasses()) {
            if (!other.isAssignableFrom(type)
                    && Values.isOwn(other, type)
                    && !Values.fieldsOf(other, true).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private String nameOf(Field field) {
        Class<?> owner = field.getDeclaringClass();
        return owner.isAssignableFrom(part1.type()) || owner.isAnonymousClass()
                ? field.getName()
                : owner.getSimpleName() + "." + field.getName();
    }
}

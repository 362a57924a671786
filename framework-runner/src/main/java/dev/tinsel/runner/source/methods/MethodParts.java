package dev.tinsel.runner.source.methods;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.runner.core.host.Parts;
import org.jspecify.annotations.Nullable;

/** Calls a day's method for each part. The first instance is made at once, and that counts as the parsing time. */
public final class MethodParts implements Parts {
    /** What the two parts have in common, besides their static fields. */
    public enum Sharing {
        /** Each gets a new instance and its own copy of the input. */
        NOTHING,
        INSTANCE,
        INSTANCE_AND_ARGUMENTS
    }

    /** What differs between the kinds of day whose methods are called. */
    public interface Conventions {
        /** Returns what the arguments of a call are made from. */
        ParameterKind.Supplies supplies(EntryPoint entry, Input input, Context context, InputCopies copies);

        /** Says what a part came to, given what it has just returned. */
        Outcome outcome(EntryPoint entry, int part, @Nullable Object returned);
    }

    final EntryPoints entries;
    final InputCopies copies;
    private final Conventions conventions;
    private final Sharing sharing;
    final Input input;
    private @Nullable Object instance;
    private boolean instanceIsUsed;
    private @Nullable Object returned;

    public MethodParts(EntryPoints entries, Conventions conventions, Sharing sharing, Input input, Context first) {
        this.entries = entries;
        this.conventions = conventions;
        this.sharing = sharing;
        this.input = input;
        copies = new InputCopies(sharing == Sharing.INSTANCE_AND_ARGUMENTS);
        EntryPoint earliest = entries.all().get(0);
        instance = earliest.newTarget(conventions.supplies(earliest, input, first, copies));
    }

    /** Returns the instance that was made last, or null for static methods. */
    @Nullable
    Object instance() {
        return instance;
    }

    @Override
    public Runnable ready(int part, Context context) {
        EntryPoint entry = entries.of(part);
        if (entry == null) {
            return () -> {};
        }
        ParameterKind.Supplies supplies = conventions.supplies(entry, input, context, copies);
        returned = null;
        if ((instanceIsUsed && sharing == Sharing.NOTHING)
                || !entry.isMadeLike(entries.all().get(0))) {
            // The old one may fill the heap.
            instance = null;
            instance = entry.newTarget(supplies);
        }
        instanceIsUsed = true;
        return () -> returned = entry.call(instance, supplies);
    }

    @Override
    public Outcome outcome(int part) {
        EntryPoint entry = entries.of(part);
        return entry == null ? Outcome.of(Answer.noSuchPart()) : conventions.outcome(entry, part, returned);
    }
}

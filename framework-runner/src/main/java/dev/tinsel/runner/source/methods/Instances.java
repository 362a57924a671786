package dev.tinsel.runner.source.methods;

import org.jspecify.annotations.Nullable;

/** Gives each part a new instance. The first is made at once, and that counts as the parsing time. */
public final class Instances {
    private final EntryPoint first;
    private @Nullable Object unused;

    public Instances(EntryPoint first, ParameterKind.Supplies supplies) {
        this.first = first;
        this.unused = first.newTarget(supplies);
    }

    @Nullable
    public Object next(EntryPoint entry, ParameterKind.Supplies supplies) {
        Object target = unused != null && entry.isMadeLike(first) ? unused : entry.newTarget(supplies);
        unused = null;
        return target;
    }
}

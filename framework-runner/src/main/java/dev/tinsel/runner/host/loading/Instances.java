package dev.tinsel.runner.host.loading;

import org.jspecify.annotations.Nullable;

/** Gives each part a new instance. The first is made at once, which is the parsing time. */
final class Instances {
    private final EntryPoint first;
    private @Nullable Object unused;

    Instances(EntryPoint first, Feed.Supplies supplies) {
        this.first = first;
        this.unused = first.newTarget(supplies);
    }

    @Nullable
    Object next(EntryPoint entry, Feed.Supplies supplies) {
        Object target = unused != null && entry.isMadeLike(first) ? unused : entry.newTarget(supplies);
        unused = null;
        return target;
    }
}

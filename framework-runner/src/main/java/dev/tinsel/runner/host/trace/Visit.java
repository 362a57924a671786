package dev.tinsel.runner.host.trace;

import dev.tinsel.api.Point;
import org.jspecify.annotations.Nullable;

/** A state that was expanded, or one on a route, and how many came before it. */
record Visit(long ordinal, Object state, @Nullable Point place, long cost) {}

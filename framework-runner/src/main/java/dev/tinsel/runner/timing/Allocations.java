package dev.tinsel.runner.timing;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/** Counts the bytes that the current thread allocates. */
public final class Allocations {
    private final @Nullable ThreadMXBean threads =
            ManagementFactory.getThreadMXBean() instanceof ThreadMXBean bean && bean.isThreadAllocatedMemorySupported()
                    ? bean
                    : null;

    /** Returns the total so far; always 0 on a JVM that does not count. */
    public long bytes() {
        return threads == null ? 0 : threads.getCurrentThreadAllocatedBytes();
    }
}

package dev.tinsel.runner.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/** The JVM's own running totals. One that it does not keep stays 0. */
final class JvmCounters {
    private final @Nullable ThreadMXBean threads =
            ManagementFactory.getThreadMXBean() instanceof ThreadMXBean bean && bean.isThreadAllocatedMemorySupported()
                    ? bean
                    : null;
    private final @Nullable CompilationMXBean jit = ManagementFactory.getCompilationMXBean();

    /** Returns the bytes that the current thread has allocated. */
    long allocatedBytes() {
        return threads == null ? 0 : threads.getCurrentThreadAllocatedBytes();
    }

    /** Returns the time of all compilations that have ended. */
    long compileNanos() {
        return jit == null || !jit.isCompilationTimeMonitoringSupported()
                ? 0
                : jit.getTotalCompilationTime() * 1_000_000;
    }
}

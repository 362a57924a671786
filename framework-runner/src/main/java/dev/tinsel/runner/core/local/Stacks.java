package dev.tinsel.runner.core.local;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;

/**
 * Reads the innermost frames of other threads. {@link Thread#getStackTrace} reads every frame, which in a recursion
 * that is millions of calls deep takes gigabytes.
 */
final class Stacks {
    private static final int MOST_FRAMES = 256;

    private Stacks() {}

    /** Returns no frames if the thread has ended. */
    static StackTraceElement[] of(Thread thread) {
        ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId(), MOST_FRAMES);
        return info == null ? new StackTraceElement[0] : info.getStackTrace();
    }

    static ThreadInfo[] ofAllThreads() {
        return ManagementFactory.getThreadMXBean().dumpAllThreads(false, false, MOST_FRAMES);
    }
}

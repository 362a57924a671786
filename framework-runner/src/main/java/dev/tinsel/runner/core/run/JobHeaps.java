package dev.tinsel.runner.core.run;

import com.sun.management.OperatingSystemMXBean;
import dev.tinsel.runner.core.host.HostOptions;
import java.lang.management.ManagementFactory;

/**
 * How many workers can run side by side, and with what heap, so that they fit the machine together.
 *
 * @param memory each one's heap, as {@link HostOptions#memory} has it
 * @param isReduced whether that is less than a single worker would get
 */
record JobHeaps(int workers, String memory, boolean isReduced) {
    private static final long LEAST_BYTES = 128L << 20;

    /**
     * A JVM's own choice is a quarter of the machine. More than three such workers share half of it instead, which leaves room for
     * one with the usual heap. A size that the user has set is kept, and limits the number of workers.
     */
    static JobHeaps of(int wanted, String memory, long machineBytes) {
        if (!memory.isEmpty()) {
            return new JobHeaps(atMost(wanted, machineBytes / 4 * 3 / HostOptions.bytesOf(memory)), memory, false);
        }
        if (wanted <= 3) {
            return new JobHeaps(wanted, "", false);
        }
        int workers = atMost(wanted, machineBytes / 2 / LEAST_BYTES);
        return new JobHeaps(workers, ((machineBytes / 2 / workers) >> 20) + "m", true);
    }

    /** Returns the machine's memory, or that of the container which Tinsel runs in. */
    static long machineBytes() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    }

    private static int atMost(int wanted, long fitting) {
        return (int) Math.max(1, Math.min(wanted, fitting));
    }
}

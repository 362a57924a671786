package dev.tinsel.runner.core.local;

import dev.tinsel.runner.core.host.HotLine;
import dev.tinsel.runner.core.loading.PluginLoader;
import java.lang.management.ThreadInfo;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts in which lines of the user's code one call is found. */
final class Profile {
    private final Map<StackTraceElement, Integer> samples = new HashMap<>();
    private final Map<String, Boolean> ownClasses = new HashMap<>();

    /** Takes a sample of each thread that is running the user's code; if none is, of where the call waits. */
    void sample(Thread call) {
        if (!(call.getContextClassLoader() instanceof PluginLoader loader)) {
            return;
        }
        boolean anyRuns = false;
        for (ThreadInfo thread : Stacks.ofAllThreads()) {
            anyRuns |= thread.getThreadState() == Thread.State.RUNNABLE && count(thread.getStackTrace(), loader);
        }
        if (!anyRuns) {
            count(Stacks.of(call), loader);
        }
    }

    List<HotLine> hottest(int most) {
        int all = samples.values().stream().mapToInt(Integer::intValue).sum();
        return samples.entrySet().stream()
                .map(line -> new HotLine(
                        HotLine.placeOf(line.getKey()), line.getKey().getMethodName(), line.getValue(), all))
                .sorted(Comparator.comparing(HotLine::samples).reversed().thenComparing(HotLine::place))
                .limit(most)
                .toList();
    }

    /** Counts the innermost frame that is the user's, and tells whether there is one. */
    private boolean count(StackTraceElement[] stack, PluginLoader loader) {
        for (StackTraceElement frame : stack) {
            if (ownClasses.computeIfAbsent(frame.getClassName(), loader::isOwn)) {
                samples.merge(frame, 1, Integer::sum);
                return true;
            }
        }
        return false;
    }
}
